"""Logistic regression, many at once, from their sufficient statistics."""

from typing import NamedTuple

import numpy as np

from motifgauge.core.arrays import Floats

_MOST_STEPS, _MOST_HALVINGS = 100, 30
_NEGLIGIBLE_GAIN = 1e-6


class Fit(NamedTuple):
    """`gain` is the penalised log-likelihood's rise over the constant alone; `curvature` is its Hessian."""

    slopes: Floats
    chances: Floats
    gain: Floats
    curvature: Floats


def fit_logistic(covariates: Floats, trials: Floats, totals: Floats, penalties: Floats) -> Fit:
    """Newton's method with a ridge penalty on each term, and steps halved until they gain.

    `covariates` is terms by cases, the first term a constant. `trials` is regressions by cases, and
    `totals` regressions by terms: each covariate summed over the successes.
    """

    def evaluate(slopes: Floats) -> tuple[Floats, Floats]:
        log_odds = slopes @ covariates
        lesser = np.exp(-np.abs(log_odds))
        normaliser = np.vecdot(trials, np.maximum(log_odds, 0) + np.log1p(lesser))
        likelihood = np.vecdot(slopes, totals - penalties * slopes / 2) - normaliser
        return likelihood, np.where(log_odds > 0, 1, lesser) / (1 + lesser)

    slopes = np.zeros(totals.shape)
    slopes[:, 0] = np.log(totals[:, 0] / (trials.sum(axis=1) - totals[:, 0]))
    likelihood, chances = evaluate(slopes)
    constant_alone = likelihood
    for _ in range(_MOST_STEPS):
        gradient = totals - (trials * chances) @ covariates.T - penalties * slopes
        spread = trials * chances * (1 - chances)
        curvature = (covariates * spread[:, None]) @ covariates.T + np.diag(penalties + 1e-9)
        step = np.linalg.solve(curvature, gradient[..., None])[..., 0]
        if (np.vecdot(gradient, step) < _NEGLIGIBLE_GAIN).all():
            break
        for _ in range(_MOST_HALVINGS):
            reached, chances = evaluate(slopes + step)
            if not (overshot := reached < likelihood - _NEGLIGIBLE_GAIN).any():
                break
            step[overshot] /= 2
        slopes, likelihood = slopes + step, reached
    return Fit(slopes, chances, likelihood - constant_alone, curvature)
