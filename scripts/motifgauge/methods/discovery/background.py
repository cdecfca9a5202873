"""What chance alone would put in a group of promoters, judged by all promoters of the same make-up."""

from typing import NamedTuple

import numpy as np

from motifgauge.core.arrays import Floats32, Integers
from motifgauge.methods.discovery.universe import Universe

# A site may have been copied within its promoter, so a pair is never as unlikely as two rare sites apart.
_CHANCE_OF_COPY = 0.02
_UNSEEN_SITES = 0.5
_NEAR_MATCHES_ENOUGH = 12_000


class Expectation(NamedTuple):
    """Members by profiles: the weight of sites, and of ordered pairs of sites."""

    singles: Floats32
    pairs: Floats32


class Background:
    """For the members at `rows` of the universe, each counting by its weight.

    The members are part of their own background, which is what keeps the evidence for a rare pattern honest.
    """

    def __init__(self, universe: Universe, rows: Integers, weights: Floats32) -> None:
        self._universe, self._exposure = universe, universe.exposure[rows]
        self._weights = universe.resembling(rows, weights)
        per_base = 1 / (universe.exposure * (self._weights @ universe.visible).clip(1e-6))
        self._single_weights = self._weights[:, None] * per_base
        self._pair_weights = self._single_weights * per_base
        self._least_rate = _UNSEEN_SITES / universe.exposure.sum(axis=0)
        self._expectations: dict[str, Expectation] = {}
        self._columns: dict[tuple[str, int], Floats32] = {}

    def expected(self, pattern: str) -> Expectation:
        """In proportion to a member's exposure, at the rate that makes observed over expected average 1."""
        if pattern not in self._expectations:
            singles, pairs = self._universe.index.site_sums(pattern, self._universe.profiles.weights)
            sites = (np.einsum("gp,gp->p", singles, self._single_weights) + self._least_rate) * self._exposure
            site_pairs = np.einsum("gp,gp->p", pairs, self._pair_weights) * self._exposure**2
            least_pairs = sites * (sites + _CHANCE_OF_COPY)
            self._expectations[pattern] = Expectation(sites, np.maximum(site_pairs, least_pairs))
        return self._expectations[pattern]

    def columns(self, pattern: str, profile: int) -> Floats32:
        """Columns, flanks included, by bases: the frequencies in windows that match in all other columns."""
        if (pattern, profile) not in self._columns:
            weights = self._universe.profiles.weights[:, profile]
            (counts,) = self._universe.index.column_counts(
                pattern, weights, pooled_by=self._weights, enough=_NEAR_MATCHES_ENOUGH
            )
            counts += _UNSEEN_SITES / len(self._weights)
            self._columns[pattern, profile] = counts / counts.sum(axis=1, keepdims=True)
        return self._columns[pattern, profile]
