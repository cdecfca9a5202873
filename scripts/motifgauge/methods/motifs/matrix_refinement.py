"""A motif's matrix, refined by expectation maximisation over candidate sites.

Each promoter is a target with a given prior probability, and a target has one true site among its
candidates. The seed acts as a few sites seen before, so that a small set cannot pull the matrix far.
"""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import expit, gammaln

from motifgauge.core.alphabet import UNKNOWN, Bases, complement
from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.sites import promoter_rows, site_places

_SEED_SITES = 4.0
_OPEN_COLUMN_SITES = 50.0
_LEAST_BITS = 0.25
_COLUMN_CONCENTRATION = 4.0
_PREFERENCE_LOG_ODDS = -1.0
_MOST_ROUNDS = 20
_SETTLED = 0.005


@dataclass(frozen=True, eq=False)
class Candidates:
    """Windows as wide as the seed: each one's promoter, first base in `Promoters.bases` and strand.

    `priors` is the chance, before its letters are seen, that a window holds a target's site.
    """

    rows: Integers
    starts: Integers
    reverse: Mask
    priors: Floats

    @classmethod
    def from_sites(cls, sites: pd.DataFrame, promoters: Promoters) -> Self:
        """From the scanner's table, at a loose threshold; every place is taken as equally likely."""
        rows, starts = promoter_rows(sites, promoters), site_places(sites, promoters)
        return cls(rows, starts, (sites["strand"] == "-").to_numpy(), 0.5 / promoters.lengths[rows])


def refine_matrix(
    seed: Motif,
    promoters: Promoters,
    candidates: Candidates,
    background: Floats,
    *,
    target_priors: Floats | float = 0.5,
    flank: int = 0,
) -> Motif:
    """The refined motif. It grows by up to `flank` columns a side, and loses ends that say nothing.

    `background` holds the frequencies of A, C, G, T: once, or for each column with the flanks, so that what
    surrounds chance matches too is not learned. `target_priors` is below 1, for all promoters or for each.
    """
    windows = _windows(promoters, candidates, seed.width, flank)
    cells = windows + np.arange(windows.shape[1]) * (UNKNOWN + 1)
    background = np.broadcast_to(background, (windows.shape[1], UNKNOWN))
    core = slice(flank, flank + seed.width)
    is_open = np.pad(seed.information < _LEAST_BITS, flank, constant_values=True)[:, None]
    start = background.copy()
    start[core] *= np.exp2(seed.log_odds(background[core]))
    start = np.where(is_open, background, start)
    inertia = np.where(is_open, _OPEN_COLUMN_SITES, _SEED_SITES)
    is_target = np.broadcast_to(target_priors, len(promoters))[candidates.rows]
    prior_odds = candidates.priors * is_target / (1 - is_target)
    matrix = start
    for _ in range(_MOST_ROUNDS):
        log_odds = np.column_stack([np.log(matrix / background), np.zeros(len(matrix))])
        odds = prior_odds * np.exp(log_odds.ravel()[cells].sum(axis=1))
        is_site = odds / (1 + np.bincount(candidates.rows, odds)[candidates.rows])
        in_cells = np.bincount(cells.ravel(), np.repeat(is_site, len(matrix)), log_odds.size)
        counts = in_cells.astype(np.float64).reshape(log_odds.shape)[:, :UNKNOWN]
        previous, matrix = matrix, _frequencies(counts + inertia * start)
        if np.abs(matrix - previous).max() < _SETTLED:
            break
    belief = np.where(is_open, _chance_of_preference(counts, background)[:, None], 1)
    matrix = belief * _frequencies(counts + start) + (1 - belief) / UNKNOWN
    refined = Motif(seed.id, matrix, 1 + float(is_site.sum()), seed.name)
    kept = np.flatnonzero(refined.information >= min(_LEAST_BITS, refined.information.max()))
    return replace(refined, probabilities=matrix[kept[0] : kept[-1] + 1])


def _windows(promoters: Promoters, candidates: Candidates, width: int, flank: int) -> Bases:
    """Each candidate with its flanks, read on its own strand; UNKNOWN beyond its promoter."""
    steps = np.arange(-flank, width + flank)
    reverse = candidates.reverse[:, None]
    places = candidates.starts[:, None] + np.where(reverse, steps[::-1], steps)
    # A separator lies on either side of a promoter; index -1 is the last promoter's.
    first, last = promoters.offsets[candidates.rows] - 1, promoters.offsets[candidates.rows + 1] - 1
    bases = promoters.bases[np.clip(places, first[:, None], last[:, None])]
    return np.where(reverse, complement(bases), bases)


def _frequencies(counts: Floats) -> Floats:
    return counts / counts.sum(axis=1, keepdims=True)


def _chance_of_preference(counts: Floats, background: Floats) -> Floats:
    """For each column, the posterior probability that it has frequencies of its own."""
    pseudocounts = _COLUMN_CONCENTRATION * background
    log_bayes_factors = (
        (gammaln(counts + pseudocounts) - gammaln(pseudocounts) - counts * np.log(background)).sum(axis=1)
        - gammaln(counts.sum(axis=1) + _COLUMN_CONCENTRATION)
        + gammaln(_COLUMN_CONCENTRATION)
    )
    return expit(log_bayes_factors + _PREFERENCE_LOG_ODDS)
