"""Single sites: all that are below a p-value, or each gene's best."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Promoters
from motifgauge.core.sites import sites_table
from motifgauge.methods.scan_batches import BASES_AT_ONCE, Batch, batch_rows
from motifgauge.methods.scan_kernels import Indices, Tables, build_tables, collect_windows
from motifgauge.methods.scan_scores import BestSite, score_genes
from motifgauge.methods.score_distribution import STEPS_IN_A_BIT, Background, Penalties, best_steps, to_bits

_SITES_AT_ONCE = 200_000


class _Hits(NamedTuple):
    rows: Indices
    starts: Indices
    motifs: Indices
    reverse: Indices
    penalties: Indices

    def take(self, order: Indices) -> Self:
        return self._make(column[order] for column in self)


class _Finder:
    """Finds the windows whose penalty is below a limit, given the highest limit of each motif."""

    def __init__(self, matrices: Sequence[Penalties], promoters: Promoters, highest: Indices) -> None:
        self.promoters, self.best = promoters, best_steps(matrices)
        self.ids = pd.CategoricalDtype(pd.Index([matrix.motif for matrix in matrices], str))
        self.widths = np.array([len(matrix.cells) for matrix in matrices], np.int64)
        narrow = highest <= np.iinfo(np.uint16).max
        groups = {np.uint16: np.flatnonzero(narrow & (highest > 0)), np.uint32: np.flatnonzero(~narrow)}
        self.groups = [
            (motifs, build_tables([matrices[motif].cells for motif in motifs], number))
            for number, motifs in groups.items()
            if len(motifs)
        ]

    def hits(self, rows: slice, limits: Indices) -> _Hits:
        """By gene, position and motif. `limits` is by motif, or these genes by motifs."""
        batch, parts = Batch.of(self.promoters, rows), [_Hits(*np.empty((5, 0), np.int64))]
        for motifs, tables in self.groups:
            row, place, lane, penalty = _collect(tables, batch, limits[..., motifs])
            motif = motifs[np.argsort(tables.lanes)][lane >> 1]
            parts.append(_Hits(row + rows.start, place - batch.offsets[row], motif, lane & 1, penalty))
        hits = _Hits._make(map(np.concatenate, zip(*parts, strict=True)))
        places = self.promoters.offsets[hits.rows] + hits.starts
        return hits.take(np.argsort(places * len(self.best) + hits.motifs))

    def table(self, hits: _Hits) -> pd.DataFrame:
        ids = pd.Categorical.from_codes(hits.motifs, dtype=self.ids)
        sites = sites_table(
            self.promoters, ids, hits.rows, hits.starts, self.widths[hits.motifs], hits.reverse
        )
        return sites.assign(score=to_bits(self.best[hits.motifs] - hits.penalties))


def _collect(tables: Tables, batch: Batch, limits: Indices) -> Indices:
    by_lane = np.zeros((batch.genes, tables.lane_count), tables.cells.dtype)
    by_lane[:, tables.lanes] = by_lane[:, tables.lanes + 1] = limits
    room = 2 * _SITES_AT_ONCE
    while True:
        out = np.empty((4, room), np.int64)
        found = collect_windows(tables.cells, tables.first_pieces, batch.words, batch.offsets, by_lane, out)
        if found <= room:
            return out[:, :found]
        room = found


def sites_below(
    matrices: Sequence[Penalties], promoters: Promoters, background: Background, p_value: float, threads: int
) -> Iterator[pd.DataFrame]:
    tails = [matrix.p_values(background, p_value).astype(np.float32) for matrix in matrices]
    limits = np.array([len(tail) for tail in tails], np.int64)
    first_chances, chances = np.cumsum(limits) - limits, np.concatenate([np.empty(0, np.float32), *tails])
    finder = _Finder(matrices, promoters, limits)

    def sites_in(rows: slice) -> pd.DataFrame:
        hits = finder.hits(rows, limits)
        return finder.table(hits).assign(p_value=chances[first_chances[hits.motifs] + hits.penalties])

    sites_at_a_base = 2 * p_value * len(matrices)
    bases = int(_SITES_AT_ONCE / max(sites_at_a_base, _SITES_AT_ONCE / BASES_AT_ONCE)) + 1
    return map_in_threads(sites_in, batch_rows(promoters, bases), threads)


def best_site_of_each(
    matrices: Sequence[Penalties], promoters: Promoters, threads: int
) -> Iterator[pd.DataFrame]:
    scores, best = score_genes(BestSite, matrices, promoters, None, threads), best_steps(matrices)

    def limits(scores: np.ndarray) -> Indices:
        penalties = best - np.rint(scores.astype(np.float64) * STEPS_IN_A_BIT)
        return np.nan_to_num(penalties + 1).astype(np.int64)

    finder = _Finder(matrices, promoters, limits(np.fmin.reduce(scores, initial=np.nan)))

    def sites_in(rows: slice) -> pd.DataFrame:
        hits = finder.hits(rows, limits(scores[rows]))
        hits = hits.take(np.argsort(np.abs(hits.starts - promoters.anchors[hits.rows]), kind="stable"))
        _, nearest = np.unique(hits.rows * len(matrices) + hits.motifs, return_index=True)
        return finder.table(hits.take(nearest))

    return map_in_threads(sites_in, batch_rows(promoters), threads)
