"""How often genes drawn without replacement hold as many occurrences as a set does."""

import numpy as np
from scipy.special import log_ndtr

from motifgauge.core.arrays import Floats
from motifgauge.methods.significance.logistic import fit_logistic


def log10_sum_tail(foreground: Floats, background: Floats) -> Floats:
    """Both are tests by counts: the genes, perhaps weighted, that have 0, 1, 2... occurrences.

    Genes are drawn whole, so a word that comes in clumps gets the wide null that it deserves. The tail is
    Skovgaard's double saddlepoint with a continuity correction; a sum that is not above its mean gets p = 1.
    """
    counts = np.arange(foreground.shape[1], dtype=np.float64)
    pooled = foreground + background
    drawn, left = foreground.sum(axis=1), background.sum(axis=1)
    total = foreground @ counts - 0.5
    testable = (np.minimum(drawn, left) > 0.5) & ((total - 0.25) * (drawn + left) > drawn * (pooled @ counts))
    drawn, left, total = drawn[testable], left[testable], total[testable]

    covariates = np.array([np.ones_like(counts), counts])
    fit = fit_logistic(covariates, pooled[testable], np.column_stack([drawn, total]), np.zeros(2))
    root = np.sqrt(2 * np.maximum(fit.gain, 1e-9))
    information = np.linalg.det(fit.curvature) * (drawn + left) / (drawn * left)
    score = 2 * np.sinh(fit.slopes[:, 1] / 2) * np.sqrt(information)
    log10_p = np.zeros(len(foreground))
    log10_p[testable] = log_ndtr(-root - np.log(np.maximum(score, 1e-9) / root) / root) / np.log(10)
    return log10_p
