"""How often the position and strand tests fire on null gene sets in yeast, and on gathered sites."""

from dataclasses import replace

import numpy as np

from measure import DATA, print_table
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.formats.promoters import read_promoters
from motifgauge.methods.scanning.scanner import find_sites
from motifgauge.methods.significance.shared_promoters import SharedPromoters
from motifgauge.methods.simulation import simulate
from motifgauge.methods.sites.gathering import site_tests
from motifgauge.settings.simulate import Design

SETS = 1000
MOTIFS = [Motif.from_consensus(word) for word in ("TGACTCA", "TTACTAA", "GCGATGAG", "TATATAA", "AAAAAAAA")]


def shares_below(promoters, sets):
    """The share of tests with p < 0.05, for position and for strand."""
    study = Study(promoters, None, GeneSets({str(number): genes for number, genes in enumerate(sets)}))
    tests = site_tests(find_sites(MOTIFS, promoters, p_value=2e-4), MOTIFS, study)
    return [f"{(tests[column].dropna() < 0.05).mean():.1%}" for column in ("position_p", "strand_p")]


def null_rows(promoters, rng):
    genes = promoters.genes.to_numpy()
    for size in (10, 50, 500):
        sets = [rng.choice(genes, size, replace=False) for _ in range(SETS)]
        yield f"{size} random genes", *shares_below(promoters, sets)
    shared = SharedPromoters.of(promoters)
    pairs = np.column_stack([genes[shared.first], genes[shared.second]])
    sets = [rng.choice(pairs, 25, replace=False).ravel() for _ in range(SETS)]
    yield "25 pairs that share a promoter", *shares_below(promoters, sets)
    short = set(rng.choice(genes, 1000, replace=False))
    cut = {gene: promoters.sequence(gene)[-250 if gene in short else 0 :] for gene in genes}
    sets = [rng.choice(sorted(short), 50, replace=False) for _ in range(SETS)]
    yield "50 genes with promoters cut to 250 bp", *shares_below(Promoters.from_sequences(cut), sets)


def power_rows(promoters, runs=50):
    for size in (8, 12, 20):
        design = replace(Design(), direct_targets=size, clusters=1, cluster_size=size)
        found = np.zeros(2)
        for seed in range(runs):
            run = simulate(design, promoters=promoters, seed=seed)
            study = Study(run.promoters, None, GeneSets({**run.targets, **run.clusters}))
            sites = find_sites(run.motifs[:3], run.promoters)
            tests = site_tests(sites, run.motifs, study, [("M1", "direct"), ("C1", "1")])
            found += [tests["position_p"][0] < 0.05, tests["strand_p"][1] < 0.05]
        yield f"{size} genes, planted", *(f"{share:.0%}" for share in found / runs)


if __name__ == "__main__":
    yeast = read_promoters(DATA / "yeast/upstream1000.fa.gz").upstream(700)
    rows = [*null_rows(yeast, np.random.default_rng(1)), *power_rows(yeast)]
    print_table(["Gene sets", "Position, p < 0.05", "Strand, p < 0.05"], rows)
