"""The table of sites that every step shares."""

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from motifgauge.core.alphabet import UNKNOWN, decode, reverse_complement
from motifgauge.core.arrays import Integers
from motifgauge.core.promoters import Promoters

_SPELLED = decode(np.arange(256, dtype=np.uint8).clip(max=UNKNOWN))
_LETTERS, _COMPLEMENTS = _SPELLED.encode(), reverse_complement(_SPELLED)[::-1].encode()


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


def promoter_rows(sites: pd.DataFrame, promoters: Promoters) -> Integers:
    """Each site's row in `promoters`."""
    if sites["gene"].dtype == "category" and sites["gene"].cat.categories.is_(promoters.genes):
        return sites["gene"].cat.codes.to_numpy(np.intp)
    codes, genes = pd.factorize(sites["gene"])
    return promoters.indices(genes.tolist())[codes]


def site_places(sites: pd.DataFrame, promoters: Promoters) -> Integers:
    """Where in `promoters.bases` each site has its leftmost base."""
    return promoters.start_sites[promoter_rows(sites, promoters)] + sites["position"].to_numpy(np.int64)


def site_letters(sites: pd.DataFrame, promoters: Promoters) -> tuple[NDArray[np.uint8], Integers]:
    """ASCII text of both strands, and where in it each site begins when read on its own strand."""
    starts = site_places(sites, promoters)
    ends = starts + sites["width"].to_numpy(np.int64)
    low, high = starts.min(initial=len(promoters.bases)), ends.max(initial=0)
    bases = promoters.bases[low:high]
    text = bases.tobytes().translate(_LETTERS) + bases.tobytes().translate(_COMPLEMENTS)[::-1]
    return np.frombuffer(text, np.uint8), np.where(
        sites["strand"] == "+", starts - low, len(bases) + high - ends
    )


def with_sequences(sites: pd.DataFrame, promoters: Promoters) -> pd.DataFrame:
    """Adds `sequence`, read on the site's own strand."""
    (letters, firsts), widths = site_letters(sites, promoters), sites["width"].to_numpy(np.int64)
    ends = np.cumsum(np.concatenate([[0], widths]))
    joined = letters[np.repeat(firsts - ends[:-1], widths) + np.arange(ends[-1])]
    sequences = pa.LargeStringArray.from_buffers(len(sites), pa.py_buffer(ends), pa.py_buffer(joined))
    return sites.assign(sequence=pd.array(sequences, "str"))
