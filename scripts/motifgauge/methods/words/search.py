"""Chen's word search: Fisher's test on each word's occurrences, foreground against background."""

import logging
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
import pandas as pd

from motifgauge.core.alphabet import reverse_complement, spell
from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.hypergeometric import log10_probability, log10_upper_tail, p_value
from motifgauge.core.study import Contrast, Study
from motifgauge.errors import counted
from motifgauge.methods.significance.make_up import describe_make_up
from motifgauge.methods.significance.matching import Confounders, Match
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.methods.words.counts import WordCounts
from motifgauge.methods.words.significance import distinct_words, matched_log10_p
from motifgauge.settings import SIGNIFICANT_Q
from motifgauge.settings.enrich_words import WordRule

log = logging.getLogger(__name__)


_COLUMNS = {
    "set": str, "rank": int, "word": str, "reverse_complement": str, "p_value": float, "q_value": float,
    "log10_p": float, "genes_with_word": int, "genes": int, "occurrences": int, "windows": int,
    "background_occurrences": int, "background_windows": int,
}  # fmt: skip


class Word(NamedTuple):
    code: int
    log10_p: float
    genes_with_word: int
    occurrences: int
    background_occurrences: int


def best_words(
    counts: WordCounts,
    foreground: Mask,
    background: Mask,
    rule: WordRule,
    in_background: Integers | None = None,
) -> list[Word]:
    """The words of one gene set that pass the rule, best first.

    `in_background` is every word's occurrences there, if they are known already.
    """
    rows = counts.by_gene[np.flatnonzero(foreground)]
    carriers = np.bincount(rows.indices, minlength=rows.shape[1])
    codes = np.flatnonzero(carriers > rule.share_needed * rows.shape[0])
    inside = np.bincount(rows.indices, rows.data, rows.shape[1])[codes].astype(np.int64)
    outside = counts.occurrences(background, codes) if in_background is None else in_background[codes]
    windows = counts.windows @ foreground
    all_windows = windows + counts.windows @ background
    cutoff = np.log10(rule.word_p)
    hopeful = np.flatnonzero(log10_probability(inside, windows, inside + outside, all_windows) < cutoff)
    log10_p = log10_upper_tail(inside[hopeful], windows, (inside + outside)[hopeful], all_windows)
    order = np.argsort(log10_p, kind="stable")[: min(rule.words_kept, (log10_p < cutoff).sum())]
    best = hopeful[order]
    columns = (codes[best], log10_p[order], carriers[codes[best]], inside[best], outside[best])
    return [Word(*values) for values in zip(*(column.tolist() for column in columns), strict=True)]


def corrected_log10_p(found: Sequence[Word], counts: WordCounts, match: Match) -> Floats:
    """What the q-values rest on: the weaker of the paper's test and the matched one."""
    matched = matched_log10_p(counts, [word.code for word in found], match)
    return np.maximum([word.log10_p for word in found], matched)


def significant_words(
    found: Sequence[Word],
    counts: WordCounts,
    confounders: Confounders,
    foreground: Mask,
    background: Mask,
    max_q: float,
) -> list[Word]:
    """Those of one set's `best_words` with at most this q-value, for callers that search thousands."""
    tests = distinct_words(counts.length)
    # Matching is the costly part, and only raises a q-value.
    if not (q_values([word.log10_p for word in found], tests) <= max_q).any():
        return []
    q = q_values(corrected_log10_p(found, counts, confounders.match(foreground, background)), tests)
    return list(compress(found, q <= max_q))


def search_words(
    counts: WordCounts, confounders: Confounders, searched: Sequence[Contrast], rule: WordRule
) -> pd.DataFrame:
    """The best words of each set. A q-value is among all words in all sets, and never below its p-value."""
    # Sets have much the same background, so it is counted once, and then only what each one lacks of it.
    pool = np.any([np.zeros(len(counts.windows), bool), *(background for *_, background in searched)], axis=0)
    rows, in_pool = [], counts.occurrences(pool)
    for name, foreground, background in searched:
        in_background = in_pool - counts.occurrences(pool & ~background)
        if not (found := best_words(counts, foreground, background, rule, in_background)):
            continue
        corrected = corrected_log10_p(found, counts, confounders.match(foreground, background))
        totals = {
            "set": name,
            "genes": foreground.sum(),
            "windows": counts.windows @ foreground,
            "background_windows": counts.windows @ background,
        }
        rows += [
            totals | word._asdict() | {"rank": rank, "corrected": corrected[rank - 1]}
            for rank, word in enumerate(found, 1)
        ]
    words = pd.DataFrame(rows, columns=[*_COLUMNS, "code", "corrected"])
    words["word"] = [spell(code, counts.length) for code in words["code"]]
    words["reverse_complement"] = words["word"].map(reverse_complement)
    words["p_value"] = p_value(words["log10_p"].to_numpy(float))
    words["q_value"] = q_values(words["corrected"], len(searched) * distinct_words(counts.length))
    return words[list(_COLUMNS)].astype(_COLUMNS)


def enrich_words(study: Study, rule: WordRule = WordRule()) -> pd.DataFrame:
    """The best words of each set, with the counts behind their p-values and the make-up of both sides."""
    counts, confounders = WordCounts.of(study.promoters, rule.word_length), Confounders.of(study.promoters)
    searched = list(study.contrasts())
    words = search_words(counts, confounders, searched, rule)
    _report(words, len(searched), rule)
    return words.merge(describe_make_up(confounders, study.promoters.genes, searched), on="set", how="left")


def _report(words: pd.DataFrame, sets: int, rule: WordRule) -> None:
    if not sets:
        log.info("No words: there is no gene set to search.")
    elif words.empty:
        log.info(
            f"No words: in none of the {sets} sets is a word in more than {rule.share_needed:.0%} of the "
            f"promoters (--min-presence) with p < {rule.word_p:g} (--word-p)."
        )
    else:
        significant = words.loc[words["q_value"] <= SIGNIFICANT_Q, "word"].nunique()
        best = words.sort_values(["q_value", "log10_p"]).iloc[0]
        log.info(
            f"Found {counted(words['word'].nunique(), 'word')} in {words['set'].nunique()} of "
            f"{counted(sets, 'set')}, "
            f"{significant} of them with q <= {SIGNIFICANT_Q}; the best is "
            f"{best['word']} in {best['set']} (p = {best['p_value']:.2g}, q = {best['q_value']:.2g})."
        )
