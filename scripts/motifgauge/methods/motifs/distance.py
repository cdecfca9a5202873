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
from numpy.typing import NDArray

from motifgauge.core.arrays import Floats, Floats32, Integers
from motifgauge.core.motif import Motif
from motifgauge.methods.motifs.alignment import Alignment, Strip, columns_on_both_strands, widths_of

GRID = 50  # probabilities are rounded to whole fiftieths
FARTHEST = 40  # the distance between two different certain bases
FEW_COLUMNS = 500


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


class Targets:
    """A library, prepared once. A random target draws each of its columns from all of the library's."""

    def __init__(self, motifs: Sequence[Motif]) -> None:
        self._widths = widths_of(motifs)
        self._distinct_widths, self._width_ranks = np.unique(self._widths, return_inverse=True)
        columns = pool = _on_grid(columns_on_both_strands(motifs))
        if self._widths.sum() < FEW_COLUMNS:
            # A few motifs are no fair sample of all motifs, so their bases are relabelled in every way.
            pool = np.concatenate([columns[:, order] for order in permutations(range(4))])
        keys = np.ravel_multi_index(tuple(pool.T.astype(np.intp)), (GRID + 1,) * 4)
        _, first, kinds, counts = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
        self._kinds, self._shares, self._columns = kinds[: len(columns)], counts / len(pool), pool[first]

    def compare(self, queries: Sequence[Motif]) -> Iterator[Comparison]:
        """The queries must be of one width."""
        strip = Strip(self._widths, queries[0].width)
        kinds = strip.lay_out(self._kinds, gap=len(self._columns))
        spans = _span_counts(strip.width, tuple(self._distinct_widths.tolist()))
        for query in queries:
            to_kinds = _column_distances(_on_grid(query.probabilities), self._columns)
            null = np.array([np.bincount(row, self._shares, FARTHEST + 1) for row in to_kinds], float)
            medians = (null.cumsum(axis=1) < 0.5 - 1e-9).sum(axis=1)
            distances = np.zeros(strip.places, np.int16)
            for position, row in enumerate(np.column_stack([to_kinds, medians]).astype(np.int16)):
                distances += row.take(kinds[position : position + strip.places], mode="wrap")
            best = strip.lowest(distances)
            chances = _expected_alignments(null, medians, spans, int(best.max()))
            yield Comparison(chances[self._width_ranks, best], strip, distances)


def _on_grid(columns: Floats) -> Floats32:
    return np.rint(columns * GRID).astype(np.float32)


def _column_distances(queries: Floats32, targets: Floats32) -> Integers:
    squares = queries @ (-2 * targets.T)
    squares += np.einsum("ij,ij->i", targets, targets)
    squares += np.einsum("ij,ij->i", queries, queries)[:, None]
    np.sqrt(squares, out=squares)
    squares *= FARTHEST / (GRID * 2**0.5)
    return np.rint(squares, out=squares).astype(np.intp)


@lru_cache(maxsize=2)
def _span_counts(width: int, target_widths: tuple[int, ...]) -> Floats:
    """By last position, target width and first position: the alignments that cover just that span."""
    counts = np.zeros((width, len(target_widths), width))
    for rank, target_width in enumerate(target_widths):
        for offset in range(1 - target_width, width):
            counts[min(offset + target_width, width) - 1, rank, max(offset, 0)] += 2  # both strands
    return counts


def _expected_alignments(null: Floats, medians: Integers, spans: Floats, limit: int) -> Floats:
    """By target width and distance up to `limit`: the expected number of alignments at least that close.

    Row `first` of `sums` is the distribution of the distance so far, for the span that began at `first`.
    """
    before = np.concatenate([[0], np.cumsum(medians)]).tolist()
    expected = np.zeros((spans.shape[1], limit + 1))
    sums = np.zeros((0, 1))
    for last, column_null in enumerate(null):
        length = min(sums.shape[1], limit + 1)
        padded = np.zeros((last + 1, length + FARTHEST))
        padded[:last, :length] = sums[:, :length]
        if before[last] <= limit:
            padded[last, before[last]] = 1
        sums = np.convolve(padded.ravel(), column_null)[: padded.size].reshape(padded.shape)
        after = before[-1] - before[last + 1]
        within = expected[:, after : after + sums.shape[1]]
        within += spans[last, :, : last + 1] @ sums[:, : within.shape[1]]
    return expected.cumsum(axis=1)
