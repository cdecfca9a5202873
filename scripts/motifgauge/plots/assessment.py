"""Which motifs explain which gene sets: by sample size (Jakt's Figure 1), and as a heat map."""

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, PowerNorm
from matplotlib.figure import Figure

from motifgauge.core.gene_sets import natural_order
from motifgauge.plots.style import ACCENT, INK, MUTED, message_figure, new_figure, shortened

_MOST_PANELS, _MOST_MOTIFS, _MOST_SETS = 6, 40, 60
_MARKERS = "os^vD<>PX"
_NOTHING = "There is no motif or no gene set to plot."


def plot_sample_sizes(table: pd.DataFrame, summary: pd.DataFrame, guide: float = 1e-4) -> Figure:
    """A panel for each of the best motifs: log10 p by set, with a symbol for each sample size."""
    if summary.empty:
        return message_figure(_NOTHING)
    labels, sets = _best_motifs(summary, _MOST_PANELS), _best_sets(summary)
    table = table[table["motif"].isin(labels) & table["set"].isin(sets)]
    figure = new_figure(max(6, 0.22 * len(sets) + 2.2), 1.6 * len(labels) + 0.9 + _label_room(sets))
    grid = figure.subplots(len(labels), squeeze=False, sharex=True).ravel()
    for axes, (motif, label) in zip(grid, labels.items(), strict=True):
        own = table[table["motif"] == motif].astype({"set": str})
        draw_sample_sizes(
            axes, own.pivot(index="set", columns="sample_size", values="log10_p").loc[sets], guide
        )
        axes.set(title=label, ylabel="log10 p")
    _name_sets(grid[-1], sets, summary)
    figure.legend(*grid[0].get_legend_handles_labels(), loc="outside right upper", title="Sample size")
    return figure


def draw_sample_sizes(axes: Axes, log10_p: pd.DataFrame, guide: float) -> None:
    """A column of symbols for each row of `log10_p`, whose columns are the sample sizes."""
    shades = np.linspace(0, 0.9, log10_p.shape[1])
    for number, (size, values) in enumerate(log10_p.items()):
        style = {"color": colormaps["viridis"](shades[number]), "markersize": 4.5, "fillstyle": "none"}
        axes.plot(values.to_numpy(), _MARKERS[number % len(_MARKERS)], label=f"{size:,}", **style)
    line = np.log10(max(guide, 1e-300))
    axes.axhline(line, color=MUTED, linewidth=0.7, linestyle="--", label=f"p = {guide:g}")
    lowest = min(log10_p.min(axis=None), line, -1)
    axes.set(xlim=(-0.7, len(log10_p) - 0.3), ylim=(1.08 * lowest, -0.06 * lowest))
    axes.grid(axis="x", linewidth=0.3, alpha=0.5)


def plot_heat_map(summary: pd.DataFrame) -> Figure:
    """The best motifs by the sets, with each motif near the others that match its best set."""
    if summary.empty:
        return message_figure(_NOTHING)
    labels, sets = _best_motifs(summary, _MOST_MOTIFS, fewest=10), _best_sets(summary)
    shown = summary[summary["motif"].isin(labels) & summary["set"].isin(sets)].astype(
        {"motif": str, "set": str}
    )
    heights = -shown.pivot(index="motif", columns="set", values="log10_p").loc[list(labels), sets]
    heights = heights.iloc[np.argsort(heights.to_numpy().argmax(axis=1), kind="stable")]
    figure = new_figure(max(6, 0.22 * len(sets) + 3.8), max(2.6, 0.2 * len(labels) + 1.3) + _label_room(sets))
    axes = figure.subplots()
    colours = LinearSegmentedColormap.from_list(
        "significance", ["white", "#e4f1f0", "#5db5af", ACCENT, "#053b38"]
    )
    image = axes.imshow(heights, colours, PowerNorm(0.5, 1, max(10, heights.max(axis=None))), aspect="auto")
    for kind, fill in (("strong", INK), ("weak", "white")):
        marked = shown[shown["match"] == kind]
        x, y = heights.columns.get_indexer(marked["set"]), heights.index.get_indexer(marked["motif"])
        edge = "white" if kind == "strong" else INK
        axes.plot(
            x,
            y,
            "o",
            color=fill,
            markeredgecolor=edge,
            markeredgewidth=0.6,
            markersize=5,
            label=f"{kind} match",
        )
    axes.set_yticks(range(len(heights)), [labels[motif] for motif in heights.index], size=8)
    axes.set_title(f"The best {len(labels)} of {summary['motif'].nunique():,} motifs")
    _name_sets(axes, sets, summary)
    figure.colorbar(
        image, label="−log10 p at the best sample size", shrink=min(1, 12 / len(labels)), pad=0.02
    )
    figure.legend(loc="outside lower right", ncols=2, handletextpad=0)
    return figure


def _best_motifs(summary: pd.DataFrame, most: int, fewest: int = 3) -> dict[str, str]:
    """Ids and labels. Every set's best match comes before any second, so no family fills a plot."""
    matches = summary[summary["match"] != "none"]
    by_turn = matches.iloc[np.argsort(matches.groupby("set").cumcount().to_numpy(), kind="stable")]
    count = min(most, max(fewest, matches["motif"].nunique()))
    best = pd.concat([by_turn, summary]).drop_duplicates("motif").head(count).fillna({"name": ""})
    pairs = zip(best["motif"], best["name"], strict=True)
    return {id: shortened(id if name in ("", id) else f"{name} ({id})", 36) for id, name in pairs}


def _best_sets(summary: pd.DataFrame) -> list[str]:
    matches_first = summary.sort_values("match", key=lambda match: match == "none", kind="stable")
    return sorted(matches_first["set"].drop_duplicates().head(_MOST_SETS), key=natural_order)


def _label_room(sets: list[str]) -> float:
    return 0.06 * min(max(map(len, sets)), 30)


def _name_sets(axes: Axes, sets: list[str], summary: pd.DataFrame) -> None:
    upright = max(map(len, sets)) * len(sets) <= 50 or max(map(len, sets)) <= 2
    axes.set_xticks(
        range(len(sets)), [shortened(name, 30) for name in sets], size=8, rotation=0 if upright else 90
    )
    total = summary["set"].nunique()
    axes.set_xlabel("Gene set" if total == len(sets) else f"The best {len(sets)} of {total:,} gene sets")
