"""`analyse` on the yap1 table, from raw files to the report, against HOMER's search for new motifs alone."""

import logging

from discovery_speed import homer_seconds, yeast
from measure import MOTIFGAUGE, WORK, measure, print_table

REPEATS = 3


def main() -> None:
    fasta, length, expression, annotations = yeast()
    inputs = ["--expression", expression, "--promoters", fasta, "--length", length, *annotations]
    command = [*MOTIFGAUGE, "analyse", *inputs]
    costs = {
        "analyse": measure([*command, "--out-dir", "analysed"], repeats=REPEATS),
        "With JASPAR's fungi and a PDF": measure(
            [*command, "--motifs", "jaspar:fungi", "--pdf", "--out-dir", "with_factors"], repeats=REPEATS
        ),
    }
    peer = homer_seconds(fasta, length, WORK / "analysed/selection.tsv")
    print_table(
        ["Job", "CPU s", "Peak MB", "homer2 denovo, CPU s", "Ratio"],
        [
            (job, c.cpu_seconds, round(c.peak_megabytes), peer, peer / c.cpu_seconds)
            for job, c in costs.items()
        ],
    )


if __name__ == "__main__":
    logging.disable()
    main()
