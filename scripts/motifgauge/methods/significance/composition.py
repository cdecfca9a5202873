"""What makes a promoter rich in some words and poor in others, whatever regulates it."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from motifgauge.core.alphabet import LETTERS
from motifgauge.core.arrays import Floats, Mask
from motifgauge.core.promoters import Promoters

_C, _G = LETTERS.index("C"), LETTERS.index("G")
_TILE, _TILES_IN_PEAK = 50, 4
_CHANCE_DISPERSION = 1.2


@dataclass(frozen=True, eq=False)
class Composition:
    """For each promoter: its known bases, the share that is G or C, and CpG observed over expected.

    `peak_gc` is the share in its richest 200 bp, which shows an island that the whole promoter dilutes.
    """

    length: Floats
    gc: Floats
    cpg: Floats
    peak_gc: Floats

    @classmethod
    def of(cls, promoters: Promoters) -> Self:
        counts, bases = promoters.base_counts, promoters.bases
        length = counts.sum(axis=1, dtype=np.float64)
        gc = (counts[:, _C] + counts[:, _G]) / np.maximum(length, 1)
        places = np.flatnonzero((bases[:-1] == _C) & (bases[1:] == _G))
        observed = np.diff(np.searchsorted(places, promoters.offsets))
        return cls(
            length, gc, (observed + 1) / _expected_cpg(length, gc), np.maximum(_peak_gc(promoters), gc)
        )

    @property
    def real_cpg_variation(self) -> float:
        """The share of the variance in `cpg` that lies clearly beyond chance: none in yeast."""
        expected = _expected_cpg(self.length, self.gc)
        typical = np.average(self.cpg, weights=expected)
        dispersion = float(np.mean((self.cpg - typical) ** 2 * expected) / typical)
        return 1 - _CHANCE_DISPERSION / max(dispersion, _CHANCE_DISPERSION)

    def means(self, members: Mask) -> tuple[float, float]:
        """GC content and length of these promoters together."""
        bases = float(self.length @ members)
        return float((self.gc * self.length) @ members) / max(bases, 1), bases / max(int(members.sum()), 1)


def _expected_cpg(length: Floats, gc: Floats) -> Floats:
    """With one added, as to the observed count, so that a tiny promoter has an ordinary ratio."""
    return length * (gc / 2) ** 2 + 1


def _peak_gc(promoters: Promoters) -> Floats:
    """Windows are runs of tiles, laid back from each promoter's end; a short one counts for less."""
    tiles = promoters.lengths // _TILE + 1
    last_tiles = np.cumsum(tiles) - 1
    rows = np.repeat(np.arange(len(promoters)), tiles)
    later_tiles = last_tiles[rows] - np.arange(len(rows))
    starts = np.maximum(promoters.offsets[rows + 1] - (later_tiles + 1) * _TILE, promoters.offsets[rows])
    is_strong = (promoters.bases == _C) | (promoters.bases == _G)
    before = np.cumsum(np.append(0, np.add.reduceat(is_strong.view(np.uint8), starts, dtype=np.uint8)))
    windows = before[np.arange(len(rows)) + np.minimum(later_tiles + 1, _TILES_IN_PEAK)] - before[:-1]
    return np.maximum.reduceat(windows, last_tiles - tiles + 1) / (_TILE * _TILES_IN_PEAK)
