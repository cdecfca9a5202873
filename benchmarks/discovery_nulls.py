"""How often discover-motifs calls a motif significant among genes that were drawn without regard to any."""

import argparse
import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from measure import print_table
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.methods.discovery.discover import discover_motifs
from motifgauge.methods.discovery.universe import Universe
from null_sets import ORGANISMS, Draw, nulls
from recovery import cases

SMALLEST_LIST, LARGEST_LIST = 5, 500
LEVELS = (0.01, 0.05, 0.2)


def lists(promoters: Promoters, draw: Draw, count: int, rng: Generator) -> Iterator[Selection]:
    for size in np.rint(np.geomspace(SMALLEST_LIST, LARGEST_LIST, count)).astype(int):
        yield Selection.from_classes(dict.fromkeys(promoters.genes[draw(size, rng)], "up"))


def shuffled_tables(promoters: Promoters, count: int, rng: Generator) -> Iterator[Selection]:
    """Real tables, with their sizes and changes, under gene names drawn at random."""
    tables = [case.selection() for case in cases() if case.source == "whole_table"]
    for trial in range(count):
        selection = tables[trial % len(tables)]
        table = selection.table.iloc[: len(promoters)]
        names = promoters.genes[rng.choice(len(promoters), len(table), replace=False)]
        yield replace(selection, table=table.set_axis(names))


def lowest_q_values(selections: Iterable[Selection], universe: Universe) -> np.ndarray:
    studies = (Study(universe.promoters, selection, None) for selection in selections)
    found = (discover_motifs(study, universe=universe) for study in studies)
    return np.array([min(entry.q_value for entry in discovery.entries.values()) for discovery in found])


def trials(organism_name: str, count: int) -> Iterator[tuple[str, np.ndarray]]:
    organism = next(organism for organism in ORGANISMS if organism.name == organism_name)
    rng = np.random.default_rng(count)
    for promoters, draws in nulls(organism, rng):
        universe = Universe.of(promoters)
        for name, draw in draws.items():
            yield name, lowest_q_values(lists(promoters, draw, count, rng), universe)
        if "random" in draws:
            yield (
                "shuffled whole tables",
                lowest_q_values(shuffled_tables(promoters, count // 2, rng), universe),
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("organism", choices=[organism.name for organism in ORGANISMS])
    parser.add_argument("count", type=int, help="lists of each kind")
    arguments = parser.parse_args()
    logging.disable()
    rows = (
        (name, len(q), *(f"{(q <= level).mean():.1%}" for level in LEVELS))
        for name, q in trials(arguments.organism, arguments.count)
    )
    print_table(("Genes drawn", "Lists", *(f"Any motif at q ≤ {level}" for level in LEVELS)), rows)


if __name__ == "__main__":
    main()
