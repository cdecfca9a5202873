"""The one scanner: each gene's best score, total affinity or sites, for many motifs at once.

Scores are log2 odds against `background` (A, C, G, T; by default counted from the promoters), on both
strands. Windows with an unknown base are skipped, and a gene without any window has the score NaN.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from motifgauge.core.motif import Motif
from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Promoters
from motifgauge.core.sites import sites_table
from motifgauge.methods.scan_kernels import (
    Indices,
    Numbers,
    Tables,
    Words,
    build_tables,
    collect_windows,
    fold_windows,
    table_words,
)
from motifgauge.methods.score_distribution import STEPS_IN_A_BIT, Background, Penalties

Scores = NDArray[np.float32]

_BASES_AT_ONCE = 1 << 18
_GENES_AT_ONCE = 1024
_SITES_AT_ONCE = 500_000
_NARROW_LIMIT = np.iinfo(np.uint16).max


def count_background(promoters: Promoters) -> Background:
    """Both strands together, with one more of each base so that none is impossible."""
    a, c, g, t = (np.count_nonzero(promoters.bases == base) for base in range(4))
    counts = np.array([a + t, c + g, c + g, a + t]) + 1
    return counts / counts.sum()


def base_positions(promoters: Promoters) -> Indices:
    """The position of each of `promoters.bases`; the base before a start site is -1."""
    start_sites = promoters.offsets[:-1] + promoters.anchors
    return np.arange(len(promoters.bases)) - np.repeat(start_sites, promoters.lengths + 1)


def best_scores(
    motifs: Sequence[Motif], promoters: Promoters, background: Background | None = None, *, threads: int = 1
) -> pd.DataFrame:
    """Genes by motif ids: the score of the best site, in bits."""
    matrices = _penalties(motifs, promoters, background)
    return _table(_narrow_then_wide(_best_scores, matrices, promoters, None, threads), motifs, promoters)


def total_affinity(
    motifs: Sequence[Motif],
    promoters: Promoters,
    background: Background | None = None,
    *,
    weights: NDArray[np.floating] | None = None,
    threads: int = 1,
) -> pd.DataFrame:
    """Genes by motif ids: log2 of the odds summed over all windows and both strands.

    `weights`, from 0 to about 1, has a value for each of `promoters.bases` (see `base_positions`); it
    multiplies the odds of the windows whose leftmost base that is.
    """
    if weights is None:
        weights = np.broadcast_to(np.float32(1), promoters.bases.shape)
    if weights.shape != promoters.bases.shape:
        raise ValueError("weights needs one value for each of promoters.bases")
    matrices = _penalties(motifs, promoters, background)
    return _table(_narrow_then_wide(_affinities, matrices, promoters, weights, threads), motifs, promoters)


def best_sites(
    motifs: Sequence[Motif], promoters: Promoters, background: Background | None = None, *, threads: int = 1
) -> pd.DataFrame:
    """A sites table with `score`: each gene's best site for each motif, of equals the nearest to the start."""
    return pd.concat(best_site_blocks(motifs, promoters, background, threads=threads), ignore_index=True)


def find_sites(
    motifs: Sequence[Motif],
    promoters: Promoters,
    background: Background | None = None,
    *,
    p_value: float = 1e-4,
    threads: int = 1,
) -> pd.DataFrame:
    """A sites table with `score` and `p_value`, by gene and position; a window counts on its better strand."""
    blocks = site_blocks(motifs, promoters, background, p_value=p_value, threads=threads)
    return pd.concat(blocks, ignore_index=True)


def site_blocks(
    motifs: Sequence[Motif],
    promoters: Promoters,
    background: Background | None = None,
    *,
    p_value: float = 1e-4,
    threads: int = 1,
) -> Iterator[pd.DataFrame]:
    """`find_sites` in blocks of bounded size; there is at least one."""
    background = count_background(promoters) if background is None else background
    matrices = _penalties(motifs, promoters, background)
    chances = [_to_three_digits(matrix.p_values(background, p_value)) for matrix in matrices]
    limits = np.array([len(tail) for tail in chances], np.int64)
    first_chances, all_chances = (
        np.cumsum(limits) - limits,
        np.concatenate([np.empty(0, np.float32), *chances]),
    )
    finder = _SiteFinder(motifs, matrices, promoters, limits)

    def sites_in(rows: slice) -> pd.DataFrame:
        hits = finder.hits(rows, limits)
        return finder.table(hits).assign(p_value=all_chances[first_chances[hits[2]] + hits[4]])

    bases = min(_BASES_AT_ONCE, _SITES_AT_ONCE / max(2 * p_value * len(motifs), 1e-9))
    return map_in_threads(sites_in, _batches(promoters, int(bases) + 1), threads)


def best_site_blocks(
    motifs: Sequence[Motif], promoters: Promoters, background: Background | None = None, *, threads: int = 1
) -> Iterator[pd.DataFrame]:
    """`best_sites` in blocks of bounded size; there is at least one."""
    matrices = _penalties(motifs, promoters, background)
    scores = _narrow_then_wide(_best_scores, matrices, promoters, None, threads)

    def limits_of(scores: Scores) -> Indices:
        penalties = _best(matrices) - np.rint(scores.astype(np.float64) * STEPS_IN_A_BIT)
        return np.nan_to_num(penalties + 1).astype(np.int64)

    finder = _SiteFinder(motifs, matrices, promoters, limits_of(np.fmin.reduce(scores, initial=np.nan)))

    def sites_in(rows: slice) -> pd.DataFrame:
        hits = finder.hits(rows, limits_of(scores[rows]))
        hits = hits[:, np.argsort(np.abs(hits[1] - promoters.anchors[hits[0]]), kind="stable")]
        return finder.table(hits[:, np.unique(hits[0] * len(motifs) + hits[2], return_index=True)[1]])

    return map_in_threads(sites_in, _batches(promoters, _BASES_AT_ONCE // 4), threads)


def _to_three_digits(chances: NDArray[np.float64]) -> Scores:
    return chances.astype(np.float32)


def _penalties(
    motifs: Sequence[Motif], promoters: Promoters, background: Background | None
) -> list[Penalties]:
    background = count_background(promoters) if background is None else np.asarray(background)
    return [Penalties.of(motif, background) for motif in motifs]


def _best(matrices: Sequence[Penalties]) -> Indices:
    return np.array([matrix.best for matrix in matrices], np.int64)


def _table(scores: Scores, motifs: Sequence[Motif], promoters: Promoters) -> pd.DataFrame:
    return pd.DataFrame(scores, promoters.genes, pd.Index([motif.id for motif in motifs], str), copy=False)


def _batches(promoters: Promoters, bases: int) -> list[slice]:
    stretch = promoters.offsets[:-1] // bases + np.arange(len(promoters)) // _GENES_AT_ONCE
    cuts = [0, *(np.flatnonzero(np.diff(stretch)) + 1).tolist(), len(promoters)]
    return [slice(first, stop) for first, stop in pairwise(cuts)]


def _sequences(promoters: Promoters, rows: slice) -> tuple[slice, Words, Indices]:
    offsets = promoters.offsets[rows.start : rows.stop + 1]
    places = slice(offsets[0], offsets[-1])
    return places, table_words(promoters.bases[places]), offsets - offsets[0]


def _fold(
    tables: Tables, promoters: Promoters, weights: Numbers | None, rows: slice
) -> tuple[Numbers, Numbers]:
    places, words, offsets = _sequences(promoters, rows)
    lanes = np.full((len(offsets) - 1, tables.lane_count), tables.impossible, tables.cells.dtype)
    weights = None if weights is None else weights[places].astype(lanes.dtype)
    fold_windows(tables.cells, tables.first_pieces, words, offsets, weights, lanes)
    return lanes.take(tables.lanes, axis=1), lanes.take(tables.lanes + 1, axis=1)


def _best_scores(matrices, promoters, weights, wide):
    tables = build_tables([matrix.cells for matrix in matrices], np.uint32 if wide else np.uint16)
    best = _best(matrices).astype(np.float32)

    def score(rows: slice) -> Scores:
        penalties = np.minimum(*_fold(tables, promoters, None, rows))
        scores = (best - penalties.astype(np.float32)) / np.float32(STEPS_IN_A_BIT)
        scores[penalties == tables.impossible] = np.nan
        return scores

    return score


def _affinities(matrices, promoters, weights, wide):
    number, headroom = (np.float64, 1000) if wide else (np.float32, 100)
    odds = [np.exp2(-matrix.cells / STEPS_IN_A_BIT + headroom / len(matrix.cells)) for matrix in matrices]
    tables = build_tables(odds, number)
    shift = (_best(matrices) / STEPS_IN_A_BIT - headroom).astype(number)

    def score(rows: slice) -> Scores:
        sums = np.add(*_fold(tables, promoters, weights, rows))
        sums[~((sums > (0 if wide else 2.0**-20)) & (sums < np.inf))] = np.nan
        return (np.log2(sums) + shift).round(3).astype(np.float32)

    return score


def _narrow_then_wide(scorer, matrices, promoters, weights, threads) -> Scores:
    def scan(matrices, promoters, weights, wide):
        scores, batches = (
            np.empty((len(promoters), len(matrices)), np.float32),
            _batches(promoters, _BASES_AT_ONCE),
        )
        for rows, block in zip(
            batches, map_in_threads(scorer(matrices, promoters, weights, wide), batches, threads), strict=True
        ):
            scores[rows] = block
        return scores

    scores = scan(matrices, promoters, weights, False)
    lost = np.isnan(scores)
    lost &= promoters.lengths[:, None] >= np.array([len(matrix.cells) for matrix in matrices])
    columns = np.flatnonzero(lost.any(axis=0))
    if len(columns):
        again = scan([matrices[column] for column in columns], promoters, weights, True)
        scores[:, columns] = np.where(lost[:, columns], again, scores[:, columns])
    return scores


class _SiteFinder:
    def __init__(self, motifs, matrices, promoters, limits) -> None:
        self.promoters, self.best = promoters, _best(matrices)
        self.ids = pd.CategoricalDtype(pd.Index([motif.id for motif in motifs], str))
        self.widths = np.array([motif.width for motif in motifs], np.int64)
        groups = {
            np.uint16: np.flatnonzero(limits <= _NARROW_LIMIT),
            np.uint32: np.flatnonzero(limits > _NARROW_LIMIT),
        }
        self.groups = [
            (g, build_tables([matrices[m].cells for m in g], n)) for n, g in groups.items() if len(g)
        ]

    def hits(self, rows: slice, limits: Indices) -> Indices:
        _, words, offsets = _sequences(self.promoters, rows)
        parts = [np.empty((5, 0), np.int64)]
        for members, tables in self.groups:
            lane_limits = np.zeros((len(offsets) - 1, tables.lane_count), tables.cells.dtype)
            lane_limits[:, tables.lanes] = lane_limits[:, tables.lanes + 1] = limits[..., members]
            out = np.empty((4, _SITES_AT_ONCE), np.int64)
            while (
                found := collect_windows(tables.cells, tables.first_pieces, words, offsets, lane_limits, out)
            ) > out.shape[1]:
                out = np.empty((4, found), np.int64)
            row, place, lane, penalty = out[:, :found]
            parts.append(
                [
                    row + rows.start,
                    place - offsets[row],
                    members[np.argsort(tables.lanes)][lane // 2],
                    lane & 1,
                    penalty,
                ]
            )
        hits = np.concatenate(parts, axis=1)
        return hits[:, np.argsort((self.promoters.offsets[hits[0]] + hits[1]) * len(self.best) + hits[2])]

    def table(self, hits: Indices) -> pd.DataFrame:
        rows, starts, motifs, reverse, penalties = hits
        ids = pd.Categorical.from_codes(motifs, dtype=self.ids)
        sites = sites_table(self.promoters, ids, rows, starts, self.widths[motifs], reverse)
        return sites.assign(
            score=(self.best[motifs] - penalties).astype(np.float32) / np.float32(STEPS_IN_A_BIT)
        )
