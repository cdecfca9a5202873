"""With this many genes and this motif, how often would each method have found it?"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.random import Generator

from motifgauge.core.arrays import Floats32, Integers
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Promoters
from motifgauge.errors import InputError
from motifgauge.methods.assessment.samples import assess
from motifgauge.methods.assessment.significance import assessment_q_values
from motifgauge.methods.scanning.scanner import best_scores, count_background
from motifgauge.methods.significance.intervals import share_interval
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.simulation import planting
from motifgauge.methods.simulation.dna import Dna
from motifgauge.methods.words.counts import WordCounts
from motifgauge.methods.words.search import best_words, significant_words
from motifgauge.settings import DEFAULT_SEED
from motifgauge.settings.assess_motifs import AssessmentRule
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.select_genes import SelectionRule
from motifgauge.settings.simulate import Design, PowerRule

log = logging.getLogger(__name__)

METHODS = ("enrich-words", "enrich-words --relaxed", "assess-motifs")

_MOST_GENES = 6000
_SITES_IN_A_TRUE_WORD = 0.25


@dataclass(frozen=True, eq=False)
class _Twins:
    """Each promoter as it is and, `genes` rows later, with a site planted; counted and scored only once."""

    genes: int
    counts: WordCounts
    confounders: Confounders
    scores: Floats32
    plain_confounders: Confounders
    names: pd.Index

    @classmethod
    def of(cls, plain: Promoters, motif: Motif, rng: Generator) -> Self:
        dna = Dna.of(plain)
        planting.plant(dna, [planting.Regulon(motif, np.arange(len(plain)))], rng)
        versions = [version.sequence(gene) for version in (plain, dna.promoters()) for gene in plain.genes]
        both = Promoters.from_sequences({str(row): sequence for row, sequence in enumerate(versions)})
        return cls(
            genes=len(plain),
            counts=WordCounts.of(both, WordRule().word_length),
            confounders=Confounders.of(both),
            scores=best_scores([motif], both, count_background(plain)).to_numpy(),
            plain_confounders=Confounders.of(plain),
            names=plain.genes,
        )

    def trial(self, size: int, carriers: int, rng: Generator) -> list[bool]:
        """Whether each of the methods finds the motif in a random set."""
        drawn = rng.permutation(self.genes)
        rows = np.arange(self.genes)
        rows[drawn[:carriers]] += self.genes
        foreground, background = np.zeros((2, 2 * self.genes), bool)
        foreground[rows[drawn[:size]]] = background[drawn[size:][: SelectionRule().background_size]] = True
        limits = AssessmentRule()
        found = []
        for rule in (WordRule(), WordRule(relaxed=True)):
            words = best_words(self.counts, foreground, background, rule)
            words = significant_words(
                words, self.counts, self.confounders, foreground, background, limits.max_q
            )
            found.append(self._any_planted([word.code for word in words], drawn[:carriers]))
        test = assess(
            pd.DataFrame(self.scores[rows], self.names), GeneSets({"set": self.names[drawn[:size]]})
        )
        passed = 10 ** test.log10_p.min() < limits.max_p
        return [*found, passed and assessment_q_values(test, self.plain_confounders).item() <= limits.max_q]

    def _any_planted(self, codes: list[int], carriers: Integers) -> bool:
        """A word is the motif's if planting added it to a good share of the carriers."""
        by_gene = self.counts.by_word[codes].toarray()
        added = (by_gene[:, carriers + self.genes] > by_gene[:, carriers]).sum(axis=1)
        return bool((added > _SITES_IN_A_TRUE_WORD * len(carriers)).any())


def power_curve(
    design: Design,
    rule: PowerRule = PowerRule(),
    motif: Motif | None = None,
    promoters: Promoters | None = None,
    seed: int = DEFAULT_SEED,
    threads: int = 1,
    advance: Callable[[int], object] = int,
) -> pd.DataFrame:
    """A row for each method and number of genes, of which the share `design.carriers` has a site.

    The word search must find a word of the motif; the assessment is told the motif. Both run at their
    defaults and need q <= 0.05. `advance` is told of each trial finished, over all sizes.
    """
    for_dna, for_sites = np.random.default_rng(seed).spawn(2)
    dna = Dna.synthetic(design, for_dna) if promoters is None else Dna.of(promoters)
    motif = planting.direct_motif(design, motif)
    usable = dna.template.genes[np.sort(for_sites.permutation(dna.rows_with_room(motif.width))[:_MOST_GENES])]
    sizes = sorted({*rule.set_sizes, design.direct_targets} - {0})
    if not sizes or 2 * sizes[-1] > len(usable):
        raise InputError(
            f"A set needs 1 to {len(usable) // 2:,} genes, half of the promoters in use; "
            "change --set-sizes or --direct-targets."
        )
    twins = _Twins.of(dna.promoters().subset(usable), motif, for_sites)

    def at_all_sizes(trial: int) -> list[list[bool]]:
        return [
            twins.trial(size, round(design.carriers * size), np.random.default_rng([seed, size, trial]))
            for size in sizes
        ]

    found = np.zeros((len(sizes), len(METHODS)), int)
    for outcome in map_in_threads(at_all_sizes, range(rule.trials), threads):
        found += outcome
        advance(1)
    rows = [
        (method, size, round(design.carriers * size), rule.trials, hits, *share_interval(hits, rule.trials))
        for method, column in zip(METHODS, found.T.tolist(), strict=True)
        for size, hits in zip(sizes, column, strict=True)
    ]
    columns = ["method", "genes", "carriers", "trials", "found", "power", "power_low", "power_high"]
    curve = pd.DataFrame(rows, columns=columns)
    if len(asked := curve[curve["genes"] == design.direct_targets]):
        shares = ", ".join(f"{row.power:.0%} by {row.method}" for row in asked.itertuples())
        log.info(
            f"Simulated: with {design.direct_targets:,} genes, of which {design.carriers:.0%} carry "
            f"{motif.consensus}, it is found {shares}."
        )
    return curve
