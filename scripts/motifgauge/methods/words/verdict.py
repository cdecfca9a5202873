"""The verdict of `search_words` on one set, without its table, for those who search thousands."""

import numpy as np

from motifgauge.core.arrays import Mask
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.methods.words.counts import WordCounts
from motifgauge.methods.words.search import Word
from motifgauge.methods.words.significance import distinct_words, matched_log10_p


def significant_words(
    found: list[Word],
    counts: WordCounts,
    confounders: Confounders,
    foreground: Mask,
    background: Mask,
    max_q: float,
) -> list[Word]:
    """Those of a set's `best_words` whose q-value is at most `max_q`."""
    raw, tests = np.array([word.log10_p for word in found]), distinct_words(counts.length)
    # Matching is the costly part, and only raises a q-value.
    if not (q_values(raw, tests) <= max_q).any():
        return []
    matched = matched_log10_p(
        counts, [word.code for word in found], confounders.match(foreground, background)
    )
    return [
        word for word, q in zip(found, q_values(np.maximum(raw, matched), tests), strict=True) if q <= max_q
    ]
