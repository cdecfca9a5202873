"""The table of sites that every step shares."""

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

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


def promoter_rows(sites: pd.DataFrame, promoters: Promoters) -> NDArray[np.intp]:
    """Each site's row in `promoters`."""
    codes, genes = pd.factorize(sites["gene"])
    return promoters.indices(genes.tolist())[codes]


def with_sequences(sites: pd.DataFrame, promoters: Promoters) -> pd.DataFrame:
    """Adds `sequence`, read on the site's own strand."""
    rows, widths = promoter_rows(sites, promoters), sites["width"].to_numpy(np.int64)
    starts = (promoters.offsets[:-1] + promoters.anchors)[rows] + sites["position"].to_numpy(np.int64)
    low, high = starts.min(initial=len(promoters.bases)), (starts + widths).max(initial=0)
    # A site on the other strand is a plain slice of the reverse complement, which follows the text.
    text = decode(promoters.bases[low:high])
    letters = np.frombuffer((text + reverse_complement(text)).encode(), np.uint8)
    firsts = np.where(sites["strand"] == "+", starts - low, 2 * len(text) - (starts - low) - widths)
    ends = np.cumsum(np.concatenate([[0], widths]))
    joined = letters[np.repeat(firsts - ends[:-1], widths) + np.arange(ends[-1])]
    sequences = pa.LargeStringArray.from_buffers(len(sites), pa.py_buffer(ends), pa.py_buffer(joined))
    return sites.assign(sequence=pd.array(sequences, "str"))
