"""The three searches that have a q-value, with all that depends on the promoters alone done once."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.ontology import Categories
from motifgauge.core.promoters import Promoters
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.motifs import read_library
from motifgauge.formats.obo import read_obo
from motifgauge.methods.assessment.samples import assess
from motifgauge.methods.assessment.significance import assessment_q_values
from motifgauge.methods.go.enrichment import enriched_terms
from motifgauge.methods.go.terms import go_categories
from motifgauge.methods.go.universe import Universe
from motifgauge.methods.scanning.scanner import best_scores
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.methods.words.counts import WordCounts
from motifgauge.methods.words.search import search_words
from motifgauge.methods.words.significance import distinct_words
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.go_clusters import ClusterRule
from null_sets import Organism

LEVEL = 0.05

# Data sets by gene sets by genes.
Trials = NDArray[np.bool_]


@cache
def _categories(organism: Organism) -> Categories:
    return go_categories(read_obo(organism.ontology), read_gaf(organism.annotations))


class Searches:
    """For each data set, `words` and `motifs` yield what has q <= LEVEL, and then what would have if the
    papers' p-values were only corrected for their number.
    """

    def __init__(self, organism: Organism, promoters: Promoters) -> None:
        self.organism, self.promoters, self.genes = organism, promoters, promoters.genes
        self.confounders = Confounders.of(promoters)
        self.counts = WordCounts.of(promoters, WordRule().word_length)
        self.unassessed = assess(best_scores(read_library(organism.library), promoters), GeneSets({}))

    def words(self, trials: Trials, rule: WordRule) -> Iterator[tuple[set[str], set[str]]]:
        for sets in trials:
            contrasts = [(str(name), members, ~members) for name, members in enumerate(sets)]
            found = search_words(self.counts, self.confounders, contrasts, rule)
            plain = q_values(found["log10_p"], len(sets) * distinct_words(rule.word_length))
            yield set(found["word"][found["q_value"] <= LEVEL]), set(found["word"][plain <= LEVEL])

    def motifs(self, trials: Trials) -> Iterator[tuple[set[str], set[str]]]:
        samples, ids = self.unassessed.samples, self.unassessed.scores.columns
        for batch in np.array_split(trials, len(trials) * trials.shape[1] // 200 + 1):
            all_hits = samples.hits(np.concatenate(batch))
            for sets, hits in zip(batch, np.split(all_hits, len(batch), axis=1), strict=True):
                log10_p = samples.log10_p(hits, sets.sum(axis=1))
                assessment = replace(self.unassessed, membership=sets, hits=hits, log10_p=log10_p)
                q, plain = assessment_q_values(assessment, self.confounders), q_values(log10_p).min(axis=2)
                yield set(ids[(q <= LEVEL).any(axis=1)]), set(ids[(plain <= LEVEL).any(axis=1)])

    @cached_property
    def universe(self) -> Universe:
        categories = _categories(self.organism)
        measured = Universe.measured(self.genes.tolist(), categories, None)
        return measured.with_promoters(self.promoters, categories, None)

    def terms(self, trials: Trials) -> list[pd.DataFrame]:
        """The terms with q <= LEVEL and the data set of each: with the promoters, and without."""
        lists = sparse.csr_array(trials.reshape(-1, len(self.genes))).astype(np.int32)
        trial, rule = np.repeat(np.arange(len(trials)), trials.shape[1]), ClusterRule(cutoff="fdr", fdr=LEVEL)
        universes = (self.universe, Universe(self.universe.genes, self.universe.members))
        found = (enriched_terms(lists, universe, rule, trial) for universe in universes)
        return [terms.assign(trial=trial[terms["list"]]) for terms in found]
