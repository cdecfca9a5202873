"""Which listed sites are one piece of DNA, seen from two divergent genes or in a recent duplicate."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from motifgauge.core.alphabet import UNKNOWN
from motifgauge.core.promoters import Promoters
from motifgauge.core.sites import site_places

_FLANK, _INSIDE = 24, 4


def copy_groups(sites: pd.DataFrame, promoters: Promoters) -> NDArray[np.int32]:
    """A number for each site of one motif, which is the same for its copies.

    Copies have the same 24 bases on at least one side, on either strand. That needs no genome positions,
    and holds where one promoter ends just past the site.
    """
    starts = site_places(sites, promoters)
    outwards = np.arange(-_INSIDE, _FLANK)
    left = promoters.bases.take(starts[:, None] - 1 - outwards, mode="wrap")
    right = promoters.bases.take((starts + sites["width"].to_numpy())[:, None] + outwards, mode="wrap")
    # A copy on the other strand has this site's right side, complemented, as its left.
    sides = np.concatenate([left, right ^ 3])
    known = np.flatnonzero(sides.max(axis=1, initial=0) < UNKNOWN)
    codes = sides[known] @ 4 ** np.arange(len(outwards))
    side_numbers = len(sites) + np.unique(codes, return_inverse=True)[1]
    nodes = len(sites) + len(known)
    links = (np.ones(len(known), bool), (np.tile(np.arange(len(sites)), 2)[known], side_numbers))
    return connected_components(sparse.coo_array(links, shape=(nodes, nodes)), directed=False)[1][
        : len(sites)
    ]
