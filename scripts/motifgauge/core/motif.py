"""The one motif type."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from motifgauge.core.alphabet import IUPAC, LETTERS
from motifgauge.core.arrays import Floats
from motifgauge.errors import InputError

MAX_WIDTH = 100
ASSUMED_SITES = 20.0

_IUPAC_LETTERS = np.array(list(IUPAC), "S1")
_IUPAC_COLUMNS = np.array([[(base in bases) / len(bases) for base in LETTERS] for bases in IUPAC.values()])


@dataclass(frozen=True, eq=False)
class Motif:
    """Probabilities of A, C, G, T at each position, and the number of sites that they came from.

    Counted positions need not have equal totals; `depths` then holds each total as a share of `sites`.
    """

    id: str
    probabilities: Floats
    sites: float = ASSUMED_SITES
    name: str = ""
    depths: Floats | None = None

    @classmethod
    def from_counts(cls, id: str, counts: ArrayLike, *, name: str = "", sites: float | None = None) -> Self:
        """From positions by A, C, G, T. For probabilities or percentages, give `sites`."""
        matrix = np.asarray(counts, np.float64)
        if matrix.ndim != 2 or matrix.shape[1] != 4 or not len(matrix):
            raise InputError(f"Motif {id} needs four numbers (A, C, G, T) for each position.")
        if len(matrix) > MAX_WIDTH:
            raise InputError(f"Motif {id} is {len(matrix)} wide; trim it to at most {MAX_WIDTH}.")
        if not ((matrix >= 0) & (matrix < 1e15)).all():
            raise InputError(f"Motif {id} has negative or missing numbers; give counts or probabilities.")
        totals = matrix.sum(axis=1, keepdims=True)
        if not totals.all():
            raise InputError(f"Motif {id} has only zeros at position {totals.argmin() + 1}; remove it.")
        if sites is not None:
            return cls(id, matrix / totals, sites, name)
        mean = float(totals.mean())
        return cls(id, matrix / totals, mean, name, totals / mean)

    @classmethod
    def from_consensus(cls, consensus: str, *, id: str | None = None, name: str = "") -> Self:
        letters = consensus.upper().replace("U", "T")
        if strange := set(letters) - set(IUPAC):
            raise InputError(f"The consensus {consensus[:40]} has {min(strange)!r}; use IUPAC letters only.")
        columns = _IUPAC_COLUMNS[[list(IUPAC).index(letter) for letter in letters]]
        return cls.from_counts(id or letters, columns, name=name, sites=ASSUMED_SITES)

    @property
    def width(self) -> int:
        return len(self.probabilities)

    @property
    def counts(self) -> Floats:
        return self.probabilities * self._totals

    @property
    def _totals(self) -> Floats | float:
        if self.depths is None or len(self.depths) != self.width:
            return self.sites
        return self.depths * self.sites

    @property
    def consensus(self) -> str:
        """The nearest IUPAC letter to each column."""
        distances = np.square(self.probabilities[:, None] - _IUPAC_COLUMNS).sum(axis=2)
        return _IUPAC_LETTERS[distances.round(9).argmin(axis=1)].tobytes().decode()

    @property
    def information(self) -> Floats:
        """Bits at each position, from 0 to 2."""
        return 2 + (self.probabilities * np.log2(np.maximum(self.probabilities, 1e-300))).sum(axis=1)

    def log_odds(self, background: Floats) -> Floats:
        """log2((n + b) / (N + 1) / b): one pseudocount a column, shared out by the background."""
        return np.log2((self.counts + background) / (self._totals + 1) / background)

    def reverse_complement(self) -> Self:
        depths = None if self.depths is None else self.depths[::-1]
        return replace(self, probabilities=self.probabilities[::-1, ::-1].copy(), depths=depths)
