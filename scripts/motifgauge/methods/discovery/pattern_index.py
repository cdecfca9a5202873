"""Finds a pattern in all promoters in a fraction of a millisecond, by testing 64 places at a time.

A search tries hundreds of patterns, each chosen in the light of the last, so they cannot be batched
as the matrix scanner needs. A match is coded as twice its first base's index, plus 1 on the minus strand.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from motifgauge.core.alphabet import IUPAC, LETTERS, UNKNOWN, Bases, reverse_complement
from motifgauge.core.arrays import Floats32, Integers, Mask
from motifgauge.core.compiled import kernel
from motifgauge.core.lanes import (
    LANES,
    below,
    bits_and,
    bits_or,
    load,
    lowest_bit,
    repeated,
    shifted_down,
    store,
)
from motifgauge.core.promoters import Promoters
from motifgauge.methods.discovery.patterns import ALLOWS, FLANK, framed, symbol_indices
from motifgauge.methods.discovery.positions import ZONE

Bits = NDArray[np.uint64]

_MATCHES_A_WORD = 128
_TWO_BASES = {symbol: (LETTERS.index(b[0]), LETTERS.index(b[-1])) for symbol, b in IUPAC.items()}


@dataclass(frozen=True, eq=False)
class PatternIndex:
    promoters: Promoters

    @cached_property
    def _planes(self) -> Bits:
        """For each of the four bases, one bit a position; a vector may overhang the end."""
        bases = self.promoters.bases
        planes = np.zeros((UNKNOWN, 8 * (len(bases) // 64 + LANES + 1)), np.uint8)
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
        scratch = np.empty((2, LANES), np.uint64)
        room = enough or len(self.promoters.bases) // 256 + 1024
        while True:
            found = np.empty(room + _MATCHES_A_WORD, np.int64)
            count = _find(self._planes, columns, near, len(pattern), self.promoters.offsets, scratch, found)
            if count < room or enough:
                return found[:count]
            room *= 8

    def sites(self, pattern: str) -> Integers:
        """The matches less those that overlap an earlier site."""
        matches = self.matches(pattern)
        return matches[: _thin(matches, len(pattern))]

    def rows(self, matches: Integers) -> Integers:
        return self.promoters.rows_at(matches >> 1)

    def counts(self, pattern: str) -> Integers:
        """Each promoter's number of matches."""
        return np.bincount(self.rows(self.matches(pattern)), minlength=len(self.promoters))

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
def _matching(planes: Bits, first: int, columns: Integers, strand: int, near: bool) -> Any:
    """A bit for each place in LANES words that matches, exactly or within one mismatch."""
    exact = nearly = repeated(~np.uint64(0))
    for column in range(columns.shape[1]):
        one = columns[strand, column, 1] * planes.shape[1] + first
        other = columns[strand, column, 2] * planes.shape[1] + first
        high, low = load(planes, one + 1), load(planes, one)
        if other != one:
            high, low = bits_or(high, load(planes, other + 1)), bits_or(low, load(planes, other))
        fits = shifted_down(high, low, repeated(np.uint64(columns[strand, column, 0])))
        exact, nearly = bits_and(exact, fits), bits_or(bits_and(nearly, fits), exact)
    return nearly if near else exact


@kernel
def _find(
    planes: Bits, columns: Integers, near: bool, width: int, offsets: Integers, scratch: Bits, found: Integers
) -> int:
    count, row = 0, 0
    for first in range(0, planes.shape[1] - LANES, LANES):
        for strand in range(2):
            store(scratch, strand * LANES, _matching(planes, first, columns, strand, near))
        words = below(repeated(np.uint64(0)), bits_or(load(scratch, 0), load(scratch, LANES)))
        while words:
            word = lowest_bit(words)
            words &= words - 1
            places = np.int64(scratch[0, word] | scratch[1, word])
            while places:
                bit = lowest_bit(places)
                places &= ~(1 << bit)
                start = (first + word) * 64 + bit
                while row < len(offsets) - 2 and offsets[row + 1] <= start:
                    row += 1
                for strand in range(2):
                    found[count] = 2 * start + strand
                    count += np.int64(scratch[strand, word]) >> bit & (start + width < offsets[row + 1])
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
