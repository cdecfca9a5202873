"""The words and spaced pairs of triplets from which the search for a motif starts."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from motifgauge.core.alphabet import UNKNOWN, Bases, reverse_complement_codes, spell
from motifgauge.core.arrays import Floats32, Integers
from motifgauge.core.compiled import kernel
from motifgauge.methods.discovery import patterns
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.positions import ZONE

SEED_PROFILES = 4
"""Position profiles counted at once."""

_HALF = 3
_CLUMP = 16
_ORDINARY_WORD = int("01320213", 4)
_BASES_FOR_EXPECTATION = 8_000_000
_LEAST_WEIGHT = 0.1
_SEEDS = 500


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
_FIRST_SLOTS = np.cumsum([0, *(4**shape.letters for shape in SHAPES[:-1])])
# For each shape: its span, the shift and mask that fetch all but its last triplet, and its first slot.
_LAYOUT = np.array(
    [
        (letters + spacer, 2 * spacer, 4**letters - 4**_HALF, first)
        for (letters, spacer), first in zip(SHAPES, _FIRST_SLOTS, strict=True)
    ]
)


class Lexicon(NamedTuple):
    """Each word of each shape has a slot, and is one seed with its reverse complement.

    A seed's kind stands for its size and its number of Gs and Cs.
    """

    seed_of_slot: NDArray[np.int32]
    slots: Integers
    costs: Floats32
    kinds: Integers


@cache
def _lexicon() -> Lexicon:
    lesser_slots, costs, kinds = [], [], []
    for shape, first in zip(SHAPES, _FIRST_SLOTS, strict=True):
        mirrors = reverse_complement_codes(shape.letters)
        lesser = np.minimum(np.arange(len(mirrors)), mirrors)
        codes = np.unique(lesser)
        lesser_slots.append(first + lesser)
        costs.append(np.full(len(codes), patterns.cost(shape.spell(_ORDINARY_WORD)), np.float32))
        repeats = (codes == mirrors[codes]) | (codes >> 2 * _HALF == codes % 4**_HALF)
        costs[-1][repeats] = [patterns.cost(shape.spell(code)) for code in codes[repeats].tolist()]
        strong = np.isin(codes[:, None] >> 2 * np.arange(shape.letters) & 3, (1, 2)).sum(axis=1)
        kinds.append(shape.letters * (shape.letters + 1) // 2 + strong)
    slots, seed_of_slot = np.unique(np.concatenate(lesser_slots), return_inverse=True)
    return Lexicon(seed_of_slot.astype(np.int32), slots, np.concatenate(costs), np.concatenate(kinds))


def count_seeds(index: PatternIndex, weights: Floats32, profiles: Floats32) -> Floats32:
    """Seeds by profiles: occurrences, weighted by promoter and by position. A clump counts once."""
    promoters, lexicon = index.promoters, _lexicon()
    counts, last_seen = (
        np.zeros((len(lexicon.slots), SEED_PROFILES), np.float32),
        np.full(len(lexicon.slots), -_CLUMP),
    )
    sequences = (promoters.bases, promoters.offsets, promoters.start_sites)
    _count(*sequences, weights, profiles, _LAYOUT, lexicon.seed_of_slot, last_seen, counts)
    return counts


def spell_seed(seed: int) -> str:
    slot = _lexicon().slots[seed]
    shape = np.searchsorted(_FIRST_SLOTS, slot, side="right") - 1
    return SHAPES[shape].spell(int(slot - _FIRST_SLOTS[shape]))


@dataclass(frozen=True, eq=False)
class Seeder:
    """Ranks seeds by a quick Poisson score. It only proposes: the evidence is weighed afresh.

    `profiles` is zones by `SEED_PROFILES`, the first of them flat; `usual_counts` is those profiles by seeds.
    """

    profiles: Floats32
    usual_counts: Floats32

    @classmethod
    def of(cls, universe: PatternIndex, profiles: Floats32) -> Self:
        sampled = np.zeros(len(universe.promoters), np.float32)
        sampled[:: 1 + len(universe.promoters.bases) // _BASES_FOR_EXPECTATION] = 1
        return cls(profiles, np.ascontiguousarray(count_seeds(universe, sampled, profiles).T + 1))

    def best(self, members: PatternIndex, hypotheses: Floats32, log_priors: Floats32) -> list[str]:
        lexicon = _lexicon()
        usual_by_kind = np.bincount(lexicon.kinds, self.usual_counts[0]).clip(1)
        scores = np.full(len(lexicon.slots), -np.inf, np.float32)
        for weights, log_prior in zip(hypotheses * (hypotheses > _LEAST_WEIGHT), log_priors, strict=True):
            counts = np.ascontiguousarray(count_seeds(members, weights, self.profiles).T)
            scales = (np.bincount(lexicon.kinds, counts[0]).clip(1) / usual_by_kind).astype(np.float32)
            expected = self.usual_counts * scales[lexicon.kinds]
            counts = np.maximum(counts, expected)
            gains = counts * np.log(counts / expected) - counts + expected
            gains /= _dispersion(weights) * _dispersion(self.profiles)[:, None]
            scores = np.maximum(scores, gains.max(axis=0) + log_prior)
        scores -= lexicon.costs
        best = np.flatnonzero(scores >= np.partition(scores, -_SEEDS)[-_SEEDS])
        return [spell_seed(seed) for seed in best[np.argsort(-scores[best], kind="stable")][:_SEEDS]]


def _dispersion(weights: Floats32) -> Floats32:
    """Variance over mean of a Poisson count with these weights."""
    return np.square(weights).sum(axis=0) / weights.sum(axis=0)


@kernel
def _count(
    bases: Bases,
    offsets: Integers,
    start_sites: Integers,
    weights: Floats32,
    profiles: Floats32,
    layout: Integers,
    seed_of_slot: NDArray[np.int32],
    last_seen: Integers,
    counts: Floats32,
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
            zone = abs(place - start_sites[row]) // ZONE
            for shape in range(len(layout)):
                if known >= layout[shape, 0]:
                    code = (recent >> layout[shape, 1] & layout[shape, 2]) | (recent & 4**_HALF - 1)
                    seed = seed_of_slot[layout[shape, 3] + code]
                    if place - last_seen[seed] >= _CLUMP:
                        for profile in range(SEED_PROFILES):
                            counts[seed, profile] += weights[row] * profiles[zone, profile]
                    last_seen[seed] = place
