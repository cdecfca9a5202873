"""Promoters in batches that stay in the processor's cache, and that threads share out."""

from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from motifgauge.core.arrays import Integers
from motifgauge.core.promoters import Promoters
from motifgauge.methods.scanning.kernels import Words, table_words

BASES_AT_ONCE = 1 << 18
_LEAST_SIZE = 256


def batch_rows(promoters: Promoters, bases: int = BASES_AT_ONCE) -> list[slice]:
    """Runs of whole promoters with about this many bases; there is at least one."""
    # Each gene costs a row of results, however short it is.
    sizes = np.maximum(promoters.lengths, _LEAST_SIZE)
    stretch = (np.cumsum(sizes) - sizes) // bases
    cuts = [0, *(np.flatnonzero(np.diff(stretch)) + 1).tolist(), len(promoters)]
    return [slice(first, stop) for first, stop in pairwise(cuts)]


class Batch(NamedTuple):
    """`places` is its part of the promoters' bases; `spans` has each gene's first and end within that."""

    places: slice
    words: Words
    spans: Integers

    @classmethod
    def of(cls, promoters: Promoters, rows: slice) -> Self:
        offsets = promoters.offsets[rows.start : rows.stop + 1]
        places = slice(offsets[0], offsets[-1])
        spans = np.column_stack([offsets[:-1], offsets[1:] - 1]) - offsets[0]
        return cls(places, table_words(promoters.bases[places]), spans)
