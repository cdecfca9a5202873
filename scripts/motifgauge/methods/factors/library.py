"""A library's motifs scored on all promoters, free of what composition alone would give."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from motifgauge.core.alphabet import LETTERS, UNKNOWN
from motifgauge.core.arrays import Floats, Floats32, Integers
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.methods.motifs.alignment import similarity_matrix
from motifgauge.methods.scanning.scanner import total_affinity
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.significance.shared_promoters import SharedPromoters

_MOTIFS_AT_ONCE = 64
_GENES_A_COVARIATE = 20
_LEAST_SPREAD_BITS = 0.05
_LEAST_SITE_WEIGHT = 0.2
_OUTER_SHARES, _SMALLEST_STRATUM = (1 / 64, 1 / 16, 1 / 4), 80


@dataclass(frozen=True, eq=False)
class ScoredLibrary:
    """`scores` is motifs by genes: about -ln of the share of like promoters that bind a motif as well.

    So every motif's scores follow one exponential distribution. `trends` has orthonormal rows that span
    the promoters' covariates; `correlation` (of scores) and `similarity` (of matrices) are motifs by motifs.
    """

    motifs: Sequence[Motif]
    scores: Floats32
    trends: Floats
    correlation: Floats
    similarity: Floats
    shared: SharedPromoters
    lengths: Integers

    @classmethod
    def of(cls, motifs: Sequence[Motif], affinities: Floats32, confounders: Confounders) -> Self:
        """`affinities` is genes by motifs, in bits; NaN where a promoter has no room for the motif."""
        trends = _orthonormal(confounders.covariates[: 1 + len(affinities) // _GENES_A_COVARIATE])
        strata = _strata(confounders.composition.gc)
        scores = np.empty(affinities.shape[::-1], np.float32)
        for first in range(0, len(motifs), _MOTIFS_AT_ONCE):
            block = slice(first, first + _MOTIFS_AT_ONCE)
            surprises = _surprises(affinities[:, block].T, trends)
            for genes in strata:
                scores[block, genes] = exponential_scores(surprises[:, genes])
        lengths = confounders.composition.length.astype(np.int64)
        similarity = similarity_matrix(motifs)
        return cls(motifs, scores, trends, _correlation(scores), similarity, confounders.shared, lengths)


def score_library(
    motifs: Sequence[Motif], promoters: Promoters, site_distance: int, threads: int = 1
) -> ScoredLibrary:
    weights = site_weights(promoters, site_distance)
    affinities = total_affinity(motifs, promoters, weights=weights, threads=threads).to_numpy()
    return ScoredLibrary.of(motifs, affinities, confounders_as_scanned(promoters, weights))


def site_weights(promoters: Promoters, site_distance: int) -> Floats32:
    """For each base, a broad bell in the logarithm of its distance from the start site, on either side."""
    if not site_distance:
        return np.ones(len(promoters.bases), np.float32)
    reach = int(np.abs([promoters.anchors, promoters.lengths - promoters.anchors]).max(initial=0))
    log_ratios = np.log((np.abs(np.arange(-reach, reach + 1)) + 0.5) / site_distance)
    by_position = np.maximum(np.exp(-(log_ratios**2) / 2), _LEAST_SITE_WEIGHT).astype(np.float32)
    spans = zip((reach - promoters.anchors).tolist(), promoters.lengths.tolist(), strict=True)
    return np.concatenate([by_position[first : first + length + 1] for first, length in spans])


def confounders_as_scanned(promoters: Promoters, weights: Floats32) -> Confounders:
    """With GC content weighted as the sites are, since a GC-rich stretch near the start site matters most."""
    strong = (promoters.bases == LETTERS.index("C")) | (promoters.bases == LETTERS.index("G"))
    strong_weight, known_weight = (
        np.add.reduceat(weights * chosen, promoters.offsets[:-1]).astype(np.float64)
        for chosen in (strong, promoters.bases != UNKNOWN)
    )
    gc, plain = (strong_weight / np.maximum(known_weight, 1e-9)).round(5), Confounders.of(promoters)
    covariates = np.insert(plain.covariates, 1, [gc, gc**2], axis=0)
    return replace(plain, composition=replace(plain.composition, gc=gc), covariates=covariates)


def exponential_scores(values: Floats) -> Floats:
    """Each row's ranks as expected order statistics of an exponential (Savage scores); ties share theirs."""
    order = np.argsort(values, axis=1)
    ascending = np.take_along_axis(values, order, axis=1)
    by_rank = np.cumsum(1 / np.arange(values.shape[1], 0, -1))
    scores = np.empty(values.shape)
    np.put_along_axis(scores, order, [mean_over_ties(by_rank, row) for row in ascending], axis=1)
    return scores


def mean_over_ties(values: Floats, sorted_keys: Floats) -> Floats:
    groups = np.cumsum(np.diff(sorted_keys, prepend=sorted_keys[:1]) != 0)
    return (np.bincount(groups, values) / np.bincount(groups))[groups]


def _strata(gc: Floats) -> list[Integers]:
    """Genes of like GC content. The groups are narrow at the extremes, which a regression fits worst."""
    shares = [share for share in _OUTER_SHARES if share * len(gc) >= _SMALLEST_STRATUM]
    stratum = np.searchsorted(np.quantile(gc, sorted([*shares, *(1 - s for s in shares)])), gc)
    return [np.flatnonzero(stratum == number) for number in np.unique(stratum)]


def _orthonormal(covariates: Floats) -> Floats:
    _, sizes, directions = np.linalg.svd(covariates, full_matrices=False)
    return directions[sizes > 1e-6 * sizes[0]]


def _surprises(affinities: Floats32, trends: Floats) -> Floats:
    """How far each affinity lies above that expected from the promoter's make-up, in units of the spread."""
    bits = np.array(affinities, np.float64, order="C")
    missing = np.isnan(bits)
    lowest = np.nan_to_num(np.fmin.reduce(bits, axis=1, keepdims=True))
    bits = np.where(missing, lowest, bits)
    residuals = bits - bits @ trends.T @ trends
    distances = np.abs(residuals)
    least = distances.mean(axis=1, keepdims=True) / 2 + _LEAST_SPREAD_BITS
    surprises = residuals / np.maximum(distances @ trends.T @ trends, least)
    # Rounding lets equal promoters tie.
    return np.where(missing, -1e9, surprises.round(6))


def _correlation(scores: Floats32) -> Floats:
    covariance = (scores @ scores.T).astype(np.float64) / scores.shape[1] - 1  # every row's mean is 1
    spreads = np.sqrt(np.maximum(np.diag(covariance), 1e-3))
    correlation = covariance / np.outer(spreads, spreads)
    np.fill_diagonal(correlation, 1)
    return correlation
