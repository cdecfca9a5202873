"""Finds a pattern in all promoters in a fraction of a millisecond, by testing 64 places at a time.

A search tries hundreds of patterns, each chosen in the light of the last, so they cannot be batched
as the matrix scanner needs. A match is coded as twice its first base's index, plus 1 on the minus strand.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from motifgauge.core.alphabet import IUPAC, LETTERS, UNKNOWN, Bases, reverse_complement
from motifgauge.core.arrays import Floats32, Integers, Mask
from motifgauge.core.compiled import kernel
from motifgauge.core.promoters import Promoters
from motifgauge.methods.discovery.patterns import ALLOWS, FLANK, framed, symbol_indices
from motifgauge.methods.discovery.positions import ZONE

Bits = NDArray[np.uint64]

_WORDS_AT_ONCE = 256
_MATCHES_A_WORD = 128
_TWO_BASES = {symbol: (LETTERS.index(b[0]), LETTERS.index(b[-1])) for symbol, b in IUPAC.items()}


@dataclass(frozen=True, eq=False)
class PatternIndex:
    promoters: Promoters

    @cached_property
    def _planes(self) -> Bits:
        """For each of the four bases, one bit a position."""
        bases = self.promoters.bases
        planes = np.zeros((UNKNOWN, 8 * (len(bases) // 64 + 2)), np.uint8)
        for base, plane in enumerate(planes):
            bits = np.packbits(bases == base, bitorder="little")
            plane[: len(bits)] = bits
        return planes.view("<u8")

    def without(self, hidden: Integers | Mask) -> Self:
        bases = self.promoters.bases.copy()
        bases[hidden] = UNKNOWN
        return type(self)(replace(self.promoters, bases=bases))

    def matches(self, pattern: str, *, near: bool = False, enough: int | None = None) -> Integers:
        """In order of place, with one mismatch if `near`; it may stop once it has `enough`."""
        columns = np.array(
            [
                [(offset, *_TWO_BASES[symbol]) for offset, symbol in enumerate(strand) if symbol != "N"]
                for strand in (pattern, reverse_complement(pattern))
            ]
        )
        scratch = np.empty((2, 2, _WORDS_AT_ONCE), np.uint64)
        room = enough or 1 << 15
        while True:
            found = np.empty(room + _MATCHES_A_WORD, np.int64)
            count = _find(
                self._planes, columns, int(near), len(pattern), self.promoters.offsets, scratch, found
            )
            if count < room or enough:
                return found[:count]
            room *= 8

    def sites(self, pattern: str) -> Integers:
        """The matches less those that overlap an earlier site."""
        matches = self.matches(pattern)
        return matches[: _thin(matches, len(pattern))]

    def rows(self, matches: Integers) -> Integers:
        return self.promoters.rows_at(matches >> 1)

    def zones(self, matches: Integers, width: int) -> Integers:
        return np.abs((matches >> 1) + width // 2 - self.promoters.start_sites[self.rows(matches)]) // ZONE

    def site_sums(self, pattern: str, weights: Floats32) -> tuple[Floats32, Floats32]:
        """Promoters by profiles: the weight of all sites, and of all ordered pairs."""
        singles, pairs = np.zeros((2, len(self.promoters), weights.shape[1]), np.float32)
        sites, offsets = self.sites(pattern), self.promoters.offsets
        _sum_sites(sites, len(pattern), offsets, self.promoters.start_sites, weights, singles, pairs)
        return singles, pairs

    def column_counts(
        self, pattern: str, profile: Floats32, *, pooled_by: Floats32 | None = None, enough: int | None = None
    ) -> Floats32:
        """Promoters by columns by bases: the weight of the sites that would match with that base there.

        The columns include the flanks. `pooled_by` sums the promoters, with those weights.
        """
        frame, matches = framed(pattern), self.matches(pattern, near=True, enough=enough)
        rows = self.rows(matches)
        weights = profile[self.zones(matches, len(pattern))]
        if pooled_by is not None:
            weights, rows = weights * pooled_by[rows], np.zeros_like(rows)
        counts = np.zeros((len(self.promoters) if pooled_by is None else 1, len(frame), UNKNOWN), np.float32)
        refuses = np.column_stack([~ALLOWS, ~ALLOWS.all(axis=1)])[symbol_indices(frame)]
        _count_columns(matches, rows, weights, self.promoters.bases, refuses, counts)
        return counts


@kernel
def _test_block(planes: Bits, first: int, block: int, columns: Integers, exact: Bits, near: Bits) -> None:
    """Sets a bit for each place that matches, exactly or within one mismatch."""
    for i in range(block):
        exact[i] = near[i] = ~np.uint64(0)
    for column in range(len(columns)):
        shift = np.uint64(columns[column, 0])
        a, b = planes[columns[column, 1], first:], planes[columns[column, 2], first:]
        for i in range(block):
            # In two steps, because a shift by 64 is undefined.
            carried = ((a[i + 1] | b[i + 1]) << np.uint64(1)) << (np.uint64(63) - shift)
            fits = ((a[i] | b[i]) >> shift) | carried
            near[i] = (near[i] & fits) | exact[i]
            exact[i] &= fits


@kernel
def _find(
    planes: Bits, columns: Integers, near: int, width: int, offsets: Integers, scratch: Bits, found: Integers
) -> int:
    one, count, row = np.uint64(1), 0, 0
    words = planes.shape[1] - 1
    for first in range(0, words, _WORDS_AT_ONCE):
        block = min(_WORDS_AT_ONCE, words - first)
        for strand in range(2):
            _test_block(planes, first, block, columns[strand], scratch[0, strand], scratch[1, strand])
        for i in range(block):
            left = scratch[near, 0, i] | scratch[near, 1, i]
            while left:
                bit: np.uint64 = trailing_zeros(left)
                left &= left - one
                start = (first + i) * 64 + np.int64(bit)
                while row < len(offsets) - 2 and offsets[row + 1] <= start:
                    row += 1
                for strand in range(2):
                    if (scratch[near, strand, i] >> bit) & one and start + width < offsets[row + 1]:
                        found[count] = 2 * start + strand
                        count += 1
            if count >= len(found) - _MATCHES_A_WORD:
                return count
    return count


@kernel
def _thin(matches: Integers, width: int) -> int:
    count = 0
    for i in range(len(matches)):
        if count == 0 or matches[i] >> 1 >= (matches[count - 1] >> 1) + width:
            matches[count] = matches[i]
            count += 1
    return count


@kernel
def _sum_sites(
    sites: Integers,
    width: int,
    offsets: Integers,
    start_sites: Integers,
    weights: Floats32,
    singles: Floats32,
    pairs: Floats32,
) -> None:
    row = 0
    for i in range(len(sites)):
        start = sites[i] >> 1
        while offsets[row + 1] <= start:
            row += 1
        zone = abs(start + width // 2 - start_sites[row]) // ZONE
        for profile in range(weights.shape[1]):
            pairs[row, profile] += 2 * weights[zone, profile] * singles[row, profile]
            singles[row, profile] += weights[zone, profile]


@kernel
def _count_columns(
    matches: Integers,
    rows: Integers,
    weights: Floats32,
    bases: Bases,
    refuses: Mask,
    counts: Floats32,
) -> None:
    width = len(refuses)
    for i in range(len(matches)):
        reverse = matches[i] & 1
        origin, step = (matches[i] >> 1) - FLANK + reverse * (width - 1), 1 - 2 * reverse
        # An exact match speaks for every column; a near one only for the column at which it fails.
        first, stop = 0, width
        for column in range(FLANK, width - FLANK):
            if refuses[column, min(bases[origin + step * column] ^ 3 * reverse, UNKNOWN)]:
                first, stop = column, column + 1
        for column in range(first, stop):
            place = origin + step * column
            if 0 <= place < len(bases) and bases[place] != UNKNOWN:
                counts[rows[i], column, bases[place] ^ 3 * reverse] += weights[i]
