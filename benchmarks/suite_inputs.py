"""The suite's simulated studies. Their seed serves nothing else, so no method was tuned to them."""

import logging
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from measure import DATA, unpack
from motifgauge.core.experiment import Experiment
from motifgauge.formats.experiment import write_experiment
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.motifs import read_library, write_meme
from motifgauge.formats.obo import read_obo
from motifgauge.formats.tsv import write_table
from motifgauge.methods.go.terms import go_categories
from motifgauge.methods.simulation import simulate
from motifgauge.settings.simulate import Design
from suite_jobs import SIZES, Size

SEED = 73_019


def human_symbols(experiment: Experiment, folder: Path) -> dict[str, str]:
    """A symbol for each gene, such that each kind of target fills a real process of about its size."""
    categories = go_categories(read_obo(folder / "ontology.obo"), read_gaf(folder / "annotations.gaf"))
    symbols, members = np.array(list(categories.names)), categories.members.T.tocsr()
    rng, chosen = np.random.default_rng(SEED), {}
    for targets in experiment.targets.values():
        term = rng.choice(np.argsort(abs(members.sum(axis=1) - len(targets)), kind="stable")[:20])
        chosen |= dict(zip(symbols[members[[term]].indices], targets, strict=False))
    spare_genes = experiment.promoters.genes.difference(list(chosen.values()))
    chosen |= dict(zip(rng.permutation(np.setdiff1d(symbols, list(chosen))), spare_genes, strict=False))
    return {gene: symbol for symbol, gene in chosen.items()}


def write_study(size: Size) -> None:
    design = Design(
        genes=size.genes,
        promoter_length=size.promoter_length,
        direct_targets=size.targets,
        indirect_targets=size.targets,
        clusters=size.clusters,
        cluster_size=size.cluster_size,
    )
    experiment, folder = simulate(design, seed=SEED), size.folder
    folder.mkdir(parents=True, exist_ok=True)
    write_experiment(experiment, folder)
    write_meme(
        [*experiment.motifs, *read_library("jaspar:vertebrates")][: size.motifs], folder / "library.meme"
    )
    symbols = {gene: names[0] for gene, names in experiment.promoters.names.items()}
    if size.human_go:
        unpack(DATA / "go/2019/go.obo.gz", folder / "ontology.obo")
        unpack(DATA / "go/2019/goa_human.gaf.gz", folder / "annotations.gaf")
        symbols = human_symbols(experiment, folder)
    write_table(pd.DataFrame(symbols.items(), columns=["gene", "symbol"]), folder / "symbols.tsv")


if __name__ == "__main__":
    logging.disable()
    write_study(SIZES[sys.argv[1]])
