"""Runs command lines as Galaxy jobs, and prints each one's times as a line of JSON.

A form is filled from the command's flags, by the `argument` of each of its fields.
"""

import json
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from bioblend.galaxy import GalaxyInstance
from galaxy.util.xml_macros import load
from histories import History, Json

from dev.layout import TOOLS

Field = tuple[str, object]


class Form:
    """Takes each value out of `flags` as it finds the field for it."""

    def __init__(self, words: list[str], history: History, upload: Callable[[Path, str], Json]) -> None:
        self.history, self.upload = history, upload
        self.flags: dict[str, list[str]] = defaultdict(list)
        for flag, value in zip(words[::2], words[1::2], strict=True):
            self.flags[flag].append(value)

    def filled(self, inputs: Element) -> Json:
        fields = dict(self._fields(inputs, ""))
        if left := [flag for flag in self.flags if not flag.startswith("--out")]:
            raise ValueError(f"The form has no field for {', '.join(left)}.")
        return fields

    def _fields(self, group: Element, prefix: str) -> Iterator[Field]:
        for element in group:
            path = prefix + _name(element)
            if element.tag == "section":
                yield from self._fields(element, f"{path}|")
            elif element.tag == "repeat" and self._fit(element):
                yield from self._fields(element, f"{path}_0|")
            elif element.tag == "conditional":
                case = self._case(element)
                yield f"{path}|{_name(element[0])}", case.get("value")
                yield from self._fields(case, f"{path}|")
            elif path == "extra_outputs":
                names = [option.attrib["value"] for option in element.findall("option")]
                yield (
                    path,
                    [name for name in names if f"--out-{name.replace('_', '-')}" in self.flags] or None,
                )
            elif element.get("argument") in self.flags:
                yield path, self._value(element, self.flags.pop(element.attrib["argument"]))

    def _case(self, conditional: Element) -> Element:
        """The one that a flag names, or else the one with fields for most flags."""
        named = self.flags.pop(f"--{_name(conditional[0])}", [])
        cases = [case for case in conditional.findall("when") if not named or case.get("value") in named]
        return max(cases, key=lambda case: (self._fit(case), case.get("value") == "none"))

    def _fit(self, group: Element) -> int:
        return len({field.get("argument") for field in group.iter("param")} & set(self.flags))

    def _value(self, field: Element, values: list[str]) -> object:
        if field.get("type") not in ("data", "data_collection"):
            return values[0]
        datasets = {path.stem: self.upload(path, _datatype(path, field)) for path in map(Path, values)}
        if field.get("type") == "data":
            return datasets.popitem()[1]
        return self.history.collect(_name(field), datasets)


def _name(element: Element) -> str:
    return element.get("name") or element.attrib["argument"].lstrip("-").replace("-", "_")


def _datatype(path: Path, field: Element) -> str:
    accepted = field.attrib["format"].split(",")
    return next((name for name in accepted if f".{name}" in path.suffixes), accepted[0])


def times(history: History, tool: str, inputs: Json) -> Json:
    """By Galaxy's own clocks: the job's script, and all from the request to the finished datasets."""
    history.run_tool(f"motifgauge_{tool}", inputs)
    (latest,) = history.galaxy.jobs.get_jobs(history_id=history.id, tool_id=f"motifgauge_{tool}", limit=1)
    metrics = {
        metric["name"]: metric["raw_value"] for metric in history.galaxy.jobs.get_metrics(latest["id"])
    }
    waited = datetime.fromisoformat(latest["update_time"]) - datetime.fromisoformat(latest["create_time"])
    return {
        "Galaxy job, wall s": round(float(metrics["runtime_seconds"])),
        "With Galaxy's own work": round(waited.total_seconds()),
    }


def main(commands: list[list[str]]) -> None:
    galaxy = GalaxyInstance(os.environ["GALAXY_URL"], os.environ["GALAXY_API_KEY"])
    history = History(galaxy, galaxy.histories.create_history("Benchmark")["id"])
    upload = cache(history.upload)
    for command, *words in commands:
        tool = command.replace("-", "_")
        if command == "analyse":  # in Galaxy it is a workflow
            print("{}", flush=True)
            continue
        inputs = Form(words, history, upload).filled(load(TOOLS / f"{tool}.xml").find("inputs"))
        print(json.dumps(times(history, tool, inputs)), flush=True)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
