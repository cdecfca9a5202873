"""Runs a control's trials, and says how often chance alone gives a result."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.random import Generator

from motifgauge.core.arrays import Floats
from motifgauge.core.parallel import map_in_threads
from motifgauge.methods.significance.intervals import mean_count_interval, share_interval
from motifgauge.settings import DEFAULT_SEED

log = logging.getLogger(__name__)

WEAKEST_P = 0.01
"""A trial's best p-value is followed up to here, or up to the step's cut-off if that is larger."""

_TABLE_ROUNDING = 1e-5


@dataclass(frozen=True, eq=False)
class Control:
    """`run(rng, n)` gives n trials by: findings, those of them with a small q-value, and the best log10 p.

    `finding` names what is counted, and `max_p` is the step's cut-off, if it has one for raw p-values.
    """

    finding: str
    max_p: float | None
    max_q: float
    trials_at_once: int
    run: Callable[[Generator, int], Floats]


def run_trials(
    control: Control,
    trials: int,
    seed: int = DEFAULT_SEED,
    threads: int = 1,
    advance: Callable[[int], object] = int,
) -> pd.DataFrame:
    """One row a trial. `advance` is told of each number of trials finished."""

    def run_from(first: int) -> Floats:
        return control.run(np.random.default_rng([seed, first]), min(control.trials_at_once, trials - first))

    batches = []
    for batch in map_in_threads(run_from, range(0, trials, control.trials_at_once), threads):
        batches.append(batch)
        advance(len(batch))
    table = pd.DataFrame(np.concatenate(batches), columns=["findings", "significant", "best_log10_p"])
    table.insert(0, "trial", np.arange(1, trials + 1))
    return table.astype({"findings": int, "significant": int})


def chance_rates(control: Control, trials: pd.DataFrame) -> pd.DataFrame:
    """With 95% intervals: a row for all findings, and one for those whose q-value is small too."""
    passed = control.finding if control.max_p is None else f"{control.finding} with p < {control.max_p:g}"
    counted = {"findings": passed, "significant": f"{control.finding} with q <= {control.max_q:g} too"}
    rows = []
    for column, label in counted.items():
        counts = trials[column].to_numpy()
        found = int(np.count_nonzero(counts))
        rate, share = mean_count_interval(counts), share_interval(found, len(counts))
        rows.append((label, len(counts), counts.sum(), *rate, found, *share))
        log.info(
            f"By chance, {counts.sum():,} {label} in {len(counts):,} trials: {rate.value:.2g} a trial "
            f"(95% interval {rate.low:.2g} to {rate.high:.2g})."
        )
    rates = ["findings", "rate", "rate_low", "rate_high"]
    shares = ["trials_with_finding", "share", "share_low", "share_high"]
    return pd.DataFrame(rows, columns=["counted", "trials", *rates, *shares])


def empirical_p_values(results: pd.DataFrame, trials: pd.DataFrame) -> pd.DataFrame:
    """Adds, for each real result's `log10_p`, the trials in which anything at all did as well.

    So the empirical p-value allows for all that one trial searches.
    """
    best = np.sort(trials["best_log10_p"].to_numpy())
    hits = np.searchsorted(best, results["log10_p"].to_numpy() * (1 - _TABLE_ROUNDING) + 1e-12, "right")
    judged = results.assign(hits=hits, trials=len(best), empirical_p=(hits + 1) / (len(best) + 1))
    log.info(
        f"{(judged['empirical_p'] <= 0.05).sum():,} of {len(judged):,} real results have empirical p <= 0.05."
    )
    return judged.sort_values("log10_p", kind="stable")
