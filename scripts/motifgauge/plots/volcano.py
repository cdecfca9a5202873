"""The selection at a glance."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from motifgauge.core.selection import Selection
from motifgauge.plots.style import CLASS_COLOURS, message_figure, new_figure, shortened

_LABELLED = 5


def volcano(selection: Selection, height: float = 4.2) -> Figure:
    if selection.table["log2_fold_change"].isna().all():
        return message_figure(
            f"A list of {len(selection.genes('up', 'down')):,} genes: no fold changes to plot."
        )
    figure = new_figure(6, height)
    _draw(figure.subplots(), selection)
    return figure


def _draw(axes: Axes, selection: Selection) -> None:
    """Without p-values, the genes are spread by their rank instead. Infinite values lie at the edge."""
    table = selection.table
    fold = table["log2_fold_change"].where(table["log2_fold_change"].abs() < 100)
    edge = np.nan_to_num(fold.abs().max(), nan=1.0)
    x = fold.fillna(np.sign(table["log2_fold_change"]) * edge)
    if table["p_value"].notna().any():
        positive = table["p_value"][table["p_value"] > 0]
        y, label = -np.log10(table["p_value"].clip(positive.min() if len(positive) else 1e-300)), "−log10 p"
    else:
        y, label = x.rank(method="first"), "Rank of fold change"
    for name in ("other", "background", "down", "up"):
        shown = (table["class"] == name).to_numpy()
        legend, colour = f"{name} ({shown.sum():,})", CLASS_COLOURS[name]
        axes.plot(x[shown], y[shown], "o", label=legend, color=colour, ms=3, mew=0, rasterized=True)
    taken: list[tuple[float, float]] = []
    for gene in (x.abs() * y)[selection.genes("up", "down")].nlargest(_LABELLED).index:
        place = (x[gene] / (edge or 1), y[gene] / (y.max() or 1))
        if all(abs(place[0] - other[0]) > 0.3 or abs(place[1] - other[1]) > 0.04 for other in taken):
            taken.append(place)
            text = shortened(gene, 18)
            axes.annotate(text, (x[gene], y[gene]), (0, 3), textcoords="offset points", ha="center", size=7)
    axes.set(xlabel="log2 fold change", ylabel=label, title="Selected genes")
    axes.margins(x=0.08, y=0.07)
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), markerscale=2, handletextpad=0, reverse=True)
