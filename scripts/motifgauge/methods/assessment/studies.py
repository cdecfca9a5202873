"""Jakt's test on a study, with scores from this scanner or from any other."""

import logging
from collections.abc import Sequence

import pandas as pd
from numpy.typing import ArrayLike

from motifgauge.core.gene_names import GeneNames, match_genes
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.errors import examples
from motifgauge.methods.assessment.population import choose_population, with_merged
from motifgauge.methods.assessment.samples import Assessment, assess
from motifgauge.settings.assess_motifs import AssessmentRule

log = logging.getLogger(__name__)


def assess_motifs(
    study: Study,
    motifs: Sequence[Motif],
    rule: AssessmentRule = AssessmentRule(),
    *,
    background: ArrayLike | None = None,
    threads: int = 1,
) -> Assessment:
    """By each gene's best site. Without a `background`, it is counted from the population."""
    # numba is slow to load, and given scores need none.
    from motifgauge.methods.scanning.scanner import best_scores

    population = study.promoters.subset(choose_population(study, rule.population))
    return _assess(study, best_scores(motifs, population, background, threads=threads), rule)


def assess_scores(study: Study, scores: pd.DataFrame, rule: AssessmentRule) -> Assessment:
    """`scores` is genes by motifs, under the promoters' names; a gene that it lacks has no score."""
    return _assess(study, scores.reindex(choose_population(study, rule.population)), rule)


def _assess(study: Study, scores: pd.DataFrame, rule: AssessmentRule) -> Assessment:
    sets = with_merged(study.searched_sets, rule.merge)
    if empty := [name for name, genes in sets.items() if not genes]:
        log.warning(f"These sets have no gene in the population: {examples(empty, 10)}.")
    if whole := [name for name, genes in sets.items() if len(genes) == len(scores) > 0]:
        log.warning(f"The set {whole[0]} is the whole population, so nothing can be enriched in it.")
    if unscored := scores.index[scores.isna().all(axis=1)].tolist() if scores.shape[1] else []:
        log.info(f"{len(unscored):,} genes have no score, and are in no sample: {examples(unscored)}.")
    return assess(scores, sets, rule.sample_sizes)


def attach_scores(
    scores: pd.DataFrame, only_hits: bool, promoters: Promoters | None, links: GeneNames | None
) -> tuple[pd.DataFrame, Promoters]:
    """Another scanner's scores under the promoters' names, and the promoters that were scanned.

    Without promoters, empty ones stand for the scored genes.
    """
    if promoters is None:
        if only_hits:
            log.warning(
                "The scores list sites, so genes without any site are missing from the population. "
                "Give --promoters to count them."
            )
        return scores, Promoters.from_sequences(dict.fromkeys(scores.index.tolist(), ""))
    found = match_genes(
        scores.index.tolist(), promoters.names, links, source="the scores", target="the promoters"
    )
    scores = scores.loc[list(found)].rename(index=found)
    scores = scores[~scores.index.duplicated()]
    return scores, promoters if only_hits else promoters.subset(scores.index)
