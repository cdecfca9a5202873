"""Each step's parameters. A default, its limits and its help stand here once, for library and command line.

Nothing in this package imports a numerical library, so that `--help` is instant.
"""

from dataclasses import dataclass, field, fields
from typing import Any, Literal, get_args, get_origin

from motifgauge.errors import InputError

DEFAULT_SEED = 1
SIGNIFICANT_Q = 0.05
"""What is called significant where no option says otherwise."""


def setting(default: Any, help: str, *, low: float | None = None, high: float | None = None) -> Any:
    """A field of a `Settings` class; `low` and `high` are allowed values themselves."""
    return field(default=default, metadata={"help": help, "low": low, "high": high})


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


@dataclass(frozen=True)
class Settings:
    """Parameters that check themselves. Field `min_fold` is the option `--min-fold`."""

    def __post_init__(self) -> None:
        for parameter in fields(self):
            flag, given = flag_of(parameter.name), getattr(self, parameter.name)
            low, high = parameter.metadata["low"], parameter.metadata["high"]
            if get_origin(parameter.type) is Literal and given not in get_args(parameter.type):
                raise InputError(f"{flag} is {given!r}; choose from {', '.join(get_args(parameter.type))}.")
            if get_origin(parameter.type) is tuple and not isinstance(given, tuple):
                raise InputError(f"{parameter.name} is {given!r}; give a tuple, even for one value.")
            for value in given if isinstance(given, tuple) else (given,):
                if value is not None and low is not None and not value >= low:
                    raise InputError(f"{flag} is {value}; give at least {low:,}.")
                if value is not None and high is not None and not value <= high:
                    raise InputError(f"{flag} is {value}; give at most {high:,}.")
