"""Scores as whole numbers, and their exact distribution over random sites."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from motifgauge.core.arrays import Floats, Floats32, Integers, Numbers
from motifgauge.core.compiled import kernel
from motifgauge.core.motif import Motif

Background = Floats

STEPS_IN_A_BIT = 1000
_COARSE_STEP = 100


class Penalties(NamedTuple):
    """A site scores `best` less the sum of its bases' `cells`, in thousandths of a bit.

    Each cell is rounded by itself, so sites that should tie do, on either strand.
    """

    motif: str
    cells: Integers
    best: int

    @classmethod
    def of(cls, motif: Motif, background: Background) -> Self:
        steps = np.rint(motif.log_odds(background) * STEPS_IN_A_BIT).astype(np.int64)
        best = steps.max(axis=1, keepdims=True)
        return cls(motif.id, best - steps, int(best.sum()))

    def least_p_value(self, background: Background) -> float:
        return ((self.cells == 0) @ background).prod()

    def p_values(self, background: Background, cutoff: float) -> Floats:
        """For the penalties 0, 1, ..., the chance of so good a site, while that is below `cutoff`."""
        # Rounding penalties up bounds the reach, which spares the fine sum most of the distribution.
        coarse = -(-self.cells // _COARSE_STEP)
        reach = _cumulative(coarse, background, coarse.max(axis=1).sum() + 1).searchsorted(cutoff)
        chances = _cumulative(self.cells, background, int(reach) * _COARSE_STEP + 1)
        return chances[: chances.searchsorted(cutoff)]


def best_steps(matrices: Sequence[Penalties]) -> Integers:
    return np.array([matrix.best for matrix in matrices], np.int64)


def to_bits(steps: Numbers) -> Floats32:
    """A float32 tells any two such scores apart, and is written with three decimals at most."""
    return steps.astype(np.float32) / np.float32(STEPS_IN_A_BIT)


def _cumulative(cells: Integers, background: Background, size: int) -> Floats:
    chances = np.zeros((2, size))
    _convolve(cells, background, chances)
    return chances[len(cells) % 2].cumsum()


@kernel
def _convolve(cells: Integers, background: Background, chances: Floats) -> None:
    """Adds one column after another, back and forth between the two rows of `chances`."""
    chances[0, 0] = 1
    for column in range(len(cells)):
        before, after = chances[column % 2], chances[1 - column % 2]
        for penalty in range(len(after)):
            after[penalty] = 0
        for base in range(len(background)):
            share, shifted = background[base], after[cells[column, base] :]
            for penalty in range(len(shifted)):
                shifted[penalty] += share * before[penalty]
