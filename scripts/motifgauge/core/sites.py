"""The table of sites that every step shares."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from motifgauge.core.alphabet import decode, reverse_complement
from motifgauge.core.promoters import Promoters


def sites_table(
    promoters: Promoters,
    motifs: ArrayLike,
    rows: ArrayLike,
    starts: ArrayLike,
    widths: ArrayLike,
    reverse: ArrayLike,
) -> pd.DataFrame:
    """From each site's promoter (its row) and the index in it of the site's first base.

    `position` is the leftmost base on the gene's strand; the base before the start site is -1.
    """
    rows = np.asarray(rows, np.intp)
    return pd.DataFrame(
        {
            "motif": motifs,
            "gene": pd.Categorical.from_codes(rows, promoters.genes),
            "position": starts - promoters.anchors[rows],
            "width": widths,
            "strand": pd.Categorical.from_codes(np.asarray(reverse, np.int8), ["+", "-"]),
        }
    )


def with_sequences(sites: pd.DataFrame, promoters: Promoters) -> pd.DataFrame:
    """Adds `sequence`, read on the site's own strand."""
    rows = promoters.indices(sites["gene"])
    starts = promoters.offsets[rows] + promoters.anchors[rows] + sites["position"].to_numpy()
    forward = (decode(promoters.bases[s : s + w]) for s, w in zip(starts, sites["width"], strict=True))
    pairs = zip(forward, sites["strand"], strict=True)
    return sites.assign(
        sequence=[site if strand == "+" else reverse_complement(site) for site, strand in pairs]
    )
