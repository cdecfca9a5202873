"""False discovery rates."""

import numpy as np
from numpy.typing import ArrayLike

from motifgauge.core.arrays import Floats
from motifgauge.core.hypergeometric import p_value


def q_values(log10_p: ArrayLike, tests: float | None = None) -> Floats:
    """Benjamini and Hochberg's q-values, in the shape of `log10_p`; never zero.

    `tests` is the size of the whole search, when only its best are given: the others count as p = 1.
    """
    given = np.asarray(log10_p, np.float64)
    order = np.argsort(given, axis=None)
    searched = max(given.size, tests or 0)
    scaled = given.ravel()[order] + np.log10(searched / np.arange(1, given.size + 1))
    log10_q = np.empty(given.size)
    log10_q[order] = np.minimum.accumulate(scaled[::-1])[::-1]
    return p_value(np.minimum(log10_q, 0)).reshape(given.shape)
