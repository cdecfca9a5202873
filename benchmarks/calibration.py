"""How many null data sets report anything at q <= 0.05. In brackets: without the matched background.

Usage: calibration.py [PATTERN], to run only the rows that match it, such as 'fly.*GC'.
"""

import logging
import re
import sys
from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd
from numpy.random import Generator

from measure import DATA, print_table
from motifgauge.settings.enrich_words import WordRule
from null_sets import ORGANISMS, Draw, Organism, nulls
from searches import Searches, Trials

DATA_SETS = 1000
SMALLEST_SET, LARGEST_SET = 5, 500


def single_sets(draw: Draw, genes: int, rng: Generator) -> Trials:
    trials = np.zeros((DATA_SETS, 1, genes), bool)
    sizes = np.rint(np.geomspace(SMALLEST_SET, LARGEST_SET, DATA_SETS)).astype(int)
    for (members,), size in zip(trials, sizes, strict=True):
        members[draw(size, rng)] = True
    return trials


def shuffled_clusterings(organism: Organism, rng: Generator) -> tuple[Searches, Trials]:
    """Tavazoie's 30 cluster labels, dealt anew each time to one random population."""
    labels, _ = pd.factorize(pd.read_csv(DATA / "cell_cycle/tavazoie1999_clusters.tsv", sep="\t").iloc[:, 1])
    promoters = organism.promoters()
    population = promoters.subset(sorted(rng.choice(promoters.genes, len(labels), replace=False)))
    trials = [rng.permutation(labels) == np.unique(labels)[:, None] for _ in range(DATA_SETS)]
    return Searches(organism, population), np.array(trials)


def shares(findings: Iterable[tuple[set[str], set[str]]]) -> str:
    matched, plain = np.mean([list(map(bool, found)) for found in findings], axis=0)
    return f"{matched:.1%} ({plain:.1%})"


def rates(searches: Searches, trials: Trials) -> list[str]:
    return [
        shares(searches.words(trials, WordRule())),
        shares(searches.words(trials, WordRule(relaxed=True))),
        shares(searches.motifs(trials)),
        "{:.1%} ({:.1%})".format(
            *(terms["trial"].nunique() / len(trials) for terms in searches.terms(trials))
        ),
    ]


def rows(organism: Organism, pattern: str) -> Iterator[list[str]]:
    for promoters, draws in nulls(organism, np.random.default_rng(0)):
        searches = None
        for name, draw in draws.items():
            if re.search(pattern, label := f"{organism.name}, {name}"):
                searches = searches or Searches(organism, promoters)
                yield [label, *rates(searches, single_sets(draw, len(promoters), np.random.default_rng(1)))]
    if re.search(pattern, label := f"{organism.name}, shuffled clusterings"):
        yield [label, *rates(*shuffled_clusterings(organism, np.random.default_rng(1)))]


if __name__ == "__main__":
    logging.disable()
    header, pattern = ["Null", "Words", "Words, relaxed", "Motifs", "GO terms"], "".join(sys.argv[1:])
    print_table(header, (row for organism in ORGANISMS for row in rows(organism, pattern)))
