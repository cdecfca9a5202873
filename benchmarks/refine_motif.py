"""refine-motif on the cell-cycle clusters, and on random sets, where nothing should be found."""

import argparse
import logging
from collections.abc import Iterator

import numpy as np
import pandas as pd

from inputs import CELL_CYCLE_CLUSTERS
from measure import DATA, MOTIFGAUGE, WORK, measure, print_table
from motifgauge.commands.common.inputs import load_study
from motifgauge.formats.motifs import read_motifs
from motifgauge.methods.assessment.population import choose_population
from motifgauge.methods.motifs.editing import pick_motif
from motifgauge.methods.refinement import refine_motif
from null_sets import evenly, from_top_tenth, gc_content

PROMOTERS, LENGTH = DATA / "yeast/upstream1000.fa.gz", 600
SCPD = DATA / "motifs/scpd_matrix.meme"
CASES = (
    (SCPD, "MCM1", "7"),
    (SCPD, "RAP1", "1"),
    ("jaspar:fungi", "MA0296.2", "7+11+14"),
    (SCPD, "SCB", "14"),
)


def real_clusters() -> Iterator[list[object]]:
    for library, motif, clusters in CASES:
        cost = measure(
            [
                *(*MOTIFGAUGE, "refine-motif", "--motifs", library, "--motif", motif, "--set", clusters),
                *("--promoters", PROMOTERS, "--length", LENGTH, "--gene-sets", CELL_CYCLE_CLUSTERS),
                *("--out", "stages.tsv"),
            ]
        )
        stages = pd.read_csv(WORK / "stages.tsv", sep="\t").iloc[[0, -1]]
        figures = [f"{s.consensus}: {s.log10_p:.1f}, {s.held_out_log10_p:.1f}" for s in stages.itertuples()]
        yield [motif, clusters, *figures, cost.cpu_seconds]


def random_sets(count: int) -> Iterator[list[object]]:
    study = load_study(PROMOTERS, LENGTH, None, CELL_CYCLE_CLUSTERS, None)
    population, rng = study.promoters.subset(choose_population(study)), np.random.default_rng(count)
    anywhere, gc_rich = evenly(np.arange(len(population))), from_top_tenth(gc_content(population))
    for label, motif_id, draw, size in (
        ("random", "MCM1", anywhere, 98),
        ("random", "RAP1", anywhere, 30),
        ("GC in the top tenth", "MCB", gc_rich, 98),
    ):
        motif = pick_motif(read_motifs(SCPD), motif_id, "--motif")
        sets = (population.genes[draw(size, rng)] for _ in range(count))
        stages = pd.concat(refine_motif(motif, population, genes).stages for genes in sets)
        long, returned = (stages[stages["stage"] == stage] for stage in ("long", "returned"))
        small = [
            " / ".join(
                str((rows["held_out_log10_p"] <= np.log10(level)).sum()) for level in (0.05, 0.01, 0.001)
            )
            for rows in (long, returned)
        ]
        circular = (long["log10_p"] < -4).sum()
        yield [motif_id, f"{size} {label}", count, circular, *small, returned["improved"].sum()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--random-sets", type=int, help="of each kind, in place of the real clusters")
    count = parser.parse_args().random_sets
    logging.disable()
    if count:
        held_out = [f"{stage}: held-out p ≤ 0.05 / 0.01 / 0.001" for stage in ("Long", "Returned")]
        header = ("Motif", "Genes", "Sets", "Long: circular p < 1e-4", *held_out, "Said to help")
        print_table(header, random_sets(count))
    else:
        versions = [f"{version}: log10 p, held out" for version in ("Original", "Returned")]
        print_table(("Motif", "Clusters", *versions, "CPU seconds"), real_clusters())


if __name__ == "__main__":
    main()
