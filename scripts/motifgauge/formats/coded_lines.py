"""Tab-separated lines from numbered texts, for the scanner's tables of many millions of cells.

Few of their cells differ, so each text is spelled once and then only copied.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from motifgauge.core.arrays import Floats, Floats32, Numbers
from motifgauge.core.compiled import kernel
from motifgauge.core.lanes import LANES, load, store
from motifgauge.formats.tsv import name_cells

Bytes = NDArray[np.uint8]

_TAB, _LINE_FEED = b"\t\n"


class Texts(NamedTuple):
    """Text `i` is the `lengths[i]` letters from `firsts[i]`."""

    letters: Bytes
    firsts: Numbers
    lengths: Numbers

    @classmethod
    def of(cls, texts: pa.Array) -> Self:
        _, offsets, letters = texts.cast(pa.large_string()).buffers()
        bounds = np.frombuffer(offsets, np.int64)[: len(texts) + 1]
        return cls(np.frombuffer(letters, np.uint8), bounds[:-1], np.diff(bounds))

    @classmethod
    def of_names(cls, names: Iterable[str]) -> Self:
        return cls.of(name_cells(names))


Column = tuple[Texts, Numbers]
"""Texts, and the number of each row's text. A matrix of numbers is several columns."""


def whole_numbers(values: Numbers) -> Column:
    low, high = values.min(initial=0), values.max(initial=0)
    if high - low > len(values):
        return Texts.of(pa.array(values)), np.arange(len(values))
    return Texts.of(pa.array(np.arange(low, high + 1))), values - low


def thousandths(values: Floats32) -> Column:
    """To three decimals; NaN is NA."""
    steps = np.rint(values * np.float32(1000))
    reach = 1 << int(np.fmax.reduce(np.abs(steps), axis=None, initial=0)).bit_length()
    return _thousandths_within(reach), np.fmax(steps + reach, 0).astype(np.int32)


@cache
def _thousandths_within(reach: int) -> Texts:
    numbers = pa.array(np.arange(-reach, reach) / 1000, mask=np.arange(2 * reach) == 0)
    return Texts.of(numbers.cast(pa.string()).fill_null("NA"))


def small_numbers(values: Floats) -> Column:
    """Numbers above 0 and up to 1, to three digits, such as 2.44e-05."""
    decades = -np.floor(np.log10(values)).astype(np.intp)
    count = int(decades.max(initial=0)) + 1
    digits = np.rint(values * (10.0 ** np.arange(2, count + 2)).take(decades)).astype(np.intp)
    return _small_numbers_within(count), decades * 1001 + digits


@cache
def _small_numbers_within(decades: int) -> Texts:
    numbers = (digits * 10.0 ** (-decade - 2) for decade in range(decades) for digits in range(1001))
    return Texts.of(pa.array([f"{number:.2e}" for number in numbers]))


def join_lines(columns: Sequence[Column]) -> memoryview:
    texts = [own for own, _ in columns]
    codes = [numbers if numbers.ndim == 2 else numbers[:, None] for _, numbers in columns]
    first_texts = np.cumsum([0, *(len(own.firsts) for own in texts)])[:-1]
    first_letters = np.cumsum([0, *(len(own.letters) for own in texts)])[:-1]
    letters = np.concatenate([*(own.letters for own in texts), np.zeros(LANES, np.uint8)])
    firsts = np.concatenate([own.firsts + first for own, first in zip(texts, first_letters, strict=True)])
    lengths = np.concatenate([own.lengths for own in texts], dtype=np.int32)
    cells = np.ascontiguousarray(np.concatenate([matrix.T for matrix in codes], dtype=np.int32))
    cells += first_texts.repeat([matrix.shape[1] for matrix in codes]).astype(np.int32)[:, None]
    out = np.empty(_letters_in(cells.ravel(), lengths) + cells.size + LANES, np.uint8)
    _join(letters, firsts, lengths, cells, out)
    return out[:-LANES].data


@kernel
def _letters_in(cells: Numbers, lengths: Numbers) -> int:
    total = 0
    for text in cells:
        total += lengths[np.uintp(text)]
    return total


@kernel
def _join(letters: Bytes, firsts: Numbers, lengths: Numbers, cells: Numbers, out: Bytes) -> None:
    """`cells` is columns by rows. A text is copied in whole vectors, whose excess the next one covers."""
    end = 0
    for row in range(cells.shape[1]):
        for column in range(len(cells)):
            text = np.uintp(cells[column, row])
            first, length = firsts[text], lengths[text]
            store(out, end, load(letters, first))
            for done in range(LANES, length, LANES):
                store(out, end + done, load(letters, first + done))
            out[np.uintp(end + length)] = _TAB
            end += length + 1
        out[np.uintp(end - 1)] = _LINE_FEED
