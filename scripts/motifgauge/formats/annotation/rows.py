"""The rows of an annotation file, and the checks that its formats share."""

from codecs import BOM_UTF16_LE
from collections.abc import Generator
from functools import partial
from io import BufferedReader, TextIOWrapper

from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, open_bytes

Row = tuple[int, list[str]]
"""A line's number and its fields; the last keeps its line feed."""

MAX_LINE_LENGTH = 1_000_000
MAX_LINES = 50_000_000
MAX_POSITION = 10**12


class RowError(InputError):
    def __init__(self, number: int, complaint: str) -> None:
        super().__init__(f"line {number}: {complaint}.")


def read_rows(path: FilePath) -> Generator[Row, None, None]:
    """Without comments and empty lines, and only up to the sequence that may end a GFF."""
    with open_bytes(path) as stream:
        buffered = BufferedReader(stream)  # type: ignore[type-var]
        encoding = "utf-16" if buffered.peek().startswith(BOM_UTF16_LE) else "utf-8-sig"
        text = TextIOWrapper(buffered, encoding, errors="replace")
        for number, line in enumerate(iter(partial(text.readline, MAX_LINE_LENGTH), ""), 1):
            if number > MAX_LINES or len(line) == MAX_LINE_LENGTH:
                raise InputError(
                    f"{path}, line {number}: an annotation may have {MAX_LINES:,} lines of "
                    f"{MAX_LINE_LENGTH:,} characters; is it the right file?"
                )
            if "\0" in line:
                raise InputError(f"{path}, line {number} is not text; save the file as plain text (UTF-8).")
            if line[0] == ">":
                return
            if line[0] != "#" and not line.isspace():
                yield number, line.split("\t")


def span(number: int, start: str, end: str, first_base: int) -> tuple[int, int]:
    """Zero-based, end excluded, from a format that calls a chromosome's first base `first_base`."""
    try:
        low, high = int(start) - first_base, int(end)
        if 0 <= low <= high < MAX_POSITION:
            return low, high
    except ValueError:
        pass
    raise RowError(number, f"{start[:20]!r} to {end.strip()[:20]!r} is not a start and an end; correct them")


def too_few_columns(number: int, fields: list[str], expected: str) -> RowError:
    return RowError(number, f"it has {len(fields)} columns; it needs {expected}, with tabs between them")
