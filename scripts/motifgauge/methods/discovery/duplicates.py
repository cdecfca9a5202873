"""Stretches that several promoters of a list share, and that must count as evidence only once."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from motifgauge.core.alphabet import reverse_complement_codes, word_codes
from motifgauge.core.arrays import Integers, Mask
from motifgauge.core.promoters import Promoters

_HALF = 10
_MARGIN = 8
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)

_mirror_codes = cache(reverse_complement_codes)


def seen_before(promoters: Promoters) -> Mask:
    """For each of `promoters.bases`, whether an earlier promoter has the same stretch, on either strand.

    A quarter of all words of 20 bases, picked by content, stand for their surroundings.
    """
    halves, mirror = word_codes(promoters.bases, _HALF), _mirror_codes(_HALF)
    places = np.flatnonzero((halves[:-_HALF] >= 0) & (halves[_HALF:] >= 0))
    left, right = halves[places], halves[places + _HALF]
    words = np.minimum(_joined(left, right), _joined(mirror[right], mirror[left]))
    picked = (words.view(np.uint64) * _SCRAMBLE) >> np.uint64(62) == 0
    places, words = places[picked], words[picked]
    rows = promoters.rows_at(places)
    _, earliest, which = np.unique(words, return_index=True, return_inverse=True)
    repeated = rows != rows[earliest][which]
    first, last = promoters.offsets[rows[repeated], None], promoters.offsets[rows[repeated] + 1, None] - 1
    seen = np.zeros(len(promoters.bases), bool)
    seen[np.clip(places[repeated, None] + np.arange(-_MARGIN, 2 * _HALF + _MARGIN), first, last)] = True
    return seen


def _joined(left: NDArray[np.int32], right: NDArray[np.int32]) -> Integers:
    return left.astype(np.int64) << 2 * _HALF | right
