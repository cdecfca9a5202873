"""Chen's control programme against one goatools run; with `others`, the other jobs and the large sizes."""

import sys

import pandas as pd

from chen import GO, YAP1, write_lists_for_peers
from measure import DATA, MOTIFGAUGE, PEERS, WORK, measure, print_table, unpack

CONTROL, SIMULATE = [*MOTIFGAUGE, "random-controls", "--out", "rates.tsv"], [*MOTIFGAUGE, "simulate"]
YEAST, LARGE = ["--promoters", DATA / "yeast/upstream1000.fa.gz"], ["--promoters", "large/promoters.fa"]
SHUFFLES = [*CONTROL, "--expression", YAP1, "--trials", 4000]
OLD_GO = DATA / "go/2003"

PROGRAMME = {
    "goatools, one list, GO of 2026": [
        *(PEERS / "find_enrichment.py", "all.txt", "population.txt", "sgd.gaf", "--obo", "go.obo")
    ],
    "12,000 clusterings, GO of 2003": [
        *(*SHUFFLES, "--ontology", OLD_GO / "process.obo.gz"),
        *("--annotations", OLD_GO / "gene_association.sgd.gz"),
    ],
    "12,000 clusterings, GO of 2026": [*SHUFFLES, *GO],
    "2,000 word searches": [*CONTROL, *YEAST, "--length", 700],
}
OTHERS = {
    "500 assessments, 30 clusters, JASPAR fungi": [
        *(*CONTROL, *YEAST, "--length", 600, "--motifs", "jaspar:fungi"),
        *("--gene-sets", DATA / "cell_cycle/tavazoie1999_clusters.tsv"),
    ],
    "Power curve": [*SIMULATE, *YEAST, "--length", 700, "--power", "--out-dir", "power"],
    "With discovery": [*SIMULATE, *YEAST, "--length", 700, "--power", "--discovery", "--out-dir", "power"],
    "Large: simulating it": [
        *(*SIMULATE, "--genes", 20_000, "--promoter-length", 2000, "--clusters", 100, "--out-dir", "large")
    ],
    "Large: power curve": [*SIMULATE, *LARGE, "--power", "--out-dir", "power"],
    "Large: scan, site tests and map, JASPAR fungi": [
        *(
            *MOTIFGAUGE,
            "scan-motifs",
            *LARGE,
            "--gene-sets",
            "large/clusters.tsv",
            "--motifs",
            "jaspar:fungi",
        ),
        *("--out", "/dev/null", "--out-site-tests", "site_tests.tsv", "--out-site-map", "site_map.png"),
    ],
}


def prepare_for_goatools():
    unpack(DATA / "go/2026/go-basic.obo.gz", WORK / "go.obo")
    unpack(DATA / "go/2026/sgd.gaf.gz", WORK / "sgd.gaf")
    measure([*MOTIFGAUGE, "select-genes", "--expression", YAP1, "--out", "selection.tsv"])
    write_lists_for_peers()


def run(job, command):
    cost, found = measure(command), ""
    if "random-controls" in command:
        rates = pd.read_csv(WORK / "rates.tsv", sep="\t").itertuples()
        found = "; ".join(f"{row.rate:.2g} ({row.rate_low:.2g} to {row.rate_high:.2g})" for row in rates)
    return job, cost.cpu_seconds, round(cost.peak_megabytes), found


def cheapest(jobs, rounds):
    """The jobs take turns, so that a busy spell falls on all alike."""
    runs = [[run(*job) for job in jobs.items()] for _ in range(rounds)]
    return map(min, zip(*runs, strict=True))


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    if sys.argv[1:] == ["others"]:
        rows = cheapest(OTHERS, rounds=1)
    else:
        prepare_for_goatools()
        rows = cheapest(PROGRAMME, rounds=3)
    print_table(["Job", "CPU s", "MB", "Findings a trial; with q <= 0.05"], rows)
