"""Tests which pairs of positions in aligned sites depend on each other, as a matrix assumes none do."""

import logging
from itertools import combinations

import numpy as np
import pandas as pd
from scipy.special import xlogy
from scipy.stats import random_table

from motifgauge.core.alphabet import LETTERS, UNKNOWN, Bases
from motifgauge.core.arrays import Integers
from motifgauge.core.parallel import map_in_threads
from motifgauge.errors import examples
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.settings import SIGNIFICANT_Q

log = logging.getLogger(__name__)

_COLUMNS = [
    "position", "other_position", "sites", "bits", "bases", "observed", "expected", "as_extreme", "trials",
]  # fmt: skip


def position_dependence(sites: Bases, trials: int, seed: int, threads: int = 1) -> pd.DataFrame:
    """One row a pair of positions that both vary, the most dependent first. `sites` is sites by positions.

    `bits` is the mutual information, and `bases` the pair of bases most in excess. The p-value is the share
    of shuffles of one position among the sites, the sites themselves included, that give as much.
    """

    def test(pair: tuple[int, int]) -> tuple[object, ...] | None:
        table = _cross_table(sites[:, pair[0]], sites[:, pair[1]])
        result = _test_table(table, trials, np.random.default_rng([seed, *pair]))
        return result and (pair[0] + 1, pair[1] + 1, *result, trials)

    rows = filter(None, map_in_threads(test, combinations(range(sites.shape[1]), 2), threads))
    pairs = pd.DataFrame(rows, columns=_COLUMNS)
    pairs["p_value"] = (pairs["as_extreme"].astype(float) + 1) / (trials + 1)
    pairs["q_value"] = q_values(np.log10(pairs["p_value"]))
    pairs = pairs.sort_values(["p_value", "bits"], ascending=[True, False], kind="stable", ignore_index=True)
    found = pairs[pairs["q_value"] <= SIGNIFICANT_Q]
    named = examples(f"{a}-{b}" for a, b in zip(found["position"], found["other_position"], strict=True))
    log.info(
        f"{len(found)} of {len(pairs)} pairs of varying positions depend on each other at q ≤ {SIGNIFICANT_Q}"
        + (f": {named}." if named else ".")
    )
    if len(pairs) > SIGNIFICANT_Q * (trials + 1):
        log.warning(f"With {trials:,} trials, one pair alone could not be significant; raise --trials.")
    return pairs


def _cross_table(first: Bases, second: Bases) -> Integers:
    kinds = UNKNOWN + 1
    return np.bincount(first * kinds + second, minlength=kinds**2).reshape(kinds, kinds)[:UNKNOWN, :UNKNOWN]


def _test_table(table: Integers, trials: int, generator: np.random.Generator) -> tuple[object, ...] | None:
    rows, columns, total = table.sum(axis=1), table.sum(axis=0), table.sum()
    if min(np.count_nonzero(rows), np.count_nonzero(columns)) < 2:
        return None
    expected = np.outer(rows, columns) / total
    bits = (xlogy(table, table) - xlogy(table, expected)).sum() / total / np.log(2)
    # Shuffling keeps the margins, so only this part of the mutual information varies.
    shuffled = random_table.rvs(rows[rows > 0], columns[columns > 0], size=trials, random_state=generator)
    as_extreme = (xlogy(shuffled, shuffled).sum(axis=(1, 2)) >= xlogy(table, table).sum() - 1e-7).sum()
    first, second = np.unravel_index((table - expected).argmax(), table.shape)
    excess = (LETTERS[first] + LETTERS[second], table[first, second], round(expected[first, second], 2))
    return total, round(bits, 4), *excess, as_extreme
