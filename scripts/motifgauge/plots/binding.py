"""The share of each group of genes that is bound, beside that of the other genes."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from motifgauge.plots.style import ACCENT, FAINT, INK, message_figure, new_figure, shortened
from motifgauge.settings import SIGNIFICANT_Q

MOST_ROWS = 20


def plot_binding(tests: pd.DataFrame) -> Figure:
    """From the table of `check_binding`, whose best rows it shows."""
    shown = tests.head(MOST_ROWS)
    if shown.empty:
        return message_figure("No gene of any set was measured in the binding data.")
    figure = new_figure(8, 1.4 + 0.26 * len(shown))
    axes, rows = figure.subplots(), range(len(shown))
    axes.barh(
        rows, shown["share"], 0.7, color=[ACCENT if q <= SIGNIFICANT_Q else FAINT for q in shown["q_value"]]
    )
    axes.vlines(shown["other_share"], [r - 0.45 for r in rows], [r + 0.45 for r in rows], INK, clip_on=False)
    labels = [f"{shortened(row.factor, 20)} in {_group(row.set, row.motif)}" for row in shown.itertuples()]
    axes.set_yticks(rows, labels)
    axes.set(xlim=(0, 1), ylim=(len(shown) - 0.4, -0.6), xlabel="Genes bound")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.tick_params(axis="y", length=0)
    for y, row in enumerate(shown.itertuples()):
        for points, text in ((8, f"{row.bound:,} of {row.genes:,}"), (84, f"q = {row.q_value:.2g}")):
            axes.annotate(text, (1, y), (points, 0), textcoords="offset points", va="center")
    part = f": the best {len(shown)} of {len(tests):,} tests" if len(tests) > len(shown) else ""
    axes.set_title(f"Binding{part}")
    keys = [
        Patch(color=ACCENT, label=f"q ≤ {SIGNIFICANT_Q}"),
        Patch(color=FAINT, label="not significant"),
        Line2D([], [], color=INK, marker="|", markersize=10, linestyle="", label="all other genes"),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=len(keys))
    return figure


def _group(name: str, motif: str) -> str:
    genes = f"set {shortened(name, 24)}" if name else "all genes"
    return f"{genes} with {shortened(motif, 20)}" if motif else genes
