"""check-binding's false discoveries on sets of neighbouring genes, and its cost at human size."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from measure import DATA, MOTIFGAUGE, WORK, measure, print_table
from motifgauge.commands.common.binding_inputs import load_binding
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Promoters
from motifgauge.formats.promoters import read_promoters
from motifgauge.methods.binding.check import check_binding
from motifgauge.methods.binding.study import BindingStudy
from motifgauge.settings.check_binding import BindingRule

FOLDER = WORK / "binding"
TRIALS, PAIRS = 300, 10


def divergent_pairs(promoters: Promoters) -> np.ndarray:
    loci = pd.DataFrame(list(promoters.loci.values())).assign(gene=list(promoters.loci))
    loci = loci.sort_values(["chromosome", "start"])
    after = loci.shift(-1)
    overlap = (loci["chromosome"] == after["chromosome"]) & (loci["end"] > after["start"])
    return np.column_stack([loci["gene"], after["gene"]])[overlap & (loci["strand"] != after["strand"])]


def false_discoveries() -> Iterator[tuple[str, str]]:
    """Each trial tests ten random pairs of genes that share a promoter against Lee's 49 factors."""
    promoters = read_promoters(DATA / "yeast/upstream1000.fa.gz").upstream(700)
    binding = load_binding(DATA / "chip/lee2002_pvalues.tsv.gz", BindingRule(), promoters)
    study = BindingStudy.assemble(binding, GeneSets({}), promoters=promoters)
    pairs, rng = divergent_pairs(promoters), np.random.default_rng(1)
    sets = [GeneSets({"set": rng.choice(pairs, PAIRS, replace=False).ravel()}) for _ in range(TRIALS)]
    for name, given in (("Every gene counts", None), ("A shared promoter counts once", study.promoters)):
        results = (check_binding(replace(study, gene_sets=genes, promoters=given)) for genes in sets)
        yield name, f"{sum(tests['q_value'].min() < 0.05 for tests in results)} of {TRIALS}"


def costs() -> Iterator[tuple[str, float, str]]:
    """20,000 promoters of 2 kb in 100 clusters, with two factors."""
    size = "--genes", 20_000, "--promoter-length", 2000, "--clusters", 100
    measure([*MOTIFGAUGE, "simulate", *size, "--out-dir", FOLDER])
    inputs = "--promoters", FOLDER / "promoters.fa", "--gene-sets", FOLDER / "clusters.tsv"
    check = "check-binding", *inputs, "--binding", FOLDER / "binding.tsv", "--out", FOLDER / "tests.tsv"
    for name, command in {
        "check-binding": check,
        "check-binding, JASPAR vertebrates": (*check, "--motifs", "jaspar:vertebrates"),
        "export-sequences": ("export-sequences", *inputs, "--out-dir", FOLDER / "sequences"),
    }.items():
        cost = measure([*MOTIFGAUGE, *command])
        yield name, cost.cpu_seconds, f"{cost.peak_megabytes:.0f}"


if __name__ == "__main__":
    print_table(["Command", "CPU s", "Peak MB"], costs())
    print_table(["Counting", "Random sets with any q < 0.05"], false_discoveries())
