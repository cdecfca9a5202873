"""The best families of known motifs: names, logos, evidence and the factors' own change."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from motifgauge.core.motif import Motif
from motifgauge.plots.logos import draw_letters
from motifgauge.plots.style import ACCENT, CLASS_COLOURS, MUTED, message_figure, new_figure, shortened

MOST_ROWS = 15

_ROW_HEIGHT = 2.6  # in bits, so that a logo fits


def plot_factor_ranking(families: pd.DataFrame, motifs: Sequence[Motif], max_q: float) -> Figure:
    """From the table of rank-factors and its motifs; of several sets, the best families of them all."""
    if families.empty:
        return message_figure("There are no factors to rank.")
    shown = families.sort_values(["log10_q", "rank"], kind="stable").head(MOST_ROWS).fillna({"direction": ""})
    rows = -_ROW_HEIGHT * np.arange(len(shown))
    figure = new_figure(9, 0.42 * len(shown) + 1)
    logos, bars = figure.subplots(1, 2, sharey=True, width_ratios=(1, 1.9))
    by_id = {motif.id: motif for motif in motifs}
    for row, motif in zip(rows, shown["motif"], strict=True):
        draw_letters(logos, by_id[motif], bottom=row - 1)
    widest = max(12, *(by_id[motif].width for motif in shown["motif"]))
    logos.set(xlim=(0.4, widest + 0.6), ylim=(rows[-1] - 1.5, 1.5), xticks=[], title="Family")
    logos.set_yticks(rows, [shortened(factors, 30) for factors in shown["factors"]])
    logos.spines[:].set_visible(False)
    for axes in (logos, bars):
        axes.tick_params(axis="y", length=0)
    _draw_evidence(bars, shown, rows, max_q)
    return figure


def _draw_evidence(axes: Axes, shown: pd.DataFrame, rows: np.ndarray, max_q: float) -> None:
    evidence, limit = -shown["log10_q"], -np.log10(max(max_q, 1e-300))
    colours = [
        (CLASS_COLOURS.get(direction, ACCENT), 1 if q_value <= max_q else 0.35)
        for direction, q_value in zip(shown["direction"], shown["q_value"], strict=True)
    ]
    bars = axes.barh(rows, evidence, height=1.4, color=colours)
    axes.axvline(limit, color=MUTED, linestyle=":", linewidth=1, zorder=0)
    labels = [_caption(family) for _, family in shown.iterrows()]
    for label in axes.bar_label(bars, labels, padding=4, fontsize=8, bbox={"color": "white", "pad": 0.5}):
        label.set_in_layout(False)
    axes.set(xlim=(0, 2.1 * max(evidence.max(), limit, 1)), title="Evidence")
    axes.set_xlabel(f"−log10 q (dotted: q = {max_q:g})")


def _caption(family: pd.Series) -> str:
    parts = [f"{family['direction']} genes" if family["direction"] else f"set {shortened(family['set'], 20)}"]
    if family["targets"]:
        parts.append(f"{family['targets']:,} targets among {family['genes']:,}")
    if pd.notna(change := family["factor_log2_fold_change"]):
        parts.append(f"{shortened(family['changed_factor'], 12)} itself {change:+.1f}")
    return "; ".join(parts)
