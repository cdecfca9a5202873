"""Where sites may lie: a few profiles over the distance from the start site, for the data to weigh."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from motifgauge.core.alphabet import UNKNOWN
from motifgauge.core.arrays import Floats32
from motifgauge.core.promoters import Promoters

ZONE = 16
"""Bases that share one weight."""

_NEAREST_PEAK = 100
_MOST_PEAKS = 7
_LOG_SPREAD = 0.55
_FLOOR = 0.15
_FLAT_PRIOR = 0.15


@dataclass(frozen=True, eq=False)
class Profiles:
    """`weights` is zones by profiles, with mean 1. The first is flat; the rest are log-normal peaks."""

    weights: Floats32
    priors: Floats32

    @classmethod
    def of(cls, promoters: Promoters, *, peaked: bool = True) -> Self:
        reach = np.maximum(np.abs(promoters.anchors), np.abs(promoters.lengths - promoters.anchors))
        distances = (np.arange(reach.max() // ZONE + 1) + 0.5) * ZONE
        usual_reach = max(np.quantile(reach, 0.9), ZONE)
        farthest_peak = 0.6 * usual_reach
        if not peaked or farthest_peak < _NEAREST_PEAK:
            return cls(np.ones((len(distances), 1), np.float32), np.ones(1, np.float32))
        count = min(_MOST_PEAKS, 1 + round(2 * np.log2(farthest_peak / _NEAREST_PEAK)))
        centres = np.geomspace(_NEAREST_PEAK, farthest_peak, count)
        peaks = np.exp(-0.5 * (np.log(distances[:, None] / centres) / _LOG_SPREAD) ** 2)
        peaks = _FLOOR + (1 - _FLOOR) * peaks / peaks[distances < usual_reach].mean(axis=0)
        weights = np.column_stack([np.ones(len(distances)), peaks])
        priors = np.append(_FLAT_PRIOR, np.full(count, (1 - _FLAT_PRIOR) / count))
        return cls(weights.astype(np.float32), priors.astype(np.float32))

    def coarse(self, count: int) -> Floats32:
        """Zones by `count` profiles: the flat one, and means of neighbouring peaks."""
        peaks = np.array_split(np.arange(1, len(self.priors)), count - 1)
        groups = [[0], *(group if len(group) else [0] for group in peaks)]
        return np.column_stack([self.weights[:, group].mean(axis=1) for group in groups])

    def exposure(self, promoters: Promoters) -> Floats32:
        """Promoters by profiles: the summed weight of the known bases."""
        by_distance = np.repeat(self.weights, ZONE, axis=0).astype(np.float64)
        by_position = np.vstack([np.zeros(len(self.priors)), by_distance[:0:-1], by_distance])
        running = by_position.cumsum(axis=0)
        start_sites = promoters.start_sites - (len(by_distance) - 1)
        known = np.append(False, promoters.bases != UNKNOWN)
        starts, stops = np.flatnonzero(known[1:] != known[:-1]).reshape(-1, 2).T
        rows = promoters.rows_at(starts)
        exposure = np.zeros((len(promoters), len(self.priors)))
        np.add.at(exposure, rows, running[stops - start_sites[rows]] - running[starts - start_sites[rows]])
        return exposure.astype(np.float32)
