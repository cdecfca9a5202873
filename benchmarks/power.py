"""How often a planted signal has q <= 0.05. In brackets: without the matched background."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from measure import print_table
from motifgauge.core.alphabet import Bases, decode, reverse_complement
from motifgauge.core.promoters import Promoters
from motifgauge.formats.motifs import read_library
from motifgauge.methods.simulation.planting import draw_sites
from motifgauge.settings.enrich_words import WordRule
from null_sets import ORGANISMS, Organism, Rows, evenly, gc_content, leaning
from searches import Searches, Trials

SIZES = (10, 30, 100)
WORD_SHARE, MOTIF_SHARE, TERM_SHARE = 0.6, 0.5, 0.2
LEAST_BITS, TERM_GENES = 10, (20, 100)
# A round plants few enough sets to leave the background nearly as it was.
ROUNDS, SETS_PER_ROUND = 20, 5


def overwrite(promoters: Promoters, rows: Rows, sites: Bases, rng: Generator) -> None:
    for row, site in zip(rows, sites, strict=True):
        if (room := promoters.lengths[row] - len(site)) > 0:
            start = rng.integers(room)
            promoters[row][start : start + len(site)] = site


def as_trials(sets: list[Rows], genes: int) -> Trials:
    return np.array([[np.isin(np.arange(genes), rows)] for rows in sets])


def planted_round(organism: Organism, real: Promoters, sets: list[Rows], rng: Generator) -> np.ndarray:
    """Sets by word and motif by matched and plain: whether the set's own planted signal was found."""
    promoters = replace(real, bases=real.bases.copy())
    library = [motif for motif in read_library(organism.library) if motif.information.sum() >= LEAST_BITS]
    motifs = [library[index] for index in rng.choice(len(library), len(sets), replace=False)]
    words = rng.integers(4, size=(len(sets), WordRule().word_length), dtype=np.uint8)
    for rows, word, motif in zip(sets, words, motifs, strict=True):
        carriers = rng.choice(rows, round(WORD_SHARE * len(rows)), replace=False)
        overwrite(promoters, carriers, np.tile(word, (len(carriers), 1)), rng)
        carriers = rng.choice(rows, round(MOTIF_SHARE * len(rows)), replace=False)
        overwrite(promoters, carriers, draw_sites(motif, len(carriers), rng), rng)
    searches, trials = Searches(organism, promoters), as_trials(sets, len(promoters))
    spelled = [min(word, reverse_complement(word)) for word in map(decode, words)]
    findings = zip(spelled, searches.words(trials, WordRule()), motifs, searches.motifs(trials), strict=True)
    return np.array(
        [[[w in found for found in ws], [m.id in found for found in ms]] for w, ws, m, ms in findings]
    )


def term_power(searches: Searches, sets: list[Rows], rng: Generator) -> list[float]:
    """A share of each set, and at least five genes, is replaced by genes of one term."""
    by_term = searches.universe.members.T.tocsr()
    sizes = by_term.sum(axis=1)
    terms = rng.choice(np.flatnonzero((sizes >= TERM_GENES[0]) & (sizes <= TERM_GENES[1])), len(sets))
    planted = []
    for rows, term in zip(sets, terms, strict=True):
        count = max(5, round(TERM_SHARE * len(rows)))
        planted.append(np.append(rows[count:], rng.choice(by_term[[term]].indices, count, replace=False)))
    found = searches.terms(as_trials(planted, len(searches.genes)))
    return [(own["term"] == terms[own["trial"]]).sum() / len(sets) for own in found]


def rows(organism: Organism) -> Iterator[list[object]]:
    rng, real = np.random.default_rng(0), organism.promoters()
    draws = {"random": evenly(np.arange(len(real))), "GC leaning high": leaning(gc_content(real))}
    cases = [(name, size) for name in draws for size in SIZES] * SETS_PER_ROUND
    outcomes, drawn = defaultdict(list), defaultdict(list)
    for _ in range(ROUNDS):
        sets = [draws[name](size, rng) for name, size in cases]
        for case, members, found in zip(cases, sets, planted_round(organism, real, sets, rng), strict=True):
            outcomes[case].append(found)
            drawn[case].append(members)
    searches = Searches(organism, real)
    for case, found in outcomes.items():
        shares = [*np.mean(found, axis=0), term_power(searches, drawn[case], rng)]
        yield [organism.name, *case, *(f"{matched:.0%} ({plain:.0%})" for matched, plain in shares)]


if __name__ == "__main__":
    logging.disable()
    header = ["Promoters", "Sets", "Genes", "Word", "Motif", "GO term"]
    print_table(header, (row for organism in ORGANISMS for row in rows(organism)))
