"""Permute the cluster labels, then assess every motif in every cluster again."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.promoters import Promoters
from motifgauge.methods.assessment.samples import Assessment
from motifgauge.methods.assessment.significance import assessment_q_values
from motifgauge.methods.controls.trials import Control
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.settings.assess_motifs import AssessmentRule

_CELLS_AT_ONCE = 5_000_000


def assessment_control(real: Assessment, promoters: Promoters | None, rule: AssessmentRule) -> Control:
    """The genes keep their scores and the sets their sizes and overlaps."""
    sets, population = real.membership.shape
    confounders = None if promoters is None else Confounders.of(promoters.subset(real.scores.index))

    def judge(membership: Mask, hits: Integers, log10_p: Floats) -> tuple[int, int, float]:
        best = log10_p.min(axis=2, initial=0)
        passed = 10**best < rule.max_p
        significant = 0
        # The full q-values are costly, and never below these.
        if passed.any() and q_values(best[passed], best.size).min() <= rule.max_q:
            shuffled = replace(real, membership=membership, hits=hits, log10_p=log10_p)
            significant = (passed & (assessment_q_values(shuffled, confounders) <= rule.max_q)).sum()
        return passed.sum(), significant, best.min(initial=0)

    def run(rng: Generator, trials: int) -> Floats:
        membership = np.concatenate([real.membership[:, rng.permutation(population)] for _ in range(trials)])
        hits = real.samples.hits(membership)
        log10_p = real.samples.log10_p(hits, membership.sum(axis=1))
        parts = (slice(trial * sets, (trial + 1) * sets) for trial in range(trials))
        return np.array([judge(membership[part], hits[:, part], log10_p[:, part]) for part in parts])

    at_once = int(np.clip(_CELLS_AT_ONCE // (max(real.hits.size, real.membership.size) + 1), 1, 100))
    return Control("pairs of a motif and a set", rule.max_p, rule.max_q, at_once, run)
