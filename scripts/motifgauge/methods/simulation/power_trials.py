"""One trial of the power curve: a random set, some of it with planted sites, put to each method."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats32, Integers, Numbers
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.methods.assessment.samples import assess
from motifgauge.methods.assessment.significance import assessment_q_values
from motifgauge.methods.discovery.discover import ranked_findings
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.responses import FEWEST_GENES, Response
from motifgauge.methods.discovery.universe import Universe
from motifgauge.methods.scanning.scanner import best_scores, count_background
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.words.counts import WordCounts
from motifgauge.methods.words.search import best_words, significant_words
from motifgauge.settings import SIGNIFICANT_Q
from motifgauge.settings.assess_motifs import AssessmentRule
from motifgauge.settings.discover_motifs import DiscoveryRule
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.select_genes import SelectionRule

_CARRIERS_OF_A_TRUE_FINDING = 0.25


class Draw(NamedTuple):
    """Rows of the promoters, in random order. The `carriers` are the `members` that have a site."""

    members: Integers
    carriers: Integers
    others: Integers

    def twin_rows(self) -> Integers:
        """Each gene's row, where all plain promoters are followed by all planted ones."""
        rows = np.arange(len(self.members) + len(self.others))
        rows[self.carriers] += len(rows)
        return rows

    def explains(self, plain: Numbers, planted: Numbers) -> bool:
        """From a finding's matches by gene: it is the motif's if planting added it to enough carriers."""
        return bool((planted > plain)[self.carriers].sum() > _CARRIERS_OF_A_TRUE_FINDING * len(self.carriers))


@dataclass(frozen=True, eq=False)
class WordTrials:
    """Each promoter is counted only once as it is, and once with a site."""

    counts: WordCounts
    confounders: Confounders

    @classmethod
    def of(cls, plain: Promoters, planted: Promoters) -> Self:
        versions = [version.sequence(gene) for version in (plain, planted) for gene in plain.genes]
        twins = Promoters.from_sequences({str(row): sequence for row, sequence in enumerate(versions)})
        return cls(WordCounts.of(twins, WordRule().word_length), Confounders.of(twins))

    def finds(self, draw: Draw, rule: WordRule) -> bool:
        rows = draw.twin_rows()
        foreground, background = np.zeros((2, 2 * len(rows)), bool)
        foreground[rows[draw.members]] = background[draw.others[: SelectionRule().background_size]] = True
        words = best_words(self.counts, foreground, background, rule)
        words = significant_words(words, self.counts, self.confounders, foreground, background, SIGNIFICANT_Q)
        by_gene = self.counts.by_word[[word.code for word in words]].toarray()
        return any(draw.explains(*np.split(counts, 2)) for counts in by_gene)


@dataclass(frozen=True, eq=False)
class AssessmentTrials:
    genes: pd.Index
    scores: Floats32
    confounders: Confounders

    @classmethod
    def of(cls, plain: Promoters, planted: Promoters, motif: Motif) -> Self:
        background = count_background(plain)
        scores = [best_scores([motif], version, background) for version in (plain, planted)]
        return cls(plain.genes, np.concatenate(scores), Confounders.of(plain))

    def finds(self, draw: Draw) -> bool:
        scores, rule = pd.DataFrame(self.scores[draw.twin_rows()], self.genes), AssessmentRule()
        test = assess(scores, GeneSets({"set": self.genes[draw.members]}))
        passed = 10 ** test.log10_p.min() < rule.max_p
        return passed and assessment_q_values(test, self.confounders).item() <= rule.max_q


@dataclass(frozen=True, eq=False)
class DiscoveryTrials:
    """A site hardly changes a promoter's make-up, so all trials use that of the `plain` promoters."""

    plain: Universe
    planted: Promoters

    def finds(self, draw: Draw) -> bool:
        if len(draw.members) < FEWEST_GENES:
            return False
        plain = self.plain.promoters
        carries = np.repeat(draw.twin_rows() >= len(plain), np.diff(plain.offsets))
        index = PatternIndex(replace(plain, bases=np.where(carries, self.planted.bases, plain.bases)))
        response = Response.of("set", "", plain.genes[draw.members], len(draw.members), ranked=False)
        return any(
            draw.explains(self.plain.index.counts(entry.finding.pattern), index.counts(entry.finding.pattern))
            for entry in ranked_findings(replace(self.plain, index=index), [response], DiscoveryRule())
            if entry.q_value <= SIGNIFICANT_Q
        )
