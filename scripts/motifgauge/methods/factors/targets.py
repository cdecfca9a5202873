"""Which genes of a set owe their place in it to a motif."""

import numpy as np

from motifgauge.core.arrays import Floats

_TARGET_SHARES = np.geomspace(0.005, 0.95, 24)[:, None, None]
# From the best seventh of all promoters up: any looser, and a slight shift makes half of a set targets.
_TARGET_SCORES = np.linspace(2, 6, 9)[:, None]
_STEEPNESS = 3


def target_probabilities(scores: Floats, all_scores: Floats) -> Floats:
    """From one motif's scores on a set's genes, and on all genes.

    The set is taken as a mixture of genes drawn at random and of targets, which are drawn with a chance
    that rises steeply about some score. That score and the share of targets are averaged over.
    """
    ratios = _chance_of_binding(scores) / _chance_of_binding(all_scores).mean(axis=1, keepdims=True)
    as_target = (_TARGET_SHARES * ratios).reshape(-1, len(scores))
    as_either = (1 - _TARGET_SHARES + _TARGET_SHARES * ratios).reshape(-1, len(scores))
    log_likelihoods = np.log(as_either).sum(axis=1)
    return np.average(as_target / as_either, axis=0, weights=np.exp(log_likelihoods - log_likelihoods.max()))


def _chance_of_binding(scores: Floats) -> Floats:
    return 1 / (1 + np.exp(_STEEPNESS * (_TARGET_SCORES - scores)))
