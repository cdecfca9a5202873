"""The cost and the rates of the controls, against one goatools run; and the cost of the simulator."""

import pandas as pd

from chen import GO, YAP1, unpack, write_lists_for_peers
from measure import DATA, MOTIFGAUGE, PEERS, WORK, measure, print_table

YEAST = ["--promoters", DATA / "yeast/upstream1000.fa.gz"]
GO_2003 = [
    "--ontology",
    DATA / "go/2003/process.obo.gz",
    "--annotations",
    DATA / "go/2003/gene_association.sgd.gz",
]
SHUFFLES = ["--expression", YAP1, "--trials", 4000]
TAVAZOIE = ["--gene-sets", DATA / "cell_cycle/tavazoie1999_clusters.tsv", "--motifs", "jaspar:fungi"]
LARGE = ["--promoters", "large/promoters.fa"]
CONTROLS = {
    "12,000 clusterings, GO of 2003": [*SHUFFLES, *GO_2003],
    "12,000 clusterings, GO of 2026": [*SHUFFLES, *GO],
    "2,000 word searches": [*YEAST, "--length", 700],
    "500 assessments, 30 clusters, JASPAR fungi": [*YEAST, "--length", 600, *TAVAZOIE],
    "Large: 2,000 word searches": LARGE,
    "Large: 100 assessments, JASPAR vertebrates": [
        *(*LARGE, "--gene-sets", "large/clusters.tsv", "--motifs", "jaspar:vertebrates", "--trials", 100)
    ],
}
SIMULATIONS = {
    "Large experiment": [
        "--genes",
        20_000,
        "--promoter-length",
        2000,
        "--clusters",
        100,
        "--out-dir",
        "large",
    ],
    "Power curve, yeast": [*YEAST, "--length", 700, "--power", "--out-dir", "power"],
    "Power curve, large": [*LARGE, "--power", "--out-dir", "power"],
}


def goatools_cost():
    unpack(DATA / "go/2026/go-basic.obo.gz", "go.obo")
    unpack(DATA / "go/2026/sgd.gaf.gz", "sgd.gaf")
    measure([*MOTIFGAUGE, "select-genes", "--expression", YAP1, "--out", "selection.tsv"])
    write_lists_for_peers()
    return measure(
        [PEERS / "find_enrichment.py", "all.txt", "population.txt", "sgd.gaf", "--obo", "go.obo"], repeats=3
    )


def rows():
    peer = goatools_cost()
    yield "goatools, one list, GO of 2026", peer.cpu_seconds, round(peer.peak_megabytes), ""
    for job, arguments in SIMULATIONS.items():
        cost = measure([*MOTIFGAUGE, "simulate", *arguments])
        yield job, cost.cpu_seconds, round(cost.peak_megabytes), ""
    for job, arguments in CONTROLS.items():
        cost = measure(
            [*MOTIFGAUGE, "random-controls", *arguments, "--out", "rates.tsv"],
            repeats=1 if "Large" in job else 3,
        )
        rates = pd.read_csv(WORK / "rates.tsv", sep="\t").itertuples()
        found = "; ".join(f"{row.rate:.2g} ({row.rate_low:.2g} to {row.rate_high:.2g})" for row in rates)
        yield job, cost.cpu_seconds, round(cost.peak_megabytes), found


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    print_table(["Job", "CPU s", "MB", "Findings a trial; with q <= 0.05"], rows())
