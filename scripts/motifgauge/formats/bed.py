"""Sites as BED6."""

import logging
from collections.abc import Iterable

import numpy as np
import pandas as pd

from motifgauge.core.promoters import Locus, Promoters
from motifgauge.core.sites import promoter_rows
from motifgauge.formats.text import FilePath
from motifgauge.formats.tsv import write_blocks

log = logging.getLogger(__name__)


def write_bed(sites: pd.DataFrame | Iterable[pd.DataFrame], promoters: Promoters, path: FilePath) -> None:
    """From a sites table, or its blocks. The name is `motif|gene`, and the score is tenths of a bit.

    A promoter without a place in a genome stands as its own chromosome.
    """
    loci = pd.DataFrame(
        [
            promoters.loci.get(gene) or Locus(gene, 0, length, "+")
            for gene, length in zip(promoters.genes.tolist(), promoters.lengths.tolist(), strict=True)
        ],
        columns=Locus._fields,
    ).astype({"chromosome": "category", "start": int, "end": int})
    if unplaced := sum(gene not in promoters.loci for gene in promoters.genes.tolist()):
        log.info(
            f"{unplaced:,} promoters have no genome coordinates; the BED file counts along each of them."
        )
    blocks = [sites] if isinstance(sites, pd.DataFrame) else sites
    write_blocks((_bed_rows(block, promoters, loci) for block in blocks), path, header=False)


def _bed_rows(sites: pd.DataFrame, promoters: Promoters, loci: pd.DataFrame) -> pd.DataFrame:
    rows, widths = promoter_rows(sites, promoters), sites["width"].to_numpy()
    loci, first = loci.iloc[rows], sites["position"].to_numpy() + promoters.anchors[rows]
    forward = (loci["strand"] == "+").to_numpy()
    starts = np.where(forward, loci["start"] + first, loci["end"] - first - widths)
    scores = sites["score"].to_numpy() if "score" in sites else np.zeros(len(sites))
    return pd.DataFrame(
        {
            "chromosome": loci["chromosome"].array,
            "start": starts,
            "end": starts + widths,
            "name": (sites["motif"].astype(str) + "|" + sites["gene"].astype(str)).array,
            "score": np.rint(10 * np.nan_to_num(scores)).clip(0, 1000).astype(int),
            "strand": pd.Categorical.from_codes(((sites["strand"] == "+") ^ forward).astype(int), ["+", "-"]),
        }
    )
