"""CPU time of discover-motifs against `homer2 denovo`, on the same up and down genes."""

import logging
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import DATA, MOTIFGAUGE, SHARED, WORK, homer2, measure, print_table
from motifgauge.core.study import Study
from motifgauge.formats.experiment import write_experiment
from motifgauge.formats.promoters import read_promoters, write_promoters
from motifgauge.formats.selection import read_selection
from motifgauge.methods.simulation import simulate
from motifgauge.settings.simulate import Design

HOMER_WIDTHS = (8, 10, 12)
FLY = Design(direct_targets=90, indirect_targets=90, clusters=0)


def yeast() -> tuple[Path, int, Path, list[object]]:
    """The promoters, their length, the expression table and the annotations."""
    annotations = [
        "--ontology",
        DATA / "go/2026/go-basic.obo.gz",
        "--annotations",
        DATA / "go/2026/sgd.gaf.gz",
    ]
    return (
        DATA / "yeast/upstream1000.fa.gz",
        700,
        SHARED / "recovery/cases/lewis_yap1_mock.tsv.gz",
        annotations,
    )


def fly() -> tuple[Path, int, Path, list[object]]:
    folder = WORK / "fly_experiment"
    folder.mkdir(parents=True, exist_ok=True)
    write_experiment(simulate(FLY, promoters=read_promoters(DATA / "fly/upstream2000.fa.gz")), folder)
    annotations = ["--ontology", folder / "ontology.obo", "--annotations", folder / "annotations.gaf"]
    return folder / "promoters.fa", 2000, folder / "expression.tsv", annotations


def homer_seconds(fasta: Path, length: int, selection: Path) -> float:
    """Against the selection's 2,000 background genes only; discover-motifs uses all genes."""
    study = Study.assemble(read_promoters(fasta).upstream(length), read_selection(selection))
    for name in ("up", "down", "background"):
        write_promoters(study.promoters.subset(study.selection.genes(name)), WORK / f"{name}.fa")
    return sum(
        measure(
            [homer2(), "denovo", "-i", f"{name}.fa", "-b", "background.fa", "-len", width, "-o", "homer.txt"]
        ).cpu_seconds
        for name in ("up", "down")
        for width in HOMER_WIDTHS
    )


def rows() -> Iterator[list[object]]:
    for organism in (yeast, fly):
        fasta, length, expression, annotations = organism()
        selection, clusters = (WORK / f"{organism.__name__}_{name}.tsv" for name in ("selection", "clusters"))
        measure([*MOTIFGAUGE, "select-genes", "--expression", expression, "--out", selection])
        clustering = measure(
            [*MOTIFGAUGE, "go-clusters", "--selection", selection, *annotations, "--out", clusters]
        )
        command = [
            *(
                *MOTIFGAUGE,
                "discover-motifs",
                "--promoters",
                fasta,
                "--length",
                length,
                "--selection",
                selection,
            ),
            *(
                "--gene-sets",
                clusters,
                "--out",
                "found.tsv",
                "--out-motifs",
                "found.meme",
                "--out-targets",
                "targets.tsv",
            ),
        ]
        warm = measure(command, repeats=2)
        with tempfile.TemporaryDirectory() as empty:
            cold = measure(command, environment={"NUMBA_CACHE_DIR": empty})
        peer = homer_seconds(fasta, length, selection)
        seconds = (warm.cpu_seconds, cold.cpu_seconds, clustering.cpu_seconds, peer)
        yield [organism.__name__, *seconds, warm.cpu_seconds / peer, round(warm.peak_megabytes)]


if __name__ == "__main__":
    logging.disable()
    print_table(
        ("Promoters", "discover-motifs", "First run", "go-clusters", "HOMER", "Ratio", "Peak MB"), rows()
    )
