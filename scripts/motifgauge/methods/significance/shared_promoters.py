"""Promoters that hold the same stretch of DNA: divergent neighbours, and recent duplicates."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from motifgauge.core.alphabet import UNKNOWN, Bases
from motifgauge.core.arrays import Integers, Mask
from motifgauge.core.promoters import Promoters

_MARKER_LENGTH = 24
# Less than this share of the shorter promoter, in sequence alone, is more likely a piece of a repeat.
_LEAST_SHARE = 0.05
# A promoter is compared with only so many later holders of a stretch, which keeps repeats linear.
_NEIGHBOURS = 24
_BASES_AT_ONCE = 1 << 18


@dataclass(frozen=True, eq=False)
class SharedPromoters:
    """Promoters `first[i] < second[i]`, of `count` in all, have about `bases[i]` bases in common."""

    count: int
    first: Integers
    second: Integers
    bases: Integers

    @classmethod
    def of(cls, promoters: Promoters) -> Self:
        """Exact where the loci overlap; elsewhere estimated from the sequences, on either strand."""
        pairs, bases = np.concatenate([_overlapping_loci(promoters), _common_sequence(promoters)], axis=1)
        pairs, earliest = np.unique(pairs, return_index=True)
        return cls(len(promoters), *np.divmod(pairs, max(len(promoters), 1)), bases[earliest])

    def within(self, members: Mask) -> Self:
        """Only the pairs with both promoters among `members`."""
        inside = members[self.first] & members[self.second]
        return type(self)(self.count, self.first[inside], self.second[inside], self.bases[inside])

    def groups(self) -> Integers:
        """For each promoter, the index of its group's leader, which is often itself.

        Every member shares directly with its leader, so that chains of neighbours do not merge.
        """
        leaders = np.arange(self.count)
        for first, second in zip(self.first.tolist(), self.second.tolist(), strict=True):
            if leaders[first] == first and leaders[second] == second:
                leaders[second] = first
        return leaders

    def independent(self, members: Mask) -> Mask:
        """`members` less those that share with an earlier one that is kept: no site is in two of them."""
        return members & (self.within(members).groups() == np.arange(self.count))

    def longest(self) -> Integers:
        """For each promoter, the most bases that it has in common with any one other."""
        longest = np.zeros(self.count, np.int64)
        np.maximum.at(longest, np.concatenate([self.first, self.second]), np.tile(self.bases, 2))
        return longest


def _overlapping_loci(promoters: Promoters) -> Integers:
    """Two rows: pair codes, and their overlaps."""
    found = map(promoters.loci.get, promoters.genes.tolist())
    loci = sorted((*locus[:3], row) for row, locus in enumerate(found) if locus)
    pairs = []
    for index, (chromosome, _, end, row) in enumerate(loci, 1):
        for other_chromosome, other_start, other_end, other in loci[index : index + _NEIGHBOURS]:
            if other_chromosome != chromosome or other_start >= end:
                break
            pairs.append(
                (min(row, other) * len(promoters) + max(row, other), min(end, other_end) - other_start)
            )
    return np.array(pairs, np.int64).reshape(-1, 2).T


def _common_sequence(promoters: Promoters) -> Integers:
    """Two rows: pair codes, and the bases that their share of common markers stands for."""
    count = max(len(promoters), 1)
    rows, markers = _markers(promoters)
    bases_per_marker = promoters.lengths / np.maximum(np.bincount(rows, minlength=len(promoters)), 1)
    batches = [np.unique(codes, return_counts=True) for codes in _pairs_with_a_marker(rows, markers, count)]
    codes, counts = np.concatenate(batches, axis=1)
    pairs, which = np.unique(codes, return_inverse=True)
    members = np.array(np.divmod(pairs, count))
    shorter = promoters.lengths[members].min(axis=0)
    bases = np.bincount(which, counts) * bases_per_marker[members].mean(axis=0) + _MARKER_LENGTH
    return np.array([pairs, np.minimum(bases, shorter)], np.int64)[:, bases >= _LEAST_SHARE * shorter]


def _pairs_with_a_marker(rows: Integers, markers: Integers, count: int) -> Iterator[Integers]:
    holders = np.flatnonzero(markers[1:] == markers[:-1])
    holders = np.union1d(holders, holders + 1)
    order = holders[np.lexsort((rows[holders], markers[holders]))]
    rows, markers = rows[order], markers[order]
    distinct = (np.diff(markers, prepend=-1) != 0) | (np.diff(rows, prepend=-1) != 0)
    rows, markers = rows[distinct], markers[distinct]
    for shift in range(1, _NEIGHBOURS + 1):
        same = np.flatnonzero(markers[shift:] == markers[:-shift])
        yield rows[same] * count + rows[same + shift]


def _markers(promoters: Promoters) -> tuple[Integers, Integers]:
    """A sample of each promoter's long words that depends on content alone: their rows and sorted codes."""
    bases = np.append(promoters.bases, np.full(_MARKER_LENGTH, UNKNOWN, np.uint8))
    places, codes = [], []
    for start in range(0, len(promoters.bases) + 1, _BASES_AT_ONCE):
        block_places, block_codes = _block_markers(bases[start : start + _BASES_AT_ONCE + _MARKER_LENGTH - 1])
        places.append(block_places + start)
        codes.append(block_codes)
    rows = promoters.rows_at(np.concatenate(places))
    markers = np.concatenate(codes)
    order = np.argsort(markers)
    return rows[order], markers[order]


def _block_markers(bases: Bases) -> tuple[Integers, Integers]:
    """The words centred on a palindrome of four bases, which both strands therefore agree on.

    ATAT and its like are left out, being the stuff of simple repeats.
    """
    windows = sliding_window_view(bases, _MARKER_LENGTH)
    a, b, c, d = windows.T[_MARKER_LENGTH // 2 - 2 : _MARKER_LENGTH // 2 + 2]
    places = np.flatnonzero((a + d == 3) & (b + c == 3) & (a != c))
    columns = np.ascontiguousarray(windows[places].T)
    known = columns.max(axis=0, initial=0) < UNKNOWN
    return places[known], np.minimum(_packed(columns), _packed(3 - columns[::-1]))[known]


def _packed(columns: Bases) -> Integers:
    codes = np.zeros(columns.shape[1], np.int64)
    for byte in columns[0::4] * 64 + columns[1::4] * 16 + columns[2::4] * 4 + columns[3::4]:
        codes <<= 8
        codes |= byte
    return codes
