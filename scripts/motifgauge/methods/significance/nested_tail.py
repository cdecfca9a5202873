"""The exact p-value of the best of several nested samples."""

import numpy as np
from scipy.special import gammaln

from motifgauge.core.arrays import Floats, Integers

# Below this the recursion would underflow, and the union bound is as good.
_LEAST_EXACT_LOG10_P = -200
_CELLS_AT_ONCE = 1 << 16


def log10_union_bound(best_log10_p: Floats, samples: Integers) -> Floats:
    """The best p-value times the number of samples that differ."""
    distinct = 1 + np.count_nonzero(np.diff(samples), axis=1)
    return np.minimum(best_log10_p + np.log10(distinct), 0)


def log10_nested_tail(best_log10_p: Floats, samples: Integers, marked: int, population: int) -> Floats:
    """The chance that, with the marked genes placed at random, some sample's tail is as small as the best.

    `samples` is tests by ascending sample sizes; ties may make some of them equal.
    """
    log10_p = log10_union_bound(best_log10_p, samples)
    exact = np.flatnonzero((best_log10_p > _LEAST_EXACT_LOG10_P) & (best_log10_p < 0))
    hits = np.arange(min(marked, samples.max(initial=0)) + 1)
    log_factorials = gammaln(np.arange(population + 1) + 1.0)
    at_once = _CELLS_AT_ONCE // (samples.shape[1] * len(hits)) + 1
    for start in range(0, len(exact), at_once):
        tests = exact[start : start + at_once]
        chances = _crossing_chances(10 ** best_log10_p[tests], samples[tests], hits, marked, log_factorials)
        log10_p[tests] = np.log10(np.clip(chances, 10 ** best_log10_p[tests], 1))
    return log10_p


def _crossing_chances(
    best_p: Floats, samples: Integers, hits: Integers, marked: int, log_factorials: Floats
) -> Floats:
    """Follows the number of hits from sample to sample, setting aside the paths that have crossed.

    Were each gene marked independently, a step would be a convolution with a binomial. `rest` turns such
    chances into those given that exactly `marked` genes are.
    """
    population = len(log_factorials) - 1
    rate = marked / population

    def binomial(successes: Integers, genes: Integers) -> Floats:
        failures = genes - successes
        log_ways = log_factorials[genes] - log_factorials[successes] - log_factorials[np.abs(failures)]
        log_chance = log_ways + successes * np.log(rate) + failures * np.log1p(-rate)
        return np.exp(np.where(failures < 0, -np.inf, log_chance))

    sizes = samples[..., None]
    steps = binomial(hits, np.diff(sizes, axis=1, prepend=0))
    rest = binomial(marked - hits, population - sizes) / binomial(np.array(marked), np.array(population))
    tails = (binomial(hits, sizes) * rest)[..., ::-1].cumsum(axis=2)
    limits = (tails > best_p[:, None, None] * (1 + 1e-7)).sum(axis=2)

    crossed = np.zeros(steps.shape)
    for test, test_limits in enumerate(limits.tolist()):
        paths = np.ones(1)
        for sample, limit in enumerate(test_limits):
            paths = np.convolve(paths, steps[test, sample])[: len(hits)]
            crossed[test, sample, limit:] = paths[limit:]
            paths = paths[: max(limit, 1)]
    return (crossed * rest).sum(axis=(1, 2))
