"""Weights under which a gene set and its background have promoters of the same make-up.

They are overlap weights: a logistic regression gives each gene's chance of being in the set, and a gene
counts by its chance of being on the other side. The weighted means of all covariates then agree, and a gene
with no counterpart on the other side hardly counts.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from motifgauge.core.arrays import Floats, Mask
from motifgauge.core.promoters import Promoters
from motifgauge.methods.significance.composition import Composition
from motifgauge.methods.significance.logistic import fit_logistic
from motifgauge.methods.significance.shared_promoters import SharedPromoters

_ISLAND_GC = 0.5
_BEND_QUANTILES = (0.1, 0.5, 0.9)
# Ridge penalties: trends are followed almost freely, bends only as far as the set's size supports them.
_TREND_PENALTY, _BEND_PENALTY = 0.1, 2.0
# Having a neighbour matters little, so it is matched only if the background has plenty with and without one.
_LEAST_OF_A_KIND = 100


@dataclass(frozen=True, eq=False)
class Match:
    """Each gene's weight, zero outside its side. A side's weights add up to the genes that it is worth."""

    foreground: Floats
    background: Floats

    @classmethod
    def unweighted(cls, foreground: Mask, background: Mask) -> Self:
        return cls(foreground.astype(float), background.astype(float))


@dataclass(frozen=True, eq=False)
class Confounders:
    """All that depends on the promoters alone. `covariates` is terms by genes, the first a constant."""

    composition: Composition
    shared: SharedPromoters
    covariates: Floats
    penalties: Floats
    about_sharing: Mask

    @classmethod
    def of(cls, promoters: Promoters) -> Self:
        composition, shared = Composition.of(promoters), SharedPromoters.of(promoters)
        shared_part = shared.longest() / np.maximum(promoters.lengths, 1)
        sharing = _standardised(np.sqrt(shared_part), least_spread=0.2)
        trends = [
            _standardised(composition.gc, least_spread=0.01),
            _standardised(np.maximum(composition.peak_gc, _ISLAND_GC), least_spread=0.01),
            # Where CpG varies by chance alone, matching on it would only cancel motifs that contain one.
            _standardised(composition.cpg, least_spread=0.05) * np.sqrt(composition.real_cpg_variation),
            _standardised(np.sqrt(composition.length / max(composition.length.mean(), 1)), least_spread=0.1),
            sharing,
        ]
        terms = [(np.ones(len(promoters)), 0.0, False)]
        terms += [(trend, _TREND_PENALTY, trend is sharing) for trend in trends]
        terms += [(bend, _BEND_PENALTY, trend is sharing) for trend in trends for bend in _bends(trend)]
        return cls(composition, shared, *map(np.array, zip(*terms, strict=True)))

    def match(self, foreground: Mask, background: Mask) -> Match:
        """Of foreground promoters that share a stretch, only one has weight."""
        foreground = self.shared.independent(foreground)
        if not (foreground.any() and background.any()):
            return Match.unweighted(foreground, background)
        compared = foreground | background
        kinds = np.bincount(self.shared.longest()[background] > 0, minlength=2)
        used = ~self.about_sharing | (kinds.min() >= _LEAST_OF_A_KIND)
        covariates = self.covariates.compress(compared, axis=1)[used]
        totals, trials = covariates[:, foreground[compared]].sum(axis=1), np.ones(compared.sum())
        chance = np.zeros(len(compared))
        (chance[compared],) = fit_logistic(
            covariates, trials[None], totals[None], self.penalties[used]
        ).chances
        share = foreground.sum() / compared.sum()
        return Match(_worth(foreground * (1 - chance) / (1 - share)), _worth(background * chance / share))


def _standardised(values: Floats, least_spread: float) -> Floats:
    """A covariate that barely varies barely matters, and is not blown up."""
    return (values - values.mean()) / max(values.std(), least_spread)


def _bends(trend: Floats) -> list[Floats]:
    knots = [k for k in np.unique(np.quantile(trend, _BEND_QUANTILES)) if trend.min() < k < trend.max()]
    return [np.maximum(trend - knot if knot > 0 else knot - trend, 0) for knot in knots]


def _worth(weights: Floats) -> Floats:
    """Scaled down to Kish's effective size; never up, or two sides with nothing in common would count."""
    return weights * min(1, weights.sum() / max(weights @ weights, 1e-300))
