"""Sites as BED6."""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.core.sites import promoter_rows
from motifgauge.formats.text import FilePath, create_bytes
from motifgauge.formats.tsv import join_cells, name_cells

log = logging.getLogger(__name__)


def write_bed(blocks: Sequence[pd.DataFrame], promoters: Promoters, path: FilePath, threads: int = 1) -> None:
    """From the blocks of a sites table. The name is `motif|gene`, and the score is tenths of a bit.

    A promoter without a place in a genome stands as its own chromosome.
    """
    genes, lengths = promoters.genes.tolist(), promoters.lengths.tolist()
    loci = [
        promoters.loci.get(gene) or Locus(gene, 0, n, "+") for gene, n in zip(genes, lengths, strict=True)
    ]
    if unplaced := sum(gene not in promoters.loci for gene in genes):
        log.info(
            f"{unplaced:,} promoters have no genome coordinates; the BED file counts along each of them."
        )
    chromosomes, names = name_cells(locus.chromosome for locus in loci), pa.array(genes, pa.string())
    on_plus = np.array([locus.strand == "+" for locus in loci], bool)
    origins = np.array([locus.start if locus.strand == "+" else locus.end for locus in loci], np.int64)

    def lines(number: int) -> pa.Buffer:
        sites = blocks[number]
        rows, widths = promoter_rows(sites, promoters), sites["width"].to_numpy()
        first = sites["position"].to_numpy() + promoters.anchors[rows]
        starts = origins[rows] + np.where(on_plus[rows], first, -first - widths)
        codes, motifs = pd.factorize(sites["motif"])
        labels = name_cells(f"{motif}|" for motif in motifs.tolist()).take(codes)
        bits = sites["score"].to_numpy() if "score" in sites else np.zeros(len(sites))
        return join_cells(
            [
                chromosomes.take(rows),
                pa.array(starts),
                pa.array(starts + widths),
                pc.binary_join_element_wise(labels, names.take(rows), ""),
                pa.array(np.rint(10 * np.nan_to_num(bits)).clip(0, 1000).astype(int)),
                pc.if_else((sites["strand"] == "+").to_numpy() == on_plus[rows], "+", "-"),
            ]
        )

    with create_bytes(path) as file:
        file.writelines(map_in_threads(lines, range(len(blocks)), threads))
