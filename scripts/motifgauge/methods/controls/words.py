"""Chen's second control: the word search on random genes, against a random background."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.random import Generator

from motifgauge.core.arrays import Floats
from motifgauge.core.gene_names import GeneNames
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.errors import InputError
from motifgauge.methods.controls.trials import WEAKEST_P, Control
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.words.counts import WordCounts
from motifgauge.methods.words.search import best_words, significant_words
from motifgauge.settings import SIGNIFICANT_Q
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.random_controls import RandomSets

log = logging.getLogger(__name__)

_TRIALS_AT_ONCE = 50


def word_control(
    promoters: Promoters,
    selection: Selection | None = None,
    rule: WordRule = WordRule(),
    sets: RandomSets = RandomSets(),
    links: GeneNames | None = None,
) -> Control:
    """Genes are drawn from all those of the selection, or else from all promoters."""
    promoters = promoters.subset(sorted(promoters.genes))
    if selection is not None:
        promoters = Study.assemble(promoters, selection, links=links).promoters
    genes = len(promoters)
    if sets.max_set >= genes:
        raise InputError(f"--max-set is {sets.max_set}, but there are {genes:,} promoters; lower it.")
    others = (
        "all others"
        if sets.min_set + sets.random_background >= genes
        else f"{sets.random_background:,} others"
    )
    log.info(f"Each trial searches {sets.min_set:,} to {sets.max_set:,} of {genes:,} genes against {others}.")
    counts, confounders = WordCounts.of(promoters, rule.word_length), Confounders.of(promoters)
    lenient = replace(rule, word_p=max(WEAKEST_P, rule.word_p))

    def trial(rng: Generator) -> tuple[int, int, float]:
        size = int(rng.integers(sets.min_set, sets.max_set + 1))
        drawn = rng.choice(genes, min(size + sets.random_background, genes), replace=False)
        foreground, background = np.zeros((2, genes), bool)
        foreground[drawn[:size]] = background[drawn[size:]] = True
        near = best_words(counts, foreground, background, lenient)
        best = near[0].log10_p if near else np.log10(lenient.word_p)
        found = [word for word in near if 10**word.log10_p < rule.word_p]
        significant = found and significant_words(
            found, counts, confounders, foreground, background, SIGNIFICANT_Q
        )
        return len(found), len(significant), best

    def run(rng: Generator, trials: int) -> Floats:
        return np.array([trial(rng) for _ in range(trials)])

    return Control("words", rule.word_p, SIGNIFICANT_Q, _TRIALS_AT_ONCE, run)


def warn_of_other_sizes(results: pd.DataFrame | None, sets: RandomSets) -> None:
    """What chance gives depends on a set's size."""
    if (
        results is None
        or "genes" not in results
        or results["genes"].between(sets.min_set, sets.max_set).all()
    ):
        return
    log.warning(
        f"The real sets have {results['genes'].min():,.0f} to {results['genes'].max():,.0f} genes, unlike "
        "the random ones; give those sizes as --min-set and --max-set for fair empirical p-values."
    )
