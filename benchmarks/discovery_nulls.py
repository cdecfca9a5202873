"""How often discover-motifs calls a motif significant among genes that were drawn without regard to any."""

import argparse
import itertools
import logging
import re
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
from null_sets import ORGANISMS, Draw, Organism, nulls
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


def rates(selections: Iterable[Selection], promoters: Promoters) -> list[object]:
    """The number of lists, and how many have a motif at each of the `LEVELS`."""
    universe = Universe.of(promoters)
    found = (
        discover_motifs(Study(promoters, selection, None), universe=universe) for selection in selections
    )
    lowest = np.array([min(entry.q_value for entry in discovery.entries.values()) for discovery in found])
    return [len(lowest), *((lowest <= level).sum() for level in LEVELS)]


def kinds(
    organism: Organism, main_count: int, further_count: int
) -> Iterator[tuple[str, Promoters, Iterator[Selection]]]:
    """Each kind has its own generator, so that it gives the same lists when it is run alone."""
    seeds = itertools.count()
    for promoters, draws in nulls(organism, np.random.default_rng(next(seeds))):
        count = main_count if "random" in draws else further_count
        for name, draw in draws.items():
            yield name, promoters, lists(promoters, draw, count, np.random.default_rng(next(seeds)))
        if "random" in draws:
            rng = np.random.default_rng(next(seeds))
            yield "shuffled whole tables", promoters, shuffled_tables(promoters, further_count, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("organism", choices=[organism.name for organism in ORGANISMS])
    parser.add_argument("count", type=int, help="lists of each kind from the real promoters")
    parser.add_argument(
        "further", type=int, help="shuffled tables, and lists from each set of altered promoters"
    )
    parser.add_argument("--only", default="", help="a regular expression for the kinds to run")
    arguments = parser.parse_args()
    logging.disable()
    organism = next(organism for organism in ORGANISMS if organism.name == arguments.organism)
    rows = (
        (name, *rates(selections, promoters))
        for name, promoters, selections in kinds(organism, arguments.count, arguments.further)
        if re.search(arguments.only, name)
    )
    print_table(("Genes drawn", "Lists", *(f"Any motif at q ≤ {level}" for level in LEVELS)), rows)


if __name__ == "__main__":
    main()
