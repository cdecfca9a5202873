"""Mean profiles, with single genes drawn over them (Jakt's Figure 5)."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from motifgauge.plots.style import ACCENT, FAINT, message_figure, new_figure, shortened

MOST_PANELS = 100

_GENE_COLOURS = ("#d1495b", "#2e6fbb", "#e09f3e", "#7b4ea3", "#1f2933", "#8c564b")


def plot_profiles(means: pd.DataFrame, genes: Mapping[str, pd.DataFrame] | None = None) -> Figure:
    """From the table of means. `genes` holds, for a set, the scaled profiles to draw in its panel."""
    if means.empty:
        return message_figure("There are no clusters to plot.")
    panels = list(means.groupby("set", sort=False))[:MOST_PANELS]
    columns = int(np.ceil(np.sqrt(len(panels))))
    rows = -(-len(panels) // columns)
    width = max(1.9, 7 / columns)
    figure = new_figure(width * columns + 0.5, min(0.66 * width, 3) * rows + 1)
    grid = figure.subplots(rows, columns, squeeze=False).ravel()
    drawn = [(means["mean"].abs() + means["sd"].fillna(0)), *(p.abs() for p in (genes or {}).values())]
    reach = 1.05 * np.nan_to_num(max(values.max(axis=None) for values in drawn), nan=1)
    for number, (axes, (name, profile)) in enumerate(zip(grid, panels, strict=False)):
        _draw_mean(axes, profile, labelled=number >= len(panels) - columns)
        _draw_genes(axes, (genes or {}).get(name, pd.DataFrame()))
        axes.set_title(
            f"{shortened(name, int(7 * width))} ({profile['genes'].max():,} genes)", size=8, y=1, pad=3
        )
        axes.set_ylim(-reach, reach)
        if number % columns:
            axes.set_yticks([])
    for axes in grid[len(panels) :]:
        axes.remove()
    figure.supylabel("Scaled expression (mean ± SD)", size=9)
    return figure


def _draw_mean(axes: Axes, profile: pd.DataFrame, labelled: bool) -> None:
    x, mean, spread = np.arange(len(profile)), profile["mean"], profile["sd"].fillna(0)
    axes.axhline(0, color=FAINT, linewidth=0.6)
    axes.fill_between(x, mean - spread, mean + spread, color=ACCENT, alpha=0.18, linewidth=0)
    axes.plot(x, mean, color=ACCENT, linewidth=1.6)
    ticks = x[:: -(-len(x) // 9)] if labelled else x[:0]
    axes.set_xticks(
        ticks, [shortened(name, 14) for name in profile["sample"].iloc[ticks]], rotation=90, size=7
    )
    axes.margins(x=0)


def _draw_genes(axes: Axes, profiles: pd.DataFrame) -> None:
    lines = []
    for number, (_, profile) in enumerate(profiles.iterrows()):
        colour, known = _GENE_COLOURS[number % len(_GENE_COLOURS)], np.flatnonzero(profile.notna())
        lines += axes.plot(known, profile.iloc[known], ".-", color=colour, linewidth=0.9, markersize=3)
    if lines:
        labels = [shortened(gene, 16) for gene in profiles.index]
        axes.legend(lines, labels, fontsize=7, ncols=2, handlelength=1, columnspacing=0.8, loc="lower right")
