"""What an assessment says of each motif and set: the best sample size, its genes, and the kind of match."""

import logging
from collections.abc import Mapping

import numpy as np
import pandas as pd

from motifgauge.core.promoters import Promoters
from motifgauge.methods.assessment.samples import Assessment
from motifgauge.methods.assessment.significance import best_with_q_values
from motifgauge.settings.assess_motifs import AssessmentRule

log = logging.getLogger(__name__)


def summarise(
    assessment: Assessment,
    promoters: Promoters | None = None,
    rule: AssessmentRule = AssessmentRule(),
    names: Mapping[str, str] | None = None,
) -> pd.DataFrame:
    """One row a motif and set, the best first. `names` gives each motif's factor.

    A match is `strong` if it passes in the smallest quarter of the sample sizes, and else `weak`.
    """
    pairs = best_with_q_values(assessment, promoters)
    guide, small = np.log10(max(rule.max_p, 1e-300)), max(1, len(assessment.samples.sizes) // 4)
    matches = (pairs["log10_p"] < guide) & (pairs["q_value"] <= rule.max_q)
    early = assessment.log10_p[:, :, :small].min(axis=2).ravel() < guide
    kinds = pd.Categorical.from_codes(matches * (1 + early), ["none", "weak", "strong"])
    pairs.insert(pairs.columns.get_loc("q_value") + 1, "match", kinds)
    factors = np.array([(names or {}).get(motif, "") for motif in assessment.scores.columns], object)
    pairs.insert(1, "name", pd.array(factors.repeat(len(assessment.sets)), str))
    pairs["genes"] = pd.array(_genes_behind(assessment), str)
    summary = pairs.sort_values(["q_value", "log10_p"], kind="stable", ignore_index=True)
    _report(summary, assessment, rule)
    return summary


def matches_of(summary: pd.DataFrame) -> pd.DataFrame:
    return summary[summary["match"] != "none"]


def _genes_behind(assessment: Assessment) -> list[str]:
    """For each motif and set, the set's genes in its best sample, from the best score down."""
    genes, scores = assessment.scores.index.to_numpy(object), assessment.scores.to_numpy()
    entry, best = assessment.samples.entry, assessment.log10_p.argmin(axis=2)
    texts = []
    for motif in range(len(entry)):
        sampled = np.flatnonzero(entry[motif] < len(assessment.samples.sizes))
        sampled = sampled[np.argsort(-scores[sampled, motif], kind="stable")]
        behind = assessment.membership[:, sampled] & (entry[motif, sampled] <= best[motif, :, None])
        listed, ends = genes[sampled[behind.nonzero()[1]]].tolist(), behind.sum(axis=1).cumsum().tolist()
        texts += [", ".join(listed[first:end]) for first, end in zip([0, *ends], ends, strict=False)]
    return texts


def _report(summary: pd.DataFrame, assessment: Assessment, rule: AssessmentRule) -> None:
    matches = matches_of(summary)
    if summary.empty:
        log.info(f"Nothing to assess: there is no {'motif' if len(assessment.sets) else 'gene set'}.")
    elif matches.empty:
        log.info(
            f"No motif matches a set with p < {rule.max_p:g} (--max-p) and q <= {rule.max_q:g} (--max-q)."
        )
    else:
        best = matches.iloc[0]
        log.info(
            f"{matches['motif'].nunique():,} of {len(assessment.hits):,} motifs match "
            f"{matches['set'].nunique():,} of {len(assessment.sets):,} sets; the best is "
            f"{best['name'] or best['motif']} in set {best['set']} (q = {best['q_value']:.2g})."
        )
