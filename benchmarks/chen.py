"""Chen's chain and its GO step against goatools, gokit and gseapy, on the yap1 table."""

import random
import shutil
import sys

import pandas as pd

from measure import DATA, MOTIFGAUGE, PEERS, SHARED, WORK, measure, print_table, unpack
from motifgauge.core.gene_names import find_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.gene_sets import write_gene_sets
from motifgauge.formats.obo import read_obo
from motifgauge.formats.selection import read_selection
from motifgauge.methods.go.terms import go_categories

YAP1 = SHARED / "recovery/cases/lewis_yap1_mock.tsv.gz"
GO = ["--ontology", "go.obo", "--annotations", "sgd.gaf"]
LISTS = 1000

MANY_LISTS = """
from motifgauge.core.ontology import Categories
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.gmt import read_gmt
from motifgauge.methods.go.clustering import go_clusters
go_clusters(Categories.from_gene_sets(read_gmt("terms.gmt")), gene_sets=read_gene_sets("lists.tsv"))
"""
MANY_LISTS_GSEAPY = """
import gseapy, pandas
terms = gseapy.read_gmt("terms.gmt")
background = set().union(*terms.values())
for _, genes in pandas.read_csv("lists.tsv", sep="\\t").groupby("set").gene:
    gseapy.enrich(list(genes), terms, background=background, outdir=None, no_plot=True)
"""


def write_lists_for_peers() -> None:
    """The peers know a gene only by the annotations' own id."""
    selection, annotations = read_selection(WORK / "selection.tsv"), read_gaf(WORK / "sgd.gaf")
    symbols = find_genes(selection.genes().tolist(), annotations.names)
    lists = {**selection.directions(), "population": selection.genes()}
    for name, genes in lists.items():
        ids = {annotations.names[symbols[gene]][0] if gene in symbols else gene for gene in genes}
        (WORK / f"{name}.txt").write_text("\n".join(sorted(ids)) + "\n")
    (WORK / "studies.tsv").write_text("".join(f"{name}\t{name}.txt\n" for name in selection.directions()))


def write_many_lists() -> None:
    categories = go_categories(read_obo(WORK / "go.obo"), read_gaf(WORK / "sgd.gaf"))
    genes, by_term = pd.Index(list(categories.names)), categories.members.T.tocsr()
    lines = [
        "\t".join([term, "", *genes[by_term[[row]].indices]]) + "\n"
        for row, term in enumerate(categories.terms.index)
    ]
    (WORK / "terms.gmt").write_text("".join(lines))
    draw = random.Random(1)
    lists = {f"list{number}": draw.sample(genes.tolist(), draw.randint(50, 300)) for number in range(LISTS)}
    write_gene_sets(GeneSets(lists), WORK / "lists.tsv")


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    unpack(DATA / "go/2026/go-basic.obo.gz", WORK / "go.obo")
    unpack(DATA / "go/2026/sgd.gaf.gz", WORK / "sgd.gaf")
    promoters = ["--promoters", DATA / "yeast/upstream1000.fa.gz", "--length", 700]
    steps = [
        ["select-genes", "--expression", YAP1, "--out", "selection.tsv"],
        ["go-clusters", "--selection", "selection.tsv", *GO, "--out", "sets.tsv", "--out-summary", "go.tsv"],
        [
            "enrich-words",
            *promoters,
            "--selection",
            "selection.tsv",
            "--gene-sets",
            "sets.tsv",
            "--out",
            "w.tsv",
        ],
    ]
    select, cluster, search = (measure([*MOTIFGAUGE, *step], repeats=3).cpu_seconds for step in steps)
    write_lists_for_peers()
    write_many_lists()
    goatools = [PEERS / "find_enrichment.py", "all.txt", "population.txt", "sgd.gaf", "--obo", "go.obo"]
    gokit = [PEERS / "gokit", "enrich", "--studies", "studies.tsv", "--population", "population.txt"]
    gokit += ["--assoc", "sgd.gaf", "--obo", "go.obo", "--namespace", "BP", "--test-direction", "over"]
    cold_gokit = []
    for _ in range(3):
        shutil.rmtree(WORK / "gokit-cache", ignore_errors=True)
        cold_gokit.append(measure([*gokit, "--cache-dir", "gokit-cache", "--out", "gokit"]).cpu_seconds)
    jobs = [
        (
            "Three commands: table to words",
            select + cluster + search,
            "goatools, one list",
            measure(goatools).cpu_seconds,
        ),
        ("go-clusters: all, up, down", cluster, "gokit", min(cold_gokit)),
        (
            f"{LISTS:,} lists through the library",
            measure([sys.executable, "-c", MANY_LISTS], repeats=3).cpu_seconds,
            "gseapy",
            measure([PEERS / "python", "-c", MANY_LISTS_GSEAPY]).cpu_seconds,
        ),
    ]
    print_table(["Job", "CPU s", "Peer", "Peer's CPU s", "Ratio"], [(*job, job[3] / job[1]) for job in jobs])


if __name__ == "__main__":
    main()
