"""The test of one response against every motif: a weighted sum of exponential scores."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import log_ndtr

from motifgauge.core.arrays import Floats
from motifgauge.methods.factors.library import ScoredLibrary

_WEIGHT_LEVELS = 128
_SADDLEPOINT_ODDS = np.geomspace(1e-4, 1e5, 400)


@dataclass(frozen=True, eq=False)
class NullTail:
    """The upper tail of a weighted sum of centred exponentials, tabulated by saddlepoint approximation."""

    sums: Floats
    log_p: Floats

    @classmethod
    def of(cls, weights: Floats) -> Self:
        """The weights' squares add up to 1, and some weight is positive."""
        # Thousands of weights are nearly equal, and are summed as one.
        levels = np.rint((weights - weights.min()) / np.abs(weights).max() * _WEIGHT_LEVELS).astype(np.intp)
        counts = np.bincount(levels)
        sizes = np.sqrt(np.bincount(levels, weights**2)[counts > 0] / counts[counts > 0])
        values, counts = np.copysign(sizes, np.bincount(levels, weights)[counts > 0]), counts[counts > 0]

        points = _SADDLEPOINT_ODDS / (1 + _SADDLEPOINT_ODDS) / values.max()
        products = np.outer(points, values)
        cumulant = (-np.log1p(-products) - products) @ counts
        sums = (values * products / (1 - products)) @ counts
        curvature = (values / (1 - products)) ** 2 @ counts
        root = np.sqrt(2 * (points * sums - cumulant))
        return cls(sums, log_ndtr(-root - np.log(points * np.sqrt(curvature) / root) / root))

    def __call__(self, sums: Floats) -> Floats:
        """Natural logarithms of p. A sum that is not above its mean gets p = 1."""
        return np.interp(sums, self.sums, self.log_p, left=0)


@dataclass(frozen=True, eq=False)
class Association:
    """Each motif's z-score for one response, and the tail that turns it into a p-value."""

    z: Floats
    tail: NullTail

    @classmethod
    def of(cls, weights: Floats, library: ScoredLibrary) -> Self:
        first, second = library.shared.first, library.shared.second
        longer = np.maximum(library.lengths[first], library.lengths[second])
        # Divergent genes share the bases nearest their starts, which count most: hence the root.
        overlaps = np.sqrt(np.minimum(library.shared.bases / np.maximum(longer, 1), 1))

        # Shared sequence counts once, for the gene with the greater weight.
        lost = np.zeros(len(weights))
        np.maximum.at(lost, np.where(weights[first] < weights[second], first, second), overlaps)
        contrast = weights * (1 - lost)
        contrast -= library.trends @ contrast @ library.trends
        size = np.linalg.norm(contrast)
        if size <= 1e-9 * weights.max():
            return cls(np.zeros(len(library.motifs)), NullTail.of(np.ones(1)))
        contrast /= size
        # What is left of two such genes still rises and falls together.
        variance = 1 + 2 * max(float(overlaps @ (contrast[first] * contrast[second])), 0)
        return cls(library.scores @ contrast.astype(np.float32) / np.sqrt(variance), NullTail.of(contrast))
