"""A workflow step's full parameters. Galaxy will not open the form of a workflow that leaves one out."""

from collections.abc import Iterator
from typing import Any

from galaxy.tool_util.parameters import (
    WorkflowStepToolState,
    fill_static_defaults,
    input_models_for_tool_source,
)
from galaxy.tool_util.parser.interface import ToolSource

State = dict[str, Any]


def complete_state(tool: ToolSource, given: State, connections: set[str]) -> State:
    """The given values, the tool's defaults for the rest, and a mark on each connected parameter."""
    form = input_models_for_tool_source(tool)
    state = {name: value for name, value in given.items() if name != "__page__"}
    fill_static_defaults(state, form, float(tool.parse_profile()))
    WorkflowStepToolState(state).validate(form)
    fields = {path: (group, name) for path, group, name in _fields(form.parameters, state, "")}
    if unknown := connections - set(fields):
        raise ValueError(f"{tool.parse_id()} has no parameter {', '.join(sorted(unknown))}.")
    for path, (group, name) in fields.items():
        group[name] = {"__class__": "ConnectedValue"} if path in connections else group.get(name)
    return state


def _fields(parameters: list[Any], group: State, prefix: str) -> Iterator[tuple[str, State, str]]:
    """Each field that the form shows: its path, the part of the state that holds it, and its name there."""
    for parameter in parameters:
        name, path = parameter.name, prefix + parameter.name
        if parameter.type == "section":
            yield from _fields(parameter.parameters, group[name], f"{path}|")
        elif parameter.type == "conditional":
            cases = {when.discriminator: when.parameters for when in parameter.whens}
            yield from _fields(cases[group[name][parameter.test_parameter.name]], group[name], f"{path}|")
        elif parameter.type == "repeat":
            for number, instance in enumerate(group[name]):
                yield from _fields(parameter.parameters, instance, f"{path}_{number}|")
        else:
            yield path, group, name
