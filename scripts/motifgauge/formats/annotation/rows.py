"""A block of an annotation's rows, read by column, and the checks that its formats share."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.core.arrays import Integers, Mask
from motifgauge.errors import InputError
from motifgauge.formats.pieces import pieces

MAX_POSITION_DIGITS = 12


class RowError(InputError):
    def __init__(self, number: int, complaint: str) -> None:
        super().__init__(f"line {number}: {complaint}.")


@dataclass(frozen=True)
class Rows:
    """Row `i` is line `numbers[i]` of its file, and has `widths[i]` cells from cell `firsts[i]` on.

    Cell `j` begins at `content[bounds[j]]`. No text is copied until it is asked for.
    """

    content: bytes
    bounds: Integers
    numbers: Integers
    firsts: Integers
    widths: Integers

    @classmethod
    def of(cls, content: bytes, first_number: int) -> Self:
        """From UTF-8 text that ends with a line feed."""
        bounds = np.frombuffer(pieces(content, b"\t\n").buffers()[1], np.int64)
        lasts = np.flatnonzero(np.frombuffer(content, np.uint8)[bounds[1:] - 1] == ord("\n"))
        widths = np.diff(lasts, prepend=-1)
        return cls(content, bounds, np.arange(len(lasts)) + first_number, lasts + 1 - widths, widths)

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, kept: Mask | Integers | slice) -> Self:
        return replace(self, numbers=self.numbers[kept], firsts=self.firsts[kept], widths=self.widths[kept])

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        """Each row's number and cells."""
        lines = self.between(self.starts(0), self.ends()).to_pylist()
        return zip(self.numbers.tolist(), (line.split("\t") for line in lines), strict=True)

    def starts(self, column: int | Integers) -> Integers:
        return self.bounds[self.firsts + column]

    def ends(self) -> Integers:
        return self.starts(self.widths) - 1

    def column(self, column: int | Integers) -> pa.Array:
        return self.between(self.starts(column), self.starts(column + 1) - 1)

    def between(self, starts: Integers, ends: Integers) -> pa.Array:
        """A part of each row."""
        return self._cut_at(np.column_stack([starts, ends]).ravel()).take(np.arange(0, 2 * len(self), 2))

    def onward(self, starts: Integers) -> pa.Array:
        """The text from a place in each row up to that in the next. Unlike `between`, it copies nothing."""
        return self._cut_at(starts)

    def find(self, text: str, starts: Integers) -> Integers:
        """Where each row first has `text` from `starts` on, or else its end."""
        found, ends = pc.find_substring(self.onward(starts), text).to_numpy(), self.ends()
        return np.where(found < 0, ends, np.minimum(starts + found, ends))

    def require_columns(self, count: int, expected: str) -> None:
        for number, cells in self[self.widths < count][:1]:
            raise RowError(
                number, f"it has {len(cells)} columns; it needs {expected}, with tabs between them"
            )

    def spans(self, column: int | Integers, first_base: int) -> Integers:
        """Rows by start and end, from this column and the next, which count from `first_base`.

        They come out zero-based, with the end excluded.
        """
        cells = self.column(column), self.column(column + 1)
        starts, ends = _positions(cells[0]) - first_base, _positions(cells[1])
        for row in np.flatnonzero((starts < 0) | (ends < starts))[:1]:
            start, end = cells[0][row].as_py()[:20], cells[1][row].as_py().strip()[:20]
            raise RowError(self.numbers[row], f"{start!r} to {end!r} is not a start and an end; correct them")
        return np.column_stack([starts, ends])

    def _cut_at(self, places: Integers) -> pa.Array:
        offsets = pa.py_buffer(np.append(places, len(self.content)))
        return pa.LargeStringArray.from_buffers(len(places), offsets, pa.py_buffer(self.content))


def _positions(cells: pa.Array) -> Integers:
    """-1 for what is not one."""
    digits = pc.ascii_ltrim(pc.utf8_trim_whitespace(cells), "+")
    is_short = pc.binary_length(digits).to_numpy() <= MAX_POSITION_DIGITS
    valid = np.asarray(pc.ascii_is_decimal(digits)) & is_short
    positions = np.full(len(cells), -1)
    positions[valid] = digits.filter(valid).cast(pa.int64())
    return positions
