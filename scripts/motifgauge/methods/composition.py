"""What makes a promoter rich in some words and poor in others, whatever regulates it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from motifgauge.core.alphabet import LETTERS
from motifgauge.core.hypergeometric import Floats
from motifgauge.core.promoters import Promoters

_C, _G = LETTERS.index("C"), LETTERS.index("G")


@dataclass(frozen=True, eq=False)
class Composition:
    """For each promoter: its known bases, the share that is G or C, and CpG observed over expected."""

    length: Floats
    gc: Floats
    cpg: Floats

    @classmethod
    def of(cls, promoters: Promoters) -> Self:
        counts, bases = promoters.base_counts, promoters.bases
        length = counts.sum(axis=1, dtype=np.float64)
        gc = (counts[:, _C] + counts[:, _G]) / np.maximum(length, 1)
        places = np.flatnonzero((bases[:-1] == _C) & (bases[1:] == _G))
        observed = np.diff(np.searchsorted(places, promoters.offsets))
        return cls(length, gc, (observed + 1) / (length * (gc / 2) ** 2 + 1))

    def means(self, members: NDArray[np.bool_]) -> tuple[float, float]:
        """GC content and length of these promoters together."""
        bases = float(self.length @ members)
        return float((self.gc * self.length) @ members) / max(bases, 1), bases / max(int(members.sum()), 1)
