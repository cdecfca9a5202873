"""New motifs in the sequence around a motif's matches."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.special import xlogy

from motifgauge.core.alphabet import decode, reverse_complement_codes, spell, word_codes
from motifgauge.core.arrays import Floats
from motifgauge.core.motif import MAX_WIDTH, Motif
from motifgauge.core.promoters import Promoters
from motifgauge.methods.motifs.matrix_refinement import Candidates, refine_matrix
from motifgauge.settings.refine_motif import RefinementRule

_WORD_LENGTH = 6
_WORDS = 3
_SITES_BEHIND_A_WORD = 3.0


@dataclass(frozen=True, eq=False)
class NearbySearch:
    """`word_shares` is the share of the population's windows that hold each word, on either strand."""

    population: Promoters
    background: Floats
    word_shares: Floats

    @classmethod
    def of(cls, population: Promoters, background: Floats) -> Self:
        counts = _count_words(population) + 1
        return cls(population, background, counts / counts.sum())

    def motifs(self, motif: Motif, matches: pd.DataFrame, rule: RefinementRule) -> list[Motif]:
        """Matrices grown from the motif itself, and from the words most in excess around its matches."""
        regions = self._regions(matches, rule.neighbourhood)
        return [
            refine_matrix(
                seed,
                regions,
                _every_window(regions, seed.width),
                self.background,
                flank=min(rule.flank, (MAX_WIDTH - seed.width) // 2),
            )
            for seed in (motif, *self._excess_words(regions))
        ]

    def _regions(self, matches: pd.DataFrame, reach: int) -> Promoters:
        rows = self.population.indices(matches["gene"])
        starts = self.population.anchors[rows] + matches["position"].to_numpy()
        regions = {
            str(row): decode(self.population[row][max(start - reach, 0) : start + width + reach])
            for row, start, width in zip(rows, starts, matches["width"], strict=True)
        }
        return Promoters.from_sequences(regions)

    def _excess_words(self, regions: Promoters) -> list[Motif]:
        counts = _count_words(regions)
        expected = self.word_shares * max(counts.sum(), 1)
        deviance = np.where(counts > expected, xlogy(counts, counts / expected) - counts + expected, 0)
        codes = np.argsort(-deviance, kind="stable")[: min(_WORDS, np.count_nonzero(deviance))]
        words = [Motif.from_consensus(spell(code, _WORD_LENGTH)) for code in codes]
        return [Motif(word.id, word.probabilities, _SITES_BEHIND_A_WORD) for word in words]


def _count_words(promoters: Promoters) -> Floats:
    """A word and its reverse complement count under the lower code."""
    codes = word_codes(promoters.bases, _WORD_LENGTH)
    counts = np.bincount(codes[codes >= 0], minlength=4**_WORD_LENGTH)
    lower = np.minimum(np.arange(len(counts)), reverse_complement_codes(_WORD_LENGTH))
    return np.bincount(lower, counts, len(counts)).astype(np.float64)


def _every_window(regions: Promoters, width: int) -> Candidates:
    rows = np.repeat(np.arange(len(regions)), regions.lengths + 1)
    starts = np.flatnonzero(np.arange(len(rows)) + width < regions.offsets[rows + 1])
    rows, reverse = np.repeat(rows[starts], 2), np.tile([False, True], len(starts))
    return Candidates(rows, np.repeat(starts, 2), reverse, 0.5 / regions.lengths[rows])
