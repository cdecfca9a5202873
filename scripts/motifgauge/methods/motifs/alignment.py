"""Ungapped alignments of motifs on both strands."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from motifgauge.core.arrays import Floats, Integers, Numbers
from motifgauge.core.motif import Motif

MAX_MOTIFS = 5_000
"""The most that tools accept for a `similarity_matrix`, which grows with their square."""

_MOTIFS_AT_ONCE = 32
_PLACES_AT_ONCE = 2048


class Alignment(NamedTuple):
    """The target, on `strand`, starts `offset` positions after the query does."""

    offset: int
    strand: str

    def orient(self, target: Motif) -> Motif:
        return target if self.strand == "+" else target.reverse_complement()

    def shared(self, query: Motif, target: Motif) -> tuple[slice, slice]:
        """The aligned positions of the query, and of the oriented target."""
        first, stop = max(0, self.offset), min(query.width, self.offset + target.width)
        return slice(first, stop), slice(first - self.offset, stop - self.offset)


class Strip:
    """All targets on both strands, end to end, with gaps so that no query of `width` touches two.

    A query laid at each place along the strip meets every alignment exactly once.
    """

    def __init__(self, target_widths: Integers, width: int) -> None:
        self.width = width
        self._strand_widths = np.repeat(target_widths, 2)
        self._starts = np.concatenate([[0], np.cumsum(self._strand_widths + width - 1)])
        self.places = int(self._starts[-1])

    def lay_out(self, columns: Numbers, gap: float) -> Numbers:
        """`columns` has an entry for each row of `columns_on_both_strands`."""
        strip = np.full((self.places + self.width - 1, *columns.shape[1:]), gap, columns.dtype)
        gaps_before = np.repeat(np.arange(1, len(self._strand_widths) + 1), self._strand_widths)
        strip[np.arange(len(columns)) + gaps_before * (self.width - 1)] = columns
        return strip

    def lowest(self, costs: Numbers) -> Numbers:
        """For each target, the lowest of the costs at its places."""
        return np.minimum.reduceat(costs, self._starts[:-1:2], axis=-1)

    def best_alignment(self, costs: Numbers, target: int) -> Alignment:
        first, middle, stop = self._starts[2 * target : 2 * target + 3].tolist()
        strand, place = divmod(int(costs[first:stop].argmin()), middle - first)
        return Alignment(self.width - 1 - place, "+-"[strand])


def columns_on_both_strands(motifs: Sequence[Motif]) -> Floats:
    return np.concatenate([side for m in motifs for side in (m.probabilities, m.probabilities[::-1, ::-1])])


def widths_of(motifs: Sequence[Motif]) -> Integers:
    return np.array([motif.width for motif in motifs], np.intp)


def batches_of_one_width(motifs: Sequence[Motif], size_for: Callable[[int], int]) -> Iterator[list[int]]:
    by_width = defaultdict(list)
    for index, motif in enumerate(motifs):
        by_width[motif.width].append(index)
    for width, indices in by_width.items():
        size = size_for(width)
        yield from (indices[i : i + size] for i in range(0, len(indices), size))


def similarity(query: Motif, target: Motif, alignment: Alignment) -> float:
    """The correlation of two matrices, each continued with equal bases where the other overhangs."""
    in_query, in_target = alignment.shared(query, target)
    return float(np.vdot(_shape(query)[in_query], _shape(alignment.orient(target))[in_target]))


def most_similar_alignment(query: Motif, target: Motif) -> Alignment:
    strip = Strip(widths_of([target]), query.width)
    return strip.best_alignment(_dissimilarities(strip, [query], _shapes_on_both_strands([target]))[0], 0)


def similarity_matrix(motifs: Sequence[Motif]) -> Floats:
    """Each pair's highest `similarity`, over all offsets and both strands."""
    widths, targets = widths_of(motifs), _shapes_on_both_strands(motifs)
    matrix = np.empty((len(motifs), len(motifs)))
    for batch in batches_of_one_width(motifs, lambda _: _MOTIFS_AT_ONCE):
        strip = Strip(widths, motifs[batch[0]].width)
        matrix[batch] = -strip.lowest(_dissimilarities(strip, [motifs[i] for i in batch], targets))
    return matrix


def _dissimilarities(strip: Strip, queries: list[Motif], targets: Floats) -> Floats:
    """Minus the similarity, as queries by places; rounded, so that both strands tie exactly."""
    windows = sliding_window_view(strip.lay_out(targets, 0).ravel(), 4 * strip.width)[::4]
    shapes = np.array([-_shape(query).ravel() for query in queries])
    costs = np.empty((len(queries), strip.places))
    for first in range(0, strip.places, _PLACES_AT_ONCE):
        places = slice(first, first + _PLACES_AT_ONCE)
        costs[:, places] = (shapes @ windows[places].copy().T).round(9)
    return costs


def _shapes_on_both_strands(motifs: Sequence[Motif]) -> Floats:
    return np.concatenate([side for shape in map(_shape, motifs) for side in (shape, shape[::-1, ::-1])])


def _shape(motif: Motif) -> Floats:
    """The matrix's departure from equal bases, scaled to length 1."""
    departure = motif.probabilities - 0.25
    return departure / (np.sqrt(np.vdot(departure, departure)) or 1)
