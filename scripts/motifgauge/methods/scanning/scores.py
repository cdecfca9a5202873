"""One score for each gene and motif.

Narrow numbers fill a vector with more motifs, and hold nearly every score. The few that they do not hold,
far below a wide motif's best, are computed again with wide ones.
"""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats32, Mask, Numbers
from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Promoters
from motifgauge.methods.scanning.batches import Batch, batch_rows
from motifgauge.methods.scanning.kernels import Tables, build_tables, fold_windows
from motifgauge.methods.scanning.score_distribution import STEPS_IN_A_BIT, Penalties, best_steps, to_bits


class Scorer(Protocol):
    def __init__(self, matrices: Sequence[Penalties], wide: bool) -> None: ...

    def score(self, batch: Batch, weights: Numbers | None) -> Numbers:
        """Genes by motifs, in bits; NaN where no window has a score that these numbers hold."""


class BestSite:
    def __init__(self, matrices: Sequence[Penalties], wide: bool) -> None:
        self.tables = build_tables([matrix.cells for matrix in matrices], np.uint32 if wide else np.uint16)
        self.best = best_steps(matrices).astype(np.float32)

    def score(self, batch: Batch, weights: Numbers | None) -> Numbers:
        return self.in_bits(_fold(self.tables, batch, None))

    def in_bits(self, lanes: Numbers) -> Numbers:
        penalties = self.tables.by_motif(lanes)
        return np.where(penalties == self.tables.impossible, np.nan, to_bits(self.best - penalties))


class TotalAffinity:
    def __init__(self, matrices: Sequence[Penalties], wide: bool) -> None:
        # The best site gets the odds 2**headroom, so that both halves of the exponent's range are used.
        number, headroom, self.least = (np.float64, 990, 0.0) if wide else (np.float32, 100, 2.0**-100)
        odds = [np.exp2(headroom / len(matrix.cells) - matrix.cells / STEPS_IN_A_BIT) for matrix in matrices]
        self.tables = build_tables(odds, number)
        self.shift = best_steps(matrices) - headroom * STEPS_IN_A_BIT

    def score(self, batch: Batch, weights: Numbers | None) -> Numbers:
        assert weights is not None
        sums = self.tables.by_motif(
            _fold(self.tables, batch, weights[batch.places].astype(self.tables.cells.dtype))
        )
        sums[(sums <= self.least) | np.isinf(sums)] = np.nan
        return to_bits(np.rint(np.log2(sums) * STEPS_IN_A_BIT + self.shift))


def _fold(tables: Tables, batch: Batch, weights: Numbers | None) -> Numbers:
    lanes = tables.filled_lanes(len(batch.spans), tables.impossible)
    fold_windows(tables.cells, tables.first_pieces, batch.words, batch.spans, weights, lanes)
    return lanes


def score_genes(
    method: type[Scorer],
    matrices: Sequence[Penalties],
    promoters: Promoters,
    weights: Numbers | None,
    threads: int,
) -> Floats32:
    """Genes by motifs."""
    scores, narrow = np.empty((len(promoters), len(matrices)), np.float32), method(matrices, wide=False)

    def score(rows: slice) -> None:
        scores[rows] = narrow.score(Batch.of(promoters, rows), weights)

    list(map_in_threads(score, batch_rows(promoters), threads))
    return completed(scores, method, matrices, promoters, weights, threads)


def completed(
    scores: Floats32,
    method: type[Scorer],
    matrices: Sequence[Penalties],
    promoters: Promoters,
    weights: Numbers | None,
    threads: int,
) -> Floats32:
    """Fills in, with wide numbers, the scores that are missing although the motif fits the promoter."""
    widths, batches = np.array([len(matrix.cells) for matrix in matrices]), batch_rows(promoters)

    def lost_in(rows: slice) -> Mask:
        return np.isnan(scores[rows]) & (promoters.lengths[rows, None] >= widths)

    motifs = np.flatnonzero(
        np.any([lost.any(axis=0) for lost in map_in_threads(lost_in, batches, threads)], axis=0)
    )
    wide = method([matrices[motif] for motif in motifs.tolist()], wide=True)

    def score(rows: slice) -> None:
        lost = lost_in(rows)[:, motifs]
        if len(genes := np.flatnonzero(lost.any(axis=1))):
            batch, cells = Batch.of(promoters, rows), np.ix_(genes + rows.start, motifs)
            again = wide.score(batch._replace(spans=batch.spans[genes]), weights)
            scores[cells] = np.where(lost[genes], again, scores[cells])

    if len(motifs):
        list(map_in_threads(score, batches, threads))
    return scores


def scores_table(scores: Floats32, matrices: Sequence[Penalties], promoters: Promoters) -> pd.DataFrame:
    return pd.DataFrame(scores, promoters.genes, pd.Index([m.motif for m in matrices], str), copy=False)
