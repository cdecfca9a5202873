"""IUPAC patterns, and the prior over them by which a search pays for its freedom."""

import math
import re
from functools import lru_cache

import numpy as np

from motifgauge.core.alphabet import IUPAC, LETTERS, reverse_complement

SYMBOLS = "ACGTRYSWKMN"
ALLOWS = np.array([[base in IUPAC[symbol] for base in LETTERS] for symbol in SYMBOLS])
"""Symbols by bases."""

MAX_SPAN = 28
FLANK = 4
LONGEST_SPACER = 16

_SIZE_WEIGHTS = {5: 0.3, 6: 1, 7: 2, 8: 2, 9: 1.5, 10: 1, 11: 0.7, 12: 0.4, 13: 0.3, 14: 0.2}
_TWO_BASE_SHARE = 0.2
_SPACER_CHANCE, _LONG_SPACER_SHARE = 0.15, 0.25
_INVERTED_SHARE, _DIRECT_SHARE = 0.08, 0.03
_HALF_SIZES = 4
_SIMPLE_REPEAT_COST = 3.0

SYMBOL_COSTS = -np.log([(1 - _TWO_BASE_SHARE) / 4] * 4 + [_TWO_BASE_SHARE / 6] * 6 + [1])
_SYMBOL_COST = dict(zip(SYMBOLS, SYMBOL_COSTS.tolist(), strict=True))


def symbol_indices(pattern: str) -> list[int]:
    return [SYMBOLS.index(symbol) for symbol in pattern]


def framed(pattern: str) -> str:
    """With the open columns on either side into which it may grow."""
    return "N" * FLANK + pattern + "N" * FLANK


def size(pattern: str) -> int:
    """The number of columns that ask for something."""
    return len(pattern) - pattern.count("N")


def is_allowed(pattern: str) -> bool:
    return size(pattern) in _SIZE_WEIGHTS and len(pattern) <= MAX_SPAN


def is_inverted_repeat(pattern: str) -> bool:
    return pattern == reverse_complement(pattern)


@lru_cache(maxsize=100_000)
def cost(pattern: str) -> float:
    """Minus the log of the prior of a pattern and its reverse complement; the priors sum to at most 1.

    A pattern is spelt out symbol by symbol or, if it is a repeat, as one half and the spacer.
    """
    size_chance = _SIZE_WEIGHTS[size(pattern)] / sum(_SIZE_WEIGHTS.values())
    strands = 1 if is_inverted_repeat(pattern) else 2
    prior = (1 - _INVERTED_SHARE - _DIRECT_SHARE) * size_chance * strands * _spelling_chance(pattern)
    if is_inverted_repeat(pattern):
        half = pattern[: len(pattern) // 2].rstrip("N")
        middle = len(pattern) - 2 * len(half)
        middle_chance = {0: 0.4, 1: 0.2 / 3}.get(middle, 0.4 / MAX_SPAN)
        prior += _INVERTED_SHARE * size_chance * _spelling_chance(half) * middle_chance
    if direct := re.fullmatch(r"([^N].+[^N])N+\1", pattern):
        prior += _DIRECT_SHARE / _HALF_SIZES * strands * _spelling_chance(direct[1]) / MAX_SPAN
    return -math.log(prior) + _SIMPLE_REPEAT_COST * _is_simple_repeat(pattern)


def _spelling_chance(pattern: str) -> float:
    """Among patterns of its size. Most spacers are short: a long one joins the halves of a dimer."""
    spacers = [len(run) for run in re.findall("N+", pattern)]
    chance = math.exp(-sum(map(_SYMBOL_COST.__getitem__, pattern)))
    chance *= (1 - _SPACER_CHANCE) ** (size(pattern) - 1 - len(spacers))
    for length in spacers:
        short, long = 0.5**length, (length <= LONGEST_SPACER) / LONGEST_SPACER
        chance *= _SPACER_CHANCE * (short + _LONG_SPACER_SHARE * (long - short))
    return chance


def _is_simple_repeat(pattern: str) -> bool:
    """Whether nearly all of it fits a run of one base or of two."""
    for period in (1, 2):
        pairs = [pair for pair in zip(pattern, pattern[period:], strict=False) if "N" not in pair]
        alike = sum(not set(IUPAC[a]).isdisjoint(IUPAC[b]) for a, b in pairs)
        if len(pairs) >= 2 and alike > 0.8 * len(pairs):
            return True
    return False
