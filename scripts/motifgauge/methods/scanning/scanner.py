"""The one scanner: each gene's best score, total affinity or sites, for many motifs at once.

Scores are log2 odds against `background` (A, C, G, T; by default counted from the promoters), on both
strands. Windows with an unknown base are skipped, and a gene without any window has the score NaN.
"""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from motifgauge.core.alphabet import LETTERS
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.errors import InputError
from motifgauge.methods.scanning.score_distribution import Background, Penalties
from motifgauge.methods.scanning.scores import BestSite, TotalAffinity, score_genes, scores_table
from motifgauge.methods.scanning.sites import SiteScan, best_site_of_each, sites_below

log = logging.getLogger(__name__)


def count_background(promoters: Promoters) -> Background:
    """Both strands together, with one more of each base so that none is impossible."""
    a, c, g, t = (np.count_nonzero(promoters.bases == base) for base in range(4))
    counts = np.array([a + t, c + g, c + g, a + t]) + 1
    return counts / counts.sum()


def choose_background(promoters: Promoters, shares: ArrayLike | None) -> Background:
    """The shares given or, without any, those counted."""
    if shares is None or not np.size(shares):
        return count_background(promoters)
    given = np.asarray(shares, np.float64)
    if given.shape != (len(LETTERS),) or not (np.isfinite(given) & (given > 0)).all():
        raise InputError(f"The background is {shares}; give a share above 0 for each of A, C, G and T.")
    return given / given.sum()


def state_background(promoters: Promoters, shares: Sequence[float]) -> Background:
    """As `choose_background`, with a note of the choice."""
    background = choose_background(promoters, shares)
    listed = ", ".join(f"{letter} {share:.3f}" for letter, share in zip(LETTERS, background, strict=True))
    log.info(f"The background is {listed}, {'as given' if shares else 'counted from the promoters'}.")
    return background


def best_scores(
    motifs: Sequence[Motif], promoters: Promoters, background: ArrayLike | None = None, *, threads: int = 1
) -> pd.DataFrame:
    """Genes by motif ids: the score of the best site, in bits."""
    matrices = _penalties(motifs, promoters, background)
    return scores_table(score_genes(BestSite, matrices, promoters, None, threads), matrices, promoters)


def total_affinity(
    motifs: Sequence[Motif],
    promoters: Promoters,
    background: ArrayLike | None = None,
    *,
    weights: NDArray[np.floating] | None = None,
    threads: int = 1,
) -> pd.DataFrame:
    """Genes by motif ids: log2 of the odds summed over all windows and both strands.

    `weights`, from 0 to about 1, has a value for each of `promoters.bases`. It multiplies the odds of the
    windows whose leftmost base that is.
    """
    if weights is None:
        weights = np.broadcast_to(np.float32(1), promoters.bases.shape)
    if weights.shape != promoters.bases.shape:
        raise ValueError("weights needs one value for each of promoters.bases")
    matrices = _penalties(motifs, promoters, background)
    return scores_table(
        score_genes(TotalAffinity, matrices, promoters, weights, threads), matrices, promoters
    )


def best_sites(
    motifs: Sequence[Motif], promoters: Promoters, background: ArrayLike | None = None, *, threads: int = 1
) -> pd.DataFrame:
    """A sites table with `score`: each gene's best for each motif; of equals, the nearest to the start."""
    return pd.concat(best_site_blocks(motifs, promoters, background, threads=threads), ignore_index=True)


def best_site_blocks(
    motifs: Sequence[Motif], promoters: Promoters, background: ArrayLike | None = None, *, threads: int = 1
) -> SiteScan:
    """`best_sites` in blocks of bounded size."""
    return best_site_of_each(_penalties(motifs, promoters, background), promoters, threads)


def find_sites(
    motifs: Sequence[Motif],
    promoters: Promoters,
    background: ArrayLike | None = None,
    *,
    p_value: float = 1e-4,
    threads: int = 1,
) -> pd.DataFrame:
    """A sites table with `score` and `p_value`, by gene and position; one strand of a window."""
    blocks = site_blocks(motifs, promoters, background, p_value=p_value, threads=threads)
    return pd.concat(blocks, ignore_index=True)


def site_blocks(
    motifs: Sequence[Motif],
    promoters: Promoters,
    background: ArrayLike | None = None,
    *,
    p_value: float = 1e-4,
    threads: int = 1,
) -> SiteScan:
    """`find_sites` in blocks of bounded size."""
    background = choose_background(promoters, background)
    return sites_below(_penalties(motifs, promoters, background), promoters, background, p_value, threads)


def _penalties(
    motifs: Sequence[Motif], promoters: Promoters, background: ArrayLike | None
) -> list[Penalties]:
    background = choose_background(promoters, background)
    return [Penalties.of(motif, background) for motif in motifs]
