"""Which cluster contains which, and which way its genes changed, as in Chen's Figure 1."""

from collections.abc import Iterator

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from motifgauge.plots.style import CLASS_COLOURS, FAINT, MUTED, message_figure, new_figure, shortened

_MOST_ROWS = 60
_INDENT = 0.03
_LABEL_GROUND = {"facecolor": "white", "edgecolor": "none", "pad": 1}


def cluster_tree(summary: pd.DataFrame) -> Figure:
    """Each cluster hangs under the smallest one that contains it. Of many, the most significant are shown."""
    if summary.empty:
        return message_figure("No cluster passed the cut-off.")
    shown = summary.nsmallest(_MOST_ROWS, "log10_p").sort_index().set_index("set")
    parents = _parents(shown)
    order = list(_descendants(None, parents, 0))
    figure = new_figure(8, 1 + 0.19 * len(shown))
    tree, bars = figure.subplots(1, 2, sharey=True, width_ratios=(5, 2))
    _draw_tree(tree, shown, order, parents)
    _draw_bars(bars, shown.loc[[name for name, _ in order]])
    part = f" (the best {len(shown)} of {len(summary)})" if len(shown) < len(summary) else ""
    tree.set(title=f"Clusters, each under one that contains it{part}", ylim=(len(shown) - 0.4, -0.7))
    return figure


def _parents(clusters: pd.DataFrame) -> dict[str, str | None]:
    parents: dict[str, str | None] = dict.fromkeys(clusters.index)
    for outer, contained in clusters.sort_values("genes", ascending=False, kind="stable")["contains"].items():
        parents |= {inner: outer for inner in parents if f", {inner}, " in f", {contained}, "}
    return parents


def _descendants(parent: str | None, parents: dict[str, str | None], depth: int) -> Iterator[tuple[str, int]]:
    for name in (child for child, above in parents.items() if above == parent):
        yield name, depth
        yield from _descendants(name, parents, depth + 1)


def _draw_tree(
    axes: Axes, clusters: pd.DataFrame, order: list[tuple[str, int]], parents: dict[str, str | None]
) -> None:
    rows = {name: row for row, (name, _) in enumerate(order)}
    for name, depth in order:
        x, term = depth * _INDENT, clusters.at[name, "term_name"] or clusters.at[name, "term"]
        label = shortened(f"{name}  {term}", max(20, 84 - 3 * depth))
        axes.plot([x, 1], [rows[name]] * 2, color=FAINT, linewidth=0.6, linestyle=":")
        axes.text(x, rows[name], label, va="center", size=8, in_layout=False, bbox=_LABEL_GROUND)
        if parent := parents[name]:
            corner = x - 0.7 * _INDENT
            ys = [rows[parent] + 0.45, rows[name], rows[name]]
            axes.plot([corner, corner, x - 0.005], ys, color=MUTED, linewidth=0.7)
    axes.set_xlim(0, 1)
    axes.set_axis_off()


def _draw_bars(axes: Axes, clusters: pd.DataFrame) -> None:
    rows, left = range(len(clusters)), 0
    rest = clusters["genes"] - clusters["up"] - clusters["down"]
    for name, counts in (("up", clusters["up"]), ("down", clusters["down"]), ("background", rest)):
        label = name if name != "background" and counts.any() else None
        bars = axes.barh(rows, counts, 0.7, left, color=CLASS_COLOURS[name], label=label)
        left = left + counts
    axes.bar_label(
        bars, clusters["polarity"].str.replace("-", "− ").str.replace("+", "+ "), padding=3, size=8
    )
    axes.set(xlabel="Genes", xlim=(0, 1.2 * clusters["genes"].max()), yticks=[])
    if axes.get_legend_handles_labels()[0]:
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderaxespad=0)
