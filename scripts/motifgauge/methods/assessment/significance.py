"""q-values for Jakt's test, which allow for the whole search and for the make-up of each set."""

import logging
from dataclasses import replace

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.hypergeometric import log10_upper_tail
from motifgauge.core.promoters import Promoters
from motifgauge.methods.assessment.samples import Assessment, Samples
from motifgauge.methods.significance.make_up import describe_make_up
from motifgauge.methods.significance.matching import Confounders, Match
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.methods.significance.nested_tail import log10_nested_tail, log10_union_bound

log = logging.getLogger(__name__)

# Pairs are worked out in full if their q-value could be this small, or if they are among the very best.
_EXACT_UP_TO_Q, _ALWAYS_EXACT = 0.1, 20
# Weights are summed as whole numbers, so that the order of summing changes nothing.
_WEIGHT_STEPS = 4096


def best_with_q_values(assessment: Assessment, promoters: Promoters | None) -> pd.DataFrame:
    """`assessment.best()` with `q_value` and, given the population's promoters, the make-up of each set."""
    confounders = None if promoters is None else Confounders.of(promoters.subset(assessment.scores.index))
    pairs = assessment.best()
    q = assessment_q_values(assessment, confounders)
    pairs.insert(pairs.columns.get_loc("log10_p") + 1, "q_value", q.ravel())
    if confounders is None:
        log.warning(
            "Without --promoters the q-values allow for the number of tests only, and not for GC content, "
            "promoter length or genes that share a promoter."
        )
        return pairs
    contrasts = zip(assessment.sets, assessment.membership, ~assessment.membership, strict=True)
    make_up = describe_make_up(confounders, assessment.scores.index, contrasts).set_index("set")
    return pairs.join(make_up.loc[pairs["set"]].set_axis(pairs.index))


def assessment_q_values(assessment: Assessment, confounders: Confounders | None) -> Floats:
    """Motifs by sets. `confounders` is of the population's promoters; without it, all genes are alike.

    Each set is tested again against its matched background, as a smaller population of as many genes as
    the two are worth. No pair counts as better than its raw p-value.
    """
    raw = assessment.log10_p.min(axis=2, initial=0)
    hopeful = _hopeful(raw)
    motifs, sets = np.flatnonzero(hopeful.any(axis=1)), np.flatnonzero(hopeful.any(axis=0))
    if not len(sets):
        return np.ones(raw.shape)
    matches = [_match(members, confounders) for members in assessment.membership[sets]]
    samples = replace(assessment.samples, entry=assessment.samples.entry[motifs])
    hits, sizes, marked, population = _matched_counts(samples, matches)

    rows, columns = np.nonzero(hopeful[np.ix_(motifs, sets)])
    pairs, sizes = (motifs[rows], sets[columns]), sizes[rows, columns]
    tails = log10_upper_tail(hits[rows, columns], sizes, marked[columns, None], population[columns, None])
    best = tails.min(axis=1)
    corrected = log10_union_bound(best, sizes)
    still_hopeful = _hopeful(np.maximum(best, raw[pairs]), raw.size)
    for column in np.unique(columns[still_hopeful]):
        exact = still_hopeful & (columns == column)
        corrected[exact] = log10_nested_tail(best[exact], sizes[exact], marked[column], population[column])

    log10_p = np.zeros(raw.shape)
    log10_p[pairs] = np.maximum(corrected, raw[pairs])
    return q_values(log10_p)


def _hopeful(least_log10_p: Floats, tests: int | None = None) -> Mask:
    last_of_best = np.sort(least_log10_p, axis=None)[:_ALWAYS_EXACT].max(initial=-np.inf)
    return (q_values(least_log10_p, tests) <= _EXACT_UP_TO_Q) | (least_log10_p <= last_of_best)


def _match(members: Mask, confounders: Confounders | None) -> Match:
    return confounders.match(members, ~members) if confounders else Match.unweighted(members, ~members)


def _matched_counts(samples: Samples, matches: list[Match]) -> tuple[Integers, Integers, Integers, Integers]:
    """Hits and genes in sample (motifs by sets by sizes), and each set's size and population."""
    weights = np.array([match.foreground for match in matches] + [match.background for match in matches])
    worth = np.rint(weights.sum(axis=1)).astype(np.int64)
    steps = np.rint(weights * _WEIGHT_STEPS / weights.max(axis=1, keepdims=True, initial=1e-300))
    genes_per_step = worth / np.maximum(steps.sum(axis=1), 1)
    in_sample = np.rint(samples.weighted_hits(steps) * genes_per_step[:, None]).astype(np.int64)
    (hits, others), (marked, unmarked) = np.split(in_sample, 2, axis=1), np.split(worth, 2)
    return hits, hits + others, marked, marked + unmarked
