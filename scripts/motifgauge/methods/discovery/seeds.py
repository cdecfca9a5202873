"""The words and spaced pairs of triplets from which the search for a motif starts."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from motifgauge.core.alphabet import UNKNOWN, Bases, reverse_complement_codes, spell
from motifgauge.core.compiled import kernel
from motifgauge.methods.discovery import patterns
from motifgauge.methods.discovery.pattern_index import Indices, PatternIndex
from motifgauge.methods.discovery.positions import ZONE, Floats

_HALF = 3
_CLUMP = 16
_BASES_FOR_EXPECTATION = 8_000_000
_LEAST_WEIGHT = 0.1
_OVERDISPERSION = 1.25
_SEEDS = 400


class Shape(NamedTuple):
    letters: int
    spacer: int

    def spell(self, code: int) -> str:
        word = spell(code, self.letters)
        return word[:-_HALF] + "N" * self.spacer + word[-_HALF:]


SHAPES = (
    *(Shape(letters, 0) for letters in range(5, 9)),
    *(Shape(2 * _HALF, spacer) for spacer in range(1, patterns.LONGEST_SPACER + 1)),
)
_FIRST_SLOTS = np.cumsum([0, *(4**shape.letters for shape in SHAPES)])
_LAYOUT = np.array(
    [
        (letters + spacer, 2 * spacer, 4**letters - 4**_HALF, first)
        for (letters, spacer), first in zip(SHAPES, _FIRST_SLOTS, strict=False)
    ]
)


class Lexicon(NamedTuple):
    """Every seed once: its slot and its reverse complement's, its cost, and its kind by size and GC."""

    slots: Indices
    mirrors: Indices
    costs: Floats
    kinds: Indices


@cache
def _lexicon() -> Lexicon:
    parts = []
    for shape, first in zip(SHAPES, _FIRST_SLOTS, strict=False):
        mirrors = reverse_complement_codes(shape.letters)
        codes = np.flatnonzero(np.arange(len(mirrors)) <= mirrors)
        costs = np.full(len(codes), patterns.cost(shape.spell(int("01320213"[: shape.letters], 4))))
        repeats = (codes == mirrors[codes]) | (codes >> 2 * _HALF == codes % 4**_HALF)
        costs[repeats] = [patterns.cost(shape.spell(code)) for code in codes[repeats].tolist()]
        strong = np.isin(codes[:, None] >> 2 * np.arange(shape.letters) & 3, (1, 2)).sum(axis=1)
        kinds = shape.letters * (shape.letters + 1) // 2 + strong
        parts.append((first + codes, first + mirrors[codes], costs.astype(np.float32), kinds))
    return Lexicon(*map(np.concatenate, zip(*parts, strict=True)))


def count_seeds(index: PatternIndex, weights: Floats, profile: Floats) -> Floats:
    """Each seed's occurrences on both strands, weighted by promoter and by position."""
    counts, last_seen = np.zeros(_FIRST_SLOTS[-1], np.float32), np.full(_FIRST_SLOTS[-1], -_CLUMP)
    promoters, lexicon = index.promoters, _lexicon()
    _count(
        promoters.bases, promoters.offsets, index.start_sites, weights, profile, _LAYOUT, last_seen, counts
    )
    return counts[lexicon.slots] + counts[lexicon.mirrors] * (lexicon.slots != lexicon.mirrors)


def spell_seed(seed: int) -> str:
    slot = _lexicon().slots[seed]
    shape = np.searchsorted(_FIRST_SLOTS, slot, side="right") - 1
    return SHAPES[shape].spell(int(slot - _FIRST_SLOTS[shape]))


@dataclass(frozen=True, eq=False)
class Seeder:
    """Ranks seeds by a quick Poisson score. It only proposes: the evidence is weighed afresh."""

    profile: Floats
    usual_counts: Floats

    @classmethod
    def of(cls, universe: PatternIndex, profile: Floats) -> Self:
        sampled = np.zeros(len(universe.promoters), np.float32)
        sampled[:: 1 + len(universe.promoters.bases) // _BASES_FOR_EXPECTATION] = 1
        return cls(profile, count_seeds(universe, sampled, profile) + 1)

    def best(self, members: PatternIndex, hypotheses: Floats, log_priors: Floats) -> list[str]:
        lexicon = _lexicon()
        usual_by_kind = np.bincount(lexicon.kinds, self.usual_counts).clip(1)
        scores = np.full(len(lexicon.slots), -np.inf, np.float32)
        for weights, log_prior in zip(hypotheses * (hypotheses > _LEAST_WEIGHT), log_priors, strict=True):
            counts = count_seeds(members, weights, self.profile)
            scales = (np.bincount(lexicon.kinds, counts).clip(1) / usual_by_kind).astype(np.float32)
            expected = self.usual_counts * scales[lexicon.kinds]
            counts = np.maximum(counts, expected)
            dispersion = _OVERDISPERSION * (weights @ weights) / weights.sum()
            gains = (counts * np.log(counts / expected) - counts + expected) / dispersion
            scores = np.maximum(scores, gains + log_prior)
        scores -= lexicon.costs
        best = np.flatnonzero(scores >= np.partition(scores, -_SEEDS)[-_SEEDS])
        return [spell_seed(seed) for seed in best[np.argsort(-scores[best], kind="stable")][:_SEEDS]]


@kernel
def _count(
    bases: Bases,
    offsets: Indices,
    start_sites: Indices,
    weights: Floats,
    profile: Floats,
    layout: Indices,
    last_seen: NDArray[np.int64],
    counts: Floats,
) -> None:
    for row in range(len(weights)):
        if weights[row] == 0:
            continue
        recent, known = 0, 0
        for place in range(offsets[row], offsets[row + 1]):
            if bases[place] == UNKNOWN:
                known = 0
                continue
            recent, known = recent << 2 | bases[place], known + 1
            weight = weights[row] * profile[abs(place - start_sites[row]) // ZONE]
            for shape in range(len(layout)):
                if known >= layout[shape, 0]:
                    code = (recent >> layout[shape, 1] & layout[shape, 2]) | (recent & 4**_HALF - 1)
                    slot = layout[shape, 3] + code
                    if place - last_seen[slot] >= _CLUMP:
                        counts[slot] += weight
                    last_seen[slot] = place
