"""How often discover-motifs finds a JASPAR insect motif whose sites were planted in real fly promoters."""

import argparse
import logging
from dataclasses import replace

import numpy as np

from measure import DATA, print_table
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.formats.motifs import read_library
from motifgauge.formats.promoters import read_promoters
from motifgauge.methods.discovery.discover import discover_motifs
from motifgauge.methods.gene_selection import select_genes
from motifgauge.methods.simulation import simulate
from motifgauge.settings.simulate import Design
from recovery import scorer

DESIGN = Design(direct_targets=60, indirect_targets=60, bystanders=60, clusters=0)
BITS = ((0, 10), (10, 13), (13, 100))


def outcome(motif: Motif, promoters: Promoters, seed: int) -> tuple[bool, bool, bool]:
    """Whether the planted motif is first, among the first three, and found at q <= 0.05."""
    experiment = simulate(DESIGN, replace(motif, id="M1"), promoters, seed)
    expression = experiment.deletion[["log2FoldChange", "pvalue"]].set_axis(
        ["log2_fold_change", "p_value"], axis=1
    )
    found = discover_motifs(Study.assemble(experiment.promoters, select_genes(expression)))
    alike = [scorer.similarity(m.probabilities, motif.probabilities) >= scorer.SAME for m in found.motifs]
    return alike[0], any(alike[:3]), bool((found.table["q_value"][alike] <= 0.05).any())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("length", type=int, help="bases of each promoter")
    parser.add_argument("count", type=int, help="motifs drawn from each band of information")
    arguments = parser.parse_args()
    logging.disable()
    promoters = read_promoters(DATA / "fly/upstream2000.fa.gz").upstream(arguments.length)
    library, rng, rows = read_library("jaspar:insects"), np.random.default_rng(0), []
    for low, high in BITS:
        band = [motif for motif in library if low <= motif.information.sum() < high]
        drawn = rng.choice(len(band), arguments.count, replace=False)
        counts = np.sum([outcome(band[index], promoters, index) for index in drawn], axis=0)
        rows.append((f"{low} to {high}", arguments.count, *counts))
    print_table(("Bits", "Motifs", "First", "First three", "At q ≤ 0.05"), rows)


if __name__ == "__main__":
    main()
