"""Write each workflow's .ga from its source in workflows/src.

A source holds only what is particular to its workflow. Tool versions and defaults come from the
wrappers, so run this after changing one.
"""

import json
import uuid
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

import yaml
from galaxy.tool_util.parser import get_tool_source
from galaxy.tool_util.parser.interface import ToolSource
from gxformat2 import python_to_workflow

from dev.layout import TOOLS, WORKFLOWS
from dev.step_state import complete_state

Json = dict[str, Any]

CREDITS = {"license": "MIT", "creator": [{"class": "Organization", "name": "The motifgauge developers"}]}
COLUMN_WIDTH, ROW_HEIGHT = 320, 280


def source_files() -> list[Path]:
    return sorted(WORKFLOWS.glob("src/*.gxwf.yml"))


def target_of(source: Path) -> Path:
    name = source.name.removesuffix(".gxwf.yml")
    return WORKFLOWS / name / f"{name}.ga"


def build(source: Path) -> str:
    workflow = python_to_workflow(_read(source))
    _complete(workflow)
    return json.dumps(workflow, indent=4, ensure_ascii=False) + "\n"


def _read(source: Path) -> Json:
    """With its subworkflows inside, so that a .ga stands alone."""
    definition = {**CREDITS, **yaml.safe_load(source.read_text())}
    for step in definition["steps"].values():
        if "run" in step:
            step["run"] = _read(source.parent / step["run"]["@import"])
    return definition


def _complete(workflow: Json) -> None:
    workflow["uuid"] = _stable_uuid(workflow["name"])
    steps = list(workflow["steps"].values())
    for step in steps:
        step["uuid"] = _stable_uuid(workflow["name"], step["label"])
        if step["type"] == "subworkflow":
            _complete(step["subworkflow"])
        elif step["type"] == "tool":
            tool = get_tool_source(str(TOOLS / f"{step['tool_id'].removeprefix('motifgauge_')}.xml"))
            _pin_tool(step, tool)
            _name_results_and_hide_the_rest(step, tool)
    _arrange(steps)


def _stable_uuid(*names: str) -> str:
    """The same at every build, but marked as random, since Galaxy takes no other kind."""
    digest = uuid.uuid5(uuid.NAMESPACE_OID, "/".join(("motifgauge", *names)))
    return str(uuid.UUID(int=digest.int, version=4))


def _pin_tool(step: Json, tool: ToolSource) -> None:
    state = complete_state(tool, json.loads(step["tool_state"]), set(step["input_connections"]))
    step |= {"name": tool.parse_name(), "tool_version": tool.parse_version(), "tool_state": json.dumps(state)}


def _name_results_and_hide_the_rest(step: Json, tool: ToolSource) -> None:
    labels = {output["output_name"]: output["label"] for output in step["workflow_outputs"]}
    outputs, _ = tool.parse_outputs(None)
    for name in outputs:
        action, arguments = ("Rename", {"newname": labels[name]}) if name in labels else ("Hide", {})
        step["post_job_actions"][f"{action}DatasetAction{name}"] = {
            "action_type": f"{action}DatasetAction",
            "output_name": name,
            "action_arguments": arguments,
        }


def _arrange(steps: list[Json]) -> None:
    """In the editor, each step stands one column to the right of all that feed it."""
    feeders = {
        step["id"]: {link["id"] for links in step["input_connections"].values() for link in links}
        for step in steps
    }
    column: dict[int, int] = {}
    for step_id in TopologicalSorter(feeders).static_order():
        column[step_id] = max((column[feeder] + 1 for feeder in feeders[step_id]), default=0)
    rows: Counter[int] = Counter()
    for step in steps:
        x = column[step["id"]]
        step["position"] = {"left": x * COLUMN_WIDTH, "top": rows[x] * ROW_HEIGHT}
        rows[x] += 1


if __name__ == "__main__":
    for path in source_files():
        target_of(path).write_text(build(path))
