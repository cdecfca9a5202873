"""What chance gives, with the real results marked."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from motifgauge.plots.style import ACCENT, CLASS_COLOURS, FAINT, MUTED, new_figure, shortened

_MOST_MARKS = 200
_NAMED_MARKERS = "D^s"
_TICKS = (0.01, 0.1, 0.3, 1, 2, 3, 4, 6, 10, 20, 30, 50, 100, 300, 1000)


def plot_null(
    trials: pd.DataFrame, finding: str, max_p: float | None, results: pd.DataFrame | None
) -> Figure:
    """The share of trials with a finding at least so strong. A real result lies at its empirical p-value."""
    figure = new_figure(7, 4)
    axes = figure.add_subplot()
    strengths, counts = np.unique(np.maximum(-trials["best_log10_p"], _TICKS[0]), return_counts=True)
    shares = (counts[::-1].cumsum()[::-1] + 1) / (len(trials) + 1)
    floor = 1 / (len(trials) + 1)
    label = f"{len(trials):,} random trials"
    axes.fill_between(strengths, shares, floor, step="pre", facecolor=FAINT, edgecolor=MUTED, label=label)
    if max_p and max_p < 1:
        axes.axvline(-np.log10(max_p), color=MUTED, linestyle="--", lw=1, label=f"Cut-off, p = {max_p:g}")
    if results is not None:
        _mark(axes, results[results["log10_p"] <= -_TICKS[0]].head(_MOST_MARKS))
    axes.set(xscale="log", yscale="log", ylim=(floor / 1.5, 1.2), title=f"{finding.capitalize()} by chance")
    axes.set(xlabel="Strength, −log10 p", ylabel="Share of trials with one as strong")
    low, high = axes.get_xlim()
    ticks = [tick for tick in _TICKS if low <= tick <= high]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_xticks([], minor=True)
    axes.yaxis.set_major_formatter("{x:g}")
    axes.yaxis.set_minor_formatter("")
    axes.legend(loc="upper right", fontsize=8)
    return figure


def _mark(axes: Axes, results: pd.DataFrame) -> None:
    """The best few are named in the legend."""
    for marker, (_, result) in zip(_NAMED_MARKERS, results.iterrows(), strict=False):
        what = next(result[name] for name in ("word", "motif", "term_name", "term") if name in result)
        label = f"Real: {shortened(what, 30)}" + (
            f" in {shortened(result['set'], 16)}" if "set" in result else ""
        )
        place = -result["log10_p"], result["empirical_p"]
        axes.scatter(
            *place, 34, CLASS_COLOURS["up"], marker=marker, edgecolors="white", zorder=4, label=label
        )
    if len(others := results.iloc[len(_NAMED_MARKERS) :]):
        label = f"The next {len(others)} real results"
        axes.scatter(
            -others["log10_p"], others["empirical_p"], 20, ACCENT, edgecolors="white", zorder=3, label=label
        )
