"""How often discover-motifs finds the factor's known motif in the real yeast experiments.

The case loading and the scoring also serve the other accuracy benchmarks.
"""

import argparse
import importlib.util
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pandas as pd

from measure import DATA, SHARED, WORK, print_table
from motifgauge.core.motif import Motif
from motifgauge.core.ontology import Categories
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.formats.expression import read_expression
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.gene_lists import read_gene_list
from motifgauge.formats.motifs import write_meme
from motifgauge.formats.obo import read_obo
from motifgauge.formats.promoters import read_promoters
from motifgauge.methods.discovery.discover import discover_motifs
from motifgauge.methods.discovery.results import Discovery
from motifgauge.methods.gene_selection import select_genes, select_listed
from motifgauge.methods.go.clustering import go_clusters
from motifgauge.methods.go.terms import go_categories
from motifgauge.settings.go_clusters import AnnotationRule
from motifgauge.settings.select_genes import TableChoice

RECOVERY = SHARED / "recovery"
SOURCES = ("whole_table", "deleteome", "chip")
SCORE_HEADER = (*SOURCES, "all: first / first three / first ten")

_spec = importlib.util.spec_from_file_location("score", RECOVERY / "score.py")
scorer = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(scorer)


@dataclass(frozen=True)
class Case:
    name: str
    factors: tuple[str, ...]
    source: str
    path: Path
    is_table: bool

    def selection(self, choice: TableChoice = TableChoice()) -> Selection:
        if self.is_table:
            return select_genes(read_expression(self.path, choice))
        return select_listed(read_gene_list(self.path))

    def study(self, choice: TableChoice = TableChoice()) -> Study:
        """As the main workflow makes it, GO clusters included."""
        selection = self.selection(choice)
        clusters = go_clusters(yeast_processes(), selection, links=yeast_promoters().names).gene_sets
        return Study.assemble(yeast_promoters(), selection, clusters)

    def is_known(self, motif: Motif) -> bool:
        known = (matrix for name, matrix in _known_motifs() if name.split("|")[0] in self.factors)
        return any(scorer.similarity(motif.probabilities, matrix) >= scorer.SAME for matrix in known)


def cases() -> list[Case]:
    return [
        Case(
            c["case"],
            tuple(c["factor"].split(",")),
            c["source"],
            RECOVERY / c["file"],
            c["input"] == "expression",
        )
        for c in scorer.read_cases(RECOVERY)
    ]


@cache
def yeast_promoters() -> Promoters:
    return read_promoters(DATA / "yeast/upstream1000.fa.gz").upstream(700)


@cache
def yeast_processes() -> Categories:
    return go_categories(
        read_obo(DATA / "go/2026/go-basic.obo.gz"), read_gaf(DATA / "go/2026/sgd.gaf.gz"), AnnotationRule()
    )


@cache
def _known_motifs() -> list:
    return scorer.read_meme(RECOVERY / "known.meme")


def ranks(predictions: Mapping[str, Sequence[Motif]], label: str) -> dict[str, int | None]:
    """Writes each case's motifs to build/benchmarks/<label>, and has the benchmark's own scorer read them."""
    folder = WORK / label
    folder.mkdir(parents=True, exist_ok=True)
    for name, motifs in predictions.items():
        write_meme(motifs, folder / f"{name}.meme")
    return {name: rank for name, rank in scorer.ranks(folder, RECOVERY).items() if name in predictions}


def scores(found: Mapping[str, int | None]) -> Iterator[str]:
    """The cells under `SCORE_HEADER`."""
    source = {case.name: case.source for case in cases()}
    for group in (*SOURCES, "all"):
        part = {name: rank for name, rank in found.items() if group in (source[name], "all")}
        yield " / ".join(str(scorer.within(part, depth)) for depth in scorer.DEPTHS)


def summary(discoveries: Mapping[Case, Discovery], label: str) -> list[object]:
    """The scores, and the number of cases in which the known motif has q <= 0.05."""
    significant = sum(
        any(case.is_known(m) for m, e in zip(d.motifs, d.entries.values(), strict=True) if e.q_value <= 0.05)
        for case, d in discoveries.items()
    )
    return [*scores(ranks({case.name: d.motifs for case, d in discoveries.items()}, label)), significant]


def _has_adjusted_p(case: Case) -> bool:
    return case.is_table and "padj" in pd.read_csv(case.path, sep="\t", nrows=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--p-kinds", action="store_true", help="raw against adjusted p, where a table has both"
    )
    logging.disable(logging.WARNING)
    if parser.parse_args().p_kinds:
        chosen = list(filter(_has_adjusted_p, cases()))
        runs = {f"discover_{kind}_p": TableChoice(p_kind=kind) for kind in ("raw", "adjusted")}
    else:
        chosen, runs = cases(), {"discover": TableChoice()}
    rows = (
        (label, len(chosen), *summary({case: discover_motifs(case.study(choice)) for case in chosen}, label))
        for label, choice in runs.items()
    )
    print_table(("Run", "Cases", *SCORE_HEADER, "Known motif at q ≤ 0.05"), rows)


if __name__ == "__main__":
    main()
