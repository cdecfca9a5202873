"""How often discover-motifs calls a motif significant among genes that were drawn without regard to any."""

import argparse
import itertools
import logging
import re
from collections.abc import Iterable, Iterator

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


def shuffled_studies(promoters: Promoters, count: int, rng: Generator) -> Iterator[Study]:
    """Real tables, with their changes and their GO clusters, under gene names drawn at random."""
    studies = [case.study() for case in cases() if case.source == "whole_table"]
    for study in itertools.islice(itertools.cycle(studies), count):
        names = dict(zip(study.promoters.genes, rng.permutation(promoters.genes), strict=False))
        yield Study(promoters, study.selection.renamed(names), study.gene_sets.renamed(names))


def rates(studies: Iterable[Study], promoters: Promoters) -> list[object]:
    """The number of studies, and how many have a motif at each of the `LEVELS`."""
    universe = Universe.of(promoters)
    found = (discover_motifs(study, universe=universe) for study in studies)
    lowest = np.array([min(entry.q_value for entry in discovery.entries.values()) for discovery in found])
    return [len(lowest), *((lowest <= level).sum() for level in LEVELS)]


def kinds(
    organism: Organism, main_count: int, further_count: int
) -> Iterator[tuple[str, Promoters, Iterator[Study]]]:
    """Each kind has its own generator, so that it gives the same lists when it is run alone."""
    seeds = itertools.count()
    for promoters, draws in nulls(organism, np.random.default_rng(next(seeds))):
        count = main_count if "random" in draws else further_count
        for name, draw in draws.items():
            drawn = lists(promoters, draw, count, np.random.default_rng(next(seeds)))
            yield name, promoters, (Study(promoters, selection, None) for selection in drawn)
        if "random" in draws:
            rng = np.random.default_rng(next(seeds))
            yield "shuffled whole tables", promoters, shuffled_studies(promoters, further_count, rng)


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
        (name, *rates(studies, promoters))
        for name, promoters, studies in kinds(organism, arguments.count, arguments.further)
        if re.search(arguments.only, name)
    )
    print_table(("Genes drawn", "Lists", *(f"Any motif at q ≤ {level}" for level in LEVELS)), rows)


if __name__ == "__main__":
    main()
