"""The whole refinement: every stage's figures, and whether the refined motif replaces the original."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.errors import InputError
from motifgauge.methods.assessment.samples import assess
from motifgauge.methods.assessment.significance import assessment_q_values
from motifgauge.methods.motifs.alignment import most_similar_alignment, similarity
from motifgauge.methods.refinement.cross_validation import assign_folds, held_out_scores
from motifgauge.methods.refinement.nearby import NearbySearch
from motifgauge.methods.refinement.stages import STAGES, Refiner
from motifgauge.methods.scanning.scanner import state_background
from motifgauge.methods.significance.matching import Confounders
from motifgauge.settings import DEFAULT_SEED
from motifgauge.settings.refine_motif import RefinementRule

log = logging.getLogger(__name__)

_FEWEST_GENES = 5
_LEAST_GAIN, _HIGHEST_LOG10_P = 1, -3
_RELATED = 0.6


@dataclass(frozen=True, eq=False)
class Refinement:
    """`stages` has a row for each of `motifs`, of which the last is returned; `samples` has every size."""

    stages: pd.DataFrame
    samples: pd.DataFrame
    motifs: list[Motif]

    @property
    def motif(self) -> Motif:
        return self.motifs[-1]


def refine_motif(
    motif: Motif,
    population: Promoters,
    genes: Sequence[str],
    rule: RefinementRule = RefinementRule(),
    *,
    background: Sequence[float] = (),
    seed: int = DEFAULT_SEED,
    threads: int = 1,
) -> Refinement:
    """Refines `motif` on `genes`, which are some of the population. `background` is of A, C, G and T."""
    members, gene_set = population.genes.isin(genes), GeneSets({"set": genes})
    if min(members.sum(), (~members).sum()) < _FEWEST_GENES:
        raise InputError(
            f"The set has {members.sum():,} of the population's {len(population):,} genes; "
            f"refinement needs at least {_FEWEST_GENES} inside it and as many outside."
        )
    shares, confounders = state_background(population, background), Confounders.of(population)
    refiner = Refiner(motif, population, shares, rule, NearbySearch.of(population, shares))
    trials = refiner.run(members)
    folds = assign_folds(members, confounders.shared, rule.folds, seed)
    unseen = held_out_scores(refiner, members, folds, threads)
    unseen[:, 0] = trials[0].scores  # the original was built from none of these genes

    def corrected_log10_p(scores: Floats) -> float:
        assessment = assess(pd.DataFrame({"motif": scores}, population.genes), gene_set, rule.sample_sizes)
        return float(np.log10(assessment_q_values(assessment, confounders).item()))

    held_out = np.array([corrected_log10_p(scores) for scores in unseen.T])
    improved = held_out <= min(held_out[0] - _LEAST_GAIN, _HIGHEST_LOG10_P)
    rows = [*range(len(STAGES) - 1), len(STAGES) - 1 if improved[-1] else 0]
    names = [*STAGES[:-1], "returned"]
    motifs = [_as_version_of(motif, trials[row].motif, STAGES[row]) for row in rows]
    scores = pd.DataFrame({name: trials[row].scores for name, row in zip(names, rows, strict=True)})
    assessment = assess(scores.set_axis(population.genes), gene_set, rule.sample_sizes)
    stages, samples = (_by_stage(table) for table in (assessment.best(), assessment.table()))
    stages.insert(1, "consensus", [version.consensus for version in motifs])
    stages.insert(2, "log10_p", stages.pop("log10_p"))
    stages.insert(3, "held_out_log10_p", held_out[rows])
    stages.insert(4, "improved", improved[rows])
    stages["similarity"] = [round(similarity(motif, m, most_similar_alignment(motif, m)), 3) for m in motifs]
    stages["offset"] = [most_similar_alignment(motif, version).offset for version in motifs]
    _report(stages, held_out[-1])
    return Refinement(stages, samples, motifs)


def _as_version_of(original: Motif, motif: Motif, stage: str) -> Motif:
    """On the original's strand, and named after it."""
    if motif is original:
        return original
    oriented = most_similar_alignment(original, motif).orient(motif)
    return replace(oriented, id=f"{original.id}_{stage}", name=original.name)


def _by_stage(table: pd.DataFrame) -> pd.DataFrame:
    return table.drop(columns="set").rename(columns={"motif": "stage"}).astype({"stage": str})


def _report(stages: pd.DataFrame, refined_log10_p: float) -> None:
    original, returned = stages.iloc[0], stages.iloc[-1]
    figures = f"{refined_log10_p:.1f}, against {original['held_out_log10_p']:.1f} for {original['consensus']}"
    if not returned["improved"]:
        log.info(
            "Refinement does not help, and the original is returned: the refined motif has a held-out "
            f"log10 p of {figures}."
        )
        return
    log.info(f"Refinement helps: {returned['consensus']} has a held-out log10 p of {figures}.")
    if returned["similarity"] < _RELATED:
        log.warning(
            f"The result is unlike the original (similarity {returned['similarity']:.2f}): "
            "it is probably another factor's motif that lies near the original's matches."
        )
