"""The distance from a query motif to its best alignment with each target, and how likely that is by chance.

This is the complete score of Tomtom: the Euclidean distances between aligned columns, summed, with each
unaligned query column charged its median distance. Distances are whole numbers, so that their null
distribution is exact and both strands tie exactly.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from motifgauge.core.arrays import Floats, Floats32, Integers
from motifgauge.core.motif import Motif
from motifgauge.methods.motifs.alignment import Alignment, Strip, columns_on_both_strands, widths_of

GRID = 50  # probabilities are rounded to whole fiftieths
FARTHEST = 40  # the distance between two different certain bases
FEW_COLUMNS = 500

_REMEMBERED_BYTES = 50_000_000
_BLOCK = 16  # of distances, which one product of matrices convolves


class Comparison(NamedTuple):
    """One query against all targets.

    `chances` is how many alignments with a random target of each one's width would be as close. It bounds
    the p-value from above, however the alignments depend on each other.
    """

    chances: Floats
    strip: Strip
    distances: NDArray[np.int16]

    def alignment(self, target: int) -> Alignment:
        return self.strip.best_alignment(self.distances, target)


class _Column(NamedTuple):
    """A query's column: its distance to each kind of column and last to a gap, and their distribution."""

    distances: NDArray[np.uint8]
    null: Floats


class Targets:
    """A library, prepared once. A random target draws each of its columns from all of the library's."""

    def __init__(self, motifs: Sequence[Motif]) -> None:
        self._widths = widths_of(motifs)
        columns = pool = _on_grid(columns_on_both_strands(motifs))
        if self._widths.sum() < FEW_COLUMNS:
            # A few motifs are no fair sample of all motifs, so their bases are relabelled in every way.
            pool = np.concatenate([columns[:, order] for order in permutations(range(4))])
        keys = np.ravel_multi_index(tuple(pool.T.astype(np.intp)), (GRID + 1,) * 4)
        _, first, kinds, counts = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
        self._kinds, self._shares = kinds[: len(columns)], counts / len(pool)
        self._cross_terms, self._squares = -2 * pool[first].T.copy(), np.square(pool[first]).sum(axis=1)
        # On the grid, the same columns come up in query after query.
        self._column = lru_cache(_REMEMBERED_BYTES // len(first))(self._measure)

    def compare(self, queries: Sequence[Motif]) -> list[Comparison]:
        """The queries must be of one width. They lie side by side, so that one look-up serves them all."""
        strip = Strip(self._widths, queries[0].width)
        kinds = strip.lay_out(self._kinds, gap=len(self._shares))
        distances = np.zeros((strip.places, len(queries)), np.int16)
        nulls, medians = [], []
        for position, cells in enumerate(_on_grid(np.stack([q.probabilities for q in queries], 1)).tolist()):
            columns = [self._column(*cell) for cell in cells]
            to_kinds = np.stack([column.distances for column in columns], 1)
            distances += to_kinds.take(kinds[position : position + strip.places], axis=0, mode="clip")
            nulls.append([column.null for column in columns])
            medians.append(to_kinds[-1].tolist())
        chances = _chances(np.array(nulls), np.array(medians), self._widths, strip.lowest(distances.T))
        return [Comparison(chances[query], strip, distances[:, query]) for query in range(len(queries))]

    def _measure(self, *cells: float) -> _Column:
        squares = np.array(cells, np.float32) @ self._cross_terms + self._squares + sum(c * c for c in cells)
        distances = np.rint(np.sqrt(squares) * (FARTHEST / (GRID * 2**0.5))).astype(np.uint8)
        null = np.bincount(distances, self._shares, FARTHEST + 1).astype(float)
        median = null.cumsum().searchsorted(0.5 - 1e-9)
        return _Column(np.append(distances, np.uint8(median)), null)


def queries_at_once(width: int) -> int:
    """Each takes room by the square of its width, and together they should fit the processor's cache."""
    return min(16, 1 + 3000 // width**2)


def _on_grid(columns: Floats) -> Floats32:
    return np.rint(columns * GRID).astype(np.float32)


def _chances(nulls: Floats, medians: Integers, target_widths: Integers, best: NDArray[np.int16]) -> Floats:
    """By query and target: the expected number of alignments, on both strands, at least as close as `best`.

    `nulls` and `medians` are by position and query.
    """
    width, queries = medians.shape
    length = (int(best.max()) // _BLOCK + 1) * _BLOCK
    after = medians.sum(axis=0) - medians.cumsum(axis=0)
    expected = np.zeros((queries, width, length))  # for target widths up to the query's
    for last, spans in enumerate(_spans_by_end(nulls, medians, length)):
        counts = _span_counts(width, last)
        for query, shift in enumerate(after[last].tolist()):
            within = expected[query, :, shift:]
            within += counts @ spans[query, :, : within.shape[1]]
    # Each further column of a target adds one alignment, which covers the whole query.
    further, rows = np.maximum(target_widths - width, 0), np.arange(queries)[:, None]
    chances: Floats = expected[rows, target_widths - further - 1, best] + further * spans[rows, 0, best]
    return 2 * chances


def _span_counts(width: int, last: int) -> Floats:
    """By target width and first position: the alignments that cover just the span from there to `last`."""
    target_widths, firsts = np.arange(1, width + 1)[:, None], np.arange(last + 1)
    overhang = target_widths - (last + 1 - firsts)
    may_overhang = (firsts == 0) | (last == width - 1)
    return ((overhang == 0) | (overhang > 0) & may_overhang).astype(float)


def _spans_by_end(nulls: Floats, medians: Integers, length: int) -> Iterator[Floats]:
    """For each last position, by query and first position: the cumulative distribution of the distance.

    The positions before the first are charged their medians, and those after the last nothing.
    """
    width, queries = medians.shape
    padded = np.zeros((queries, width, FARTHEST + length))
    spans = padded[:, :, FARTHEST:]
    spans[:] = (medians.cumsum(axis=0) - medians).T[:, :, None] <= np.arange(length)
    blocks = sliding_window_view(padded, FARTHEST + _BLOCK, axis=2)[:, :, ::_BLOCK]
    for begun, convolution in enumerate(_convolution_matrices(nulls), 1):
        convolved = blocks[:, :begun].reshape(queries, -1, FARTHEST + _BLOCK) @ convolution
        spans[:, :begun] = convolved.reshape(queries, begun, length)
        yield spans[:, :begun]


def _convolution_matrices(nulls: Floats) -> Floats:
    """Each takes a block of a distribution, with the FARTHEST values before it, one column further."""
    padded = np.pad(nulls[..., ::-1], ((0, 0), (0, 0), (_BLOCK - 1, _BLOCK - 1)))
    return sliding_window_view(padded, _BLOCK, axis=2)[..., ::-1].copy()
