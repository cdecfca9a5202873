"""What every command does around its own work: staged outputs, notes, and errors as one line."""

import inspect
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from motifgauge import __version__
from motifgauge.commands.common.notes import taking_notes
from motifgauge.commands.common.options import Output, SettingOption
from motifgauge.commands.common.staging import Staging
from motifgauge.errors import InputError
from motifgauge.formats.text import STANDARD_OUTPUT
from motifgauge.settings import DEFAULT_SEED


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Step(click.Command):
    """A command whose function gets only the values that it names; `values` is all of them."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params += [
            click.Option(["--out-notes"], type=Output(), help="Parameters and messages, for the report."),
            click.Option(
                ["--seed"], type=click.IntRange(0), default=DEFAULT_SEED, help="Settles every random step."
            ),
            click.Option(
                ["--threads"],
                type=click.IntRange(1),
                envvar="GALAXY_SLOTS",
                default=available_cores,
                show_default="GALAXY_SLOTS, else all cores",
                help="Results do not depend on it.",
            ),
        ]

    def invoke(self, ctx: click.Context) -> None:
        # A scheduler's kill then unwinds like an error, and leaves no drafts.
        previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        try:
            self._run(dict(ctx.params))
        except InputError as error:
            raise click.ClickException(" ".join(str(error).splitlines())) from error
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}; nothing was written.") from error
        except MemoryError as error:
            raise click.ClickException("Out of memory; give the job more, or use smaller input.") from error
        finally:
            signal.signal(signal.SIGTERM, previous)

    def run(self, **given: Any) -> None:
        """Run within another command, with these values in place of the options' defaults."""
        defaults = self.make_context(self.name, [], resilient_parsing=True).params
        self._run(defaults | {name: value for name, value in given.items() if name in defaults})

    def _run(self, values: dict[str, Any]) -> None:
        assert self.callback is not None
        outputs = {str(p.name): p.type for p in self.params if isinstance(p.type, Output)}
        outputs = {name: kind for name, kind in outputs.items() if values[name] is not None}
        inputs = [path for name, value in values.items() if name not in outputs for path in _paths(value)]
        piped = any(values[name] == STANDARD_OUTPUT for name in outputs)
        with Staging(inputs) as staging, taking_notes(to_stderr=piped) as notes:
            notes.said += self._parameters(values)
            for name, kind in outputs.items():
                path = values[name]
                values[name] = staging.folder(path, kind.varying) if kind.dir_okay else staging.file(path)
            values |= {"values": dict(values), **self._settings(values)}
            self.callback(**{name: values[name] for name in inspect.signature(self.callback).parameters})
            if values["out_notes"]:
                from motifgauge.formats.notes import write_notes

                write_notes(str(self.name), notes.said, values["out_notes"])

    def _settings(self, values: dict[str, Any]) -> dict[str, object]:
        options = [p for p in self.params if isinstance(p, SettingOption)]
        return {
            argument: kind(**{str(p.name): values[str(p.name)] for p in options if p.argument == argument})
            for argument, kind in {p.argument: p.settings_class for p in options}.items()
        }

    def _parameters(self, values: dict[str, Any]) -> list[tuple[str, str]]:
        """The options that decide the result. Paths are private, and left out."""
        said = [("version", __version__)]
        for option in self.params:
            value = values.get(str(option.name))
            if value in (None, ()) or option.name == "threads" or _paths(value):
                continue
            text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
            said.append(("parameter", f"{option.opts[0][2:]} = {text}"))
        return said


def _paths(value: object) -> list[Path]:
    if isinstance(value, tuple):
        return [path for part in value for path in _paths(part)]
    return [value] if isinstance(value, Path) else []


def step(function: Callable[..., None]) -> Step:
    """Make a tool's command from its function; it stands above the option decorators."""
    return click.command(function.__name__.replace("_", "-"), cls=Step)(function)
