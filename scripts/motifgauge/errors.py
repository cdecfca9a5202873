"""The one error that is the user's to mend."""

from collections.abc import Iterable
from itertools import islice


class InputError(ValueError):
    """Input that cannot be used. The message is one line: the place, the fault and the remedy."""


def counted(number: int, noun: str) -> str:
    """Such as 1 cluster, or 1,200 clusters."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def examples(values: Iterable[object], most: int = 5) -> str:
    """The first few values, for a message."""
    shown = [str(value)[:60] for value in islice(values, most + 1)]
    return ", ".join(shown[:most]) + (", ..." if len(shown) > most else "")
