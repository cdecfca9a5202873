"""Single sites: all that are below a p-value, or each gene's best."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats32, Integers, Numbers
from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Promoters
from motifgauge.core.sites import sites_table
from motifgauge.methods.scanning.batches import Batch, batch_rows
from motifgauge.methods.scanning.kernels import Tables, collect_windows
from motifgauge.methods.scanning.score_distribution import (
    STEPS_IN_A_BIT,
    Background,
    Penalties,
    best_steps,
    to_bits,
)
from motifgauge.methods.scanning.scores import BestSite, completed, score_genes, scores_table

_SITES_AT_ONCE = 200_000
_MOST_BASES = 1 << 19


class _Hits(NamedTuple):
    rows: Integers
    starts: Integers
    motifs: Integers
    reverse: Integers
    penalties: Integers

    def take(self, order: Integers) -> "_Hits":
        return _Hits(*(column[order] for column in self))


class _Finder:
    """Finds the windows whose penalty is below a limit, given the highest limit of each motif.

    On its way it notes the genes' best `scores`, as far as its numbers hold them.
    """

    def __init__(self, matrices: Sequence[Penalties], promoters: Promoters, highest: Integers) -> None:
        self.matrices, self.promoters, self.best = matrices, promoters, best_steps(matrices)
        self.ids = pd.CategoricalDtype(pd.Index([matrix.motif for matrix in matrices], str))
        self.widths = np.array([len(matrix.cells) for matrix in matrices], np.int64)
        self.scores = np.full((len(promoters), len(matrices)), np.nan, np.float32)
        needs_wide = highest > np.iinfo(np.uint16).max
        self.groups = [
            (motifs, BestSite([matrices[motif] for motif in motifs.tolist()], wide))
            for wide in (False, True)
            if len(motifs := np.flatnonzero(needs_wide == wide))
        ]

    def hits(self, rows: slice, limits: Integers) -> _Hits:
        """By gene, position and motif. `limits` is by motif, or these genes by motifs."""
        batch, parts = Batch.of(self.promoters, rows), [np.empty((4, 0), np.int64)]
        for motifs, scorer in self.groups:
            lanes, hits = _collect(scorer.tables, batch, limits[..., motifs])
            self.scores[rows, motifs] = scorer.in_bits(lanes)
            strands = 2 * motifs[np.argsort(scorer.tables.lanes), None] + [0, 1]
            hits[2] = strands.take(hits[2])
            parts.append(hits)
        hits = np.concatenate(parts, axis=1)
        row, place, strand, penalty = hits.take(np.argsort(hits[1] * 2 * len(self.best) + hits[2]), axis=1)
        return _Hits(row + rows.start, place - batch.spans[:, 0].take(row), strand >> 1, strand & 1, penalty)

    def table(self, hits: _Hits) -> pd.DataFrame:
        ids = pd.Categorical.from_codes(hits.motifs, dtype=self.ids, validate=False)
        sites = sites_table(
            self.promoters, ids, hits.rows, hits.starts, self.widths[hits.motifs], hits.reverse
        )
        return sites.assign(score=to_bits(self.best[hits.motifs] - hits.penalties))


def _collect(tables: Tables, batch: Batch, limits: Integers) -> tuple[Numbers, Integers]:
    limits = np.atleast_2d(limits)
    lane_limits = tables.filled_lanes(len(limits), 0)
    lane_limits[:, tables.lanes] = lane_limits[:, tables.lanes + 1] = limits
    lane_limits = np.broadcast_to(lane_limits, (len(batch.spans), lane_limits.shape[1])).copy()
    room = 2 * _SITES_AT_ONCE
    while True:
        lanes, hits = tables.filled_lanes(len(batch.spans), tables.impossible), np.empty((4, room), np.int64)
        found = collect_windows(
            tables.cells, tables.first_pieces, batch.words, batch.spans, lane_limits, lanes, hits
        )
        if found <= room:
            return lanes, hits[:, :found]
        room = found


@dataclass(frozen=True, eq=False)
class SiteScan(Sequence[pd.DataFrame]):
    """A sites table in blocks of bounded size; there is at least one. Each is found when it is asked for."""

    finder: _Finder
    sites_in: Callable[[slice], pd.DataFrame]
    batches: list[slice]
    threads: int

    def __len__(self) -> int:
        return len(self.batches)

    def __getitem__(self, number: Any) -> Any:
        return self.sites_in(self.batches[number])

    def __iter__(self) -> Iterator[pd.DataFrame]:
        return map_in_threads(self.sites_in, self.batches, self.threads)

    def best_scores(self) -> pd.DataFrame:
        """Genes by motif ids. After the sites have been read, these cost next to nothing."""
        matrices, promoters = self.finder.matrices, self.finder.promoters
        scores = completed(self.finder.scores, BestSite, matrices, promoters, None, self.threads)
        return scores_table(scores, matrices, promoters)


def sites_below(
    matrices: Sequence[Penalties], promoters: Promoters, background: Background, p_value: float, threads: int
) -> SiteScan:
    tails = list(map_in_threads(lambda matrix: matrix.p_values(background, p_value), matrices, threads))
    limits = np.array([len(tail) for tail in tails], np.int64)
    first_chances, chances = np.cumsum(limits) - limits, np.concatenate([[], *tails])
    finder = _Finder(matrices, promoters, limits)

    def sites_in(rows: slice) -> pd.DataFrame:
        hits = finder.hits(rows, limits)
        return finder.table(hits).assign(p_value=chances[first_chances[hits.motifs] + hits.penalties])

    sites_at_a_base = 2 * p_value * len(matrices)
    bases = int(_SITES_AT_ONCE / max(sites_at_a_base, _SITES_AT_ONCE / _MOST_BASES)) + 1
    return SiteScan(finder, sites_in, batch_rows(promoters, bases), threads)


def best_site_of_each(matrices: Sequence[Penalties], promoters: Promoters, threads: int) -> SiteScan:
    scores, best = score_genes(BestSite, matrices, promoters, None, threads), best_steps(matrices)

    def limits(scores: Floats32) -> Integers:
        penalties = best - np.rint(scores.astype(np.float64) * STEPS_IN_A_BIT)
        return np.nan_to_num(penalties + 1).astype(np.int64)

    finder = _Finder(matrices, promoters, limits(np.fmin.reduce(scores, initial=np.nan)))

    def sites_in(rows: slice) -> pd.DataFrame:
        hits = finder.hits(rows, limits(scores[rows]))
        hits = hits.take(np.argsort(np.abs(hits.starts - promoters.anchors[hits.rows]), kind="stable"))
        _, nearest = np.unique(hits.rows * len(matrices) + hits.motifs, return_index=True)
        return finder.table(hits.take(nearest))

    return SiteScan(finder, sites_in, batch_rows(promoters, _MOST_BASES // 4), threads)
