"""A motif's logo above the dependence between its positions."""

import numpy as np
import pandas as pd
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from motifgauge.core.motif import Motif
from motifgauge.plots.logos import draw_logo, label_of
from motifgauge.plots.style import ACCENT, new_figure
from motifgauge.settings import SIGNIFICANT_Q

_SHADES = LinearSegmentedColormap.from_list("dependence", ["#eef2f5", ACCENT])


def plot_dependence(motif: Motif, pairs: pd.DataFrame) -> Figure:
    side = min(max(0.3 * motif.width, 3.5), 12)
    figure = new_figure(side + 1.5, side + 1.5)
    logo, grid = figure.subplots(2, sharex=True, height_ratios=[1, side])
    strength = np.full((motif.width, motif.width), np.nan)
    for pair in pairs.itertuples():
        strength[pair.other_position - 1, pair.position - 1] = -np.log10(pair.q_value)
        if pair.q_value <= SIGNIFICANT_Q:
            place = (pair.position, pair.other_position)
            grid.text(*place, pair.bases, ha="center", va="center", color="white", size=7, weight="bold")
    edges = np.arange(motif.width + 1) + 0.5
    cells = grid.pcolormesh(edges, edges, strength, cmap=_SHADES, vmin=0, vmax=2, edgecolor="white", lw=1)
    figure.colorbar(cells, ax=grid, label="−log10 q", shrink=0.5, extend="max").outline.set_visible(False)
    draw_logo(logo, motif)
    logo.set_title(f"{label_of(motif)}: positions that depend on each other")
    grid.set(yticks=logo.get_xticks(), ylim=(edges[-1], edges[0]), ylabel="position")
    grid.set_xlabel(f"position; letters are the pair in excess, where q ≤ {SIGNIFICANT_Q}")
    grid.tick_params(length=0, labelsize=7)
    grid.spines[:].set_visible(False)
    return figure
