"""Families of motifs by experiments."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from motifgauge.plots.style import ACCENT, CLASS_COLOURS, FAINT, INK, message_figure, new_figure, shortened

_MOST_FAMILIES, _MOST_EXPERIMENTS = 30, 80
_GENERAL = "#fff4d6"


def plot_recurrence(families: pd.DataFrame, findings: pd.DataFrame, experiments: Sequence[str]) -> Figure:
    """A dot for each finding, larger for a smaller q-value. The most recurrent families are shown."""
    if families.empty:
        return message_figure("No experiment gave a significant motif.")
    families, columns = families.head(_MOST_FAMILIES), pd.Index(experiments[:_MOST_EXPERIMENTS])
    shown = findings[findings["family"].isin(families["family"]) & findings["experiment"].isin(columns)]
    shown = shown.drop_duplicates(["family", "experiment"])
    figure = new_figure(max(7, 3.5 + 0.22 * len(columns)), 2.6 + 0.22 * len(families))
    axes = figure.subplots()
    axes.scatter(
        columns.get_indexer(shown["experiment"]),
        pd.Index(families["family"]).get_indexer(shown["family"]),
        s=22 + 4 * -np.log10(shown["q_value"].clip(1e-20)),
        c=[CLASS_COLOURS.get(direction, ACCENT) for direction in shown["direction"]],
        edgecolors=[INK if rank == 1 else "none" for rank in shown["rank"]],
        zorder=3,
    )
    for row in np.flatnonzero(families["general_response"]):
        axes.axhspan(row - 0.5, row + 0.5, color=_GENERAL, linewidth=0)
    names = zip(families["family"], families["resembles"], strict=True)
    labels = [shortened(family, 22) + (f" ({shortened(like, 18)})" if like else "") for family, like in names]
    axes.set_yticks(range(len(labels)), labels, size=8)
    axes.set_xticks(range(len(columns)), [shortened(name, 28) for name in columns], size=8, rotation=90)
    axes.set(
        xlim=(-0.6, len(columns) - 0.4), ylim=(len(labels) - 0.5, -0.5), title="Motifs across experiments"
    )
    axes.grid(color=FAINT, linewidth=0.4)
    keys = [
        Line2D([], [], marker="o", linestyle="", color=CLASS_COLOURS["up"], label="up genes"),
        Line2D([], [], marker="o", linestyle="", color=CLASS_COLOURS["down"], label="down genes"),
        Line2D([], [], marker="o", linestyle="", color=INK, fillstyle="none", label="an experiment's first"),
        Line2D([], [], linewidth=8, color=_GENERAL, label="general response"),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=4, fontsize=8)
    return figure
