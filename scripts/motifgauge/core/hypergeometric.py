"""The one hypergeometric tail, in logarithms because real tails underflow."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaln

from motifgauge.core.arrays import Floats

SMALLEST_LOG10_P = -300


def log10_upper_tail(hits: ArrayLike, sample: ArrayLike, marked: ArrayLike, population: ArrayLike) -> Floats:
    """log10 P(X >= hits) for a sample from a population of which some are marked. Arguments broadcast."""
    given = np.broadcast_arrays(*(np.asarray(a, np.float64) for a in (hits, sample, marked, population)))
    x, n, k, total = (array.ravel() for array in given)
    result = np.where(x > np.minimum(n, k), -np.inf, 0.0)
    uncertain = (x > np.maximum(0, n + k - total)) & (x <= np.minimum(n, k))
    above_mean = x * total > n * k
    high, low = uncertain & above_mean, uncertain & ~above_mean
    result[high] = _log_tail_past_mean(x[high], n[high], k[high], total[high])
    # Below the mean, the complement is the unmarked members' tail past theirs.
    complement = _log_tail_past_mean((n - x + 1)[low], n[low], (total - k)[low], total[low])
    result[low] = np.log1p(-np.exp(complement))
    return (np.minimum(result, 0) / np.log(10)).reshape(given[0].shape)


def log10_probability(hits: ArrayLike, sample: ArrayLike, marked: ArrayLike, population: ArrayLike) -> Floats:
    """log10 P(X = hits). The tail is never smaller, so this cheaply rules out most tests."""
    x, n, k, total = (np.asarray(a, np.float64) for a in (hits, sample, marked, population))
    return (_log_choose(k, x) + _log_choose(total - k, n - x) - _log_choose(total, n)) / np.log(10)


def p_value(log10_p: ArrayLike) -> Floats:
    """For tables: never zero, however small its logarithm."""
    return np.power(10.0, np.maximum(log10_p, SMALLEST_LOG10_P))


def _log_choose(n: Floats, k: Floats) -> Floats:
    return gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1)


def _log_tail_past_mean(x: Floats, n: Floats, k: Floats, total: Floats) -> Floats:
    """Past the mean the terms shrink, so they are summed relative to the first until they no longer count."""
    first = log10_probability(x, n, k, total) * np.log(10)
    sums, term, active = np.ones(len(x)), np.ones_like(x), np.arange(len(x))
    factors = np.array([k - x, n - x, x + 1, total - k - n + x + 1])
    step = 0
    while len(active):
        marked_left, sample_left, drawn, unmarked_left = factors
        added = np.zeros(len(active))
        for _ in range(8):
            term *= (marked_left - step) * (sample_left - step) / ((drawn + step) * (unmarked_left + step))
            added += term
            step += 1
        sums[active] += added
        going = term > 1e-13
        active, term, factors = active[going], term[going], factors.compress(going, axis=1)
    return first + np.log(sums)
