"""95% confidence intervals that hold for rare events, and for none at all."""

from typing import NamedTuple

from scipy.special import betaincinv, gammaincinv

from motifgauge.core.arrays import Integers

_TAIL = 0.025


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share_interval(hits: int, trials: int) -> Estimate:
    """Clopper and Pearson's exact interval."""
    low = betaincinv(hits, trials - hits + 1, _TAIL) if hits else 0.0
    high = betaincinv(hits + 1, trials - hits, 1 - _TAIL) if hits < trials else 1.0
    return Estimate(hits / trials, low, high)


def mean_count_interval(counts: Integers) -> Estimate:
    """The exact Poisson interval, widened as far as the counts come in clumps."""
    mean = counts.mean()
    clump = max(1.0, counts.var(ddof=1) / mean) if mean and len(counts) > 1 else 1.0
    events, scale = counts.sum() / clump, clump / len(counts)
    low = gammaincinv(events, _TAIL) if events else 0.0
    return Estimate(mean, low * scale, gammaincinv(events + 1, 1 - _TAIL) * scale)
