"""The chance of finding a motif, by the number of genes."""

import pandas as pd
from matplotlib.figure import Figure

from motifgauge.plots.style import ACCENT, CLASS_COLOURS, FAINT, INK, new_figure

_LINES = ((ACCENT, "o-"), (CLASS_COLOURS["down"], "s--"), (CLASS_COLOURS["up"], "^-"), (INK, "D:"))


def plot_power(curve: pd.DataFrame) -> Figure:
    figure = new_figure(6.4, 3.8)
    axes = figure.add_subplot()
    for (method, rows), (colour, line) in zip(curve.groupby("method", sort=False), _LINES, strict=False):
        axes.plot(rows["genes"], rows["power"], line, color=colour, markersize=4, label=method)
        axes.fill_between(
            rows["genes"], rows["power_low"], rows["power_high"], color=colour, alpha=0.12, lw=0
        )
    sizes = curve.drop_duplicates("genes")
    axes.set(xscale="log", ylim=(-0.02, 1.02), title="Would the motif have been found? (simulated)")
    axes.set(xlabel="Genes in the set (those with a site)", ylabel="Found, with 95% interval")
    axes.set_xticks(sizes["genes"], [f"{row.genes}\n({row.carriers})" for row in sizes.itertuples()])
    axes.set_xticks([], minor=True)
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.grid(axis="y", color=FAINT, linewidth=0.5)
    figure.legend(loc="outside lower center", ncols=len(_LINES), columnspacing=1)
    return figure
