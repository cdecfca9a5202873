"""Where a motif's sites lie in each promoter of a gene set."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from motifgauge.core.promoters import Promoters
from motifgauge.plots.style import ACCENT, CLASS_COLOURS, FAINT, MUTED, message_figure, new_figure, shortened
from motifgauge.settings import SIGNIFICANT_Q

MOST_PANELS = 12
_MOST_GENES, _MOST_LABELS = 200, 30
_MARKERS = {"+": (">", ACCENT), "-": ("<", CLASS_COLOURS["up"]), ".": ("D", CLASS_COLOURS["down"])}


def plot_site_map(
    sites: pd.DataFrame, promoters: Promoters, members: Mapping[str, Sequence[str]], tests: pd.DataFrame
) -> Figure:
    """A panel for each row of `tests`. `sites` has a column `set`; a palindrome's strand is a full stop."""
    if tests.empty:
        return message_figure("No sites to show.")
    columns = min(len(tests), 2)
    rows = -(-len(tests) // columns)
    figure = new_figure(max(6.5, 5.2 * columns), 3.6 * rows + 0.3)
    for number, (_, test) in enumerate(tests.iterrows(), 1):
        own = sites[(sites["motif"] == test["motif"]) & (sites["set"] == test["set"])]
        axes = figure.add_subplot(rows, columns, number)
        _draw_promoters(axes, own, promoters, members[test["set"]])
        _describe(axes, test, len(members[test["set"]]))
    figure.supxlabel(
        "▶ gene's strand    ◀ other strand    ◆ palindrome    "
        f"Shaded: sites gather there (q ≤ {SIGNIFICANT_Q})",
        color=MUTED,
        fontsize=8,
    )
    return figure


def _draw_promoters(axes: Axes, sites: pd.DataFrame, promoters: Promoters, members: Sequence[str]) -> None:
    # By name, since an order by position would make any sites look gathered.
    carriers = set(sites["gene"])
    listed = members if len(members) <= _MOST_LABELS else carriers
    genes = sorted(listed, key=lambda gene: (gene not in carriers, gene))[:_MOST_GENES]
    rows, lines = promoters.indices(genes), np.arange(len(genes))
    first = -promoters.anchors[rows]
    axes.hlines(
        lines, first, first + promoters.lengths[rows], FAINT, linewidth=min(1, 60 / max(len(genes), 1))
    )
    size = np.clip(1200 / max(len(genes), 1), 5, 36)
    for strand, (marker, colour) in _MARKERS.items():
        shown = sites[(sites["strand"] == strand) & sites["gene"].isin(genes)]
        heights = pd.Index(genes).get_indexer(shown["gene"])
        axes.scatter(shown["position"], heights, size, colour, marker=marker, linewidths=0, zorder=3)
    if len(genes) <= _MOST_LABELS:
        symbols = [shortened((*promoters.other_names.get(gene, ()), gene)[0], 16) for gene in genes]
        axes.set_yticks(lines, symbols, fontsize=7 if len(genes) <= 20 else 5)
    else:
        axes.set_yticks([])
        axes.set_ylabel("Genes with a site" if len(genes) == len(listed) else f"The first {len(genes)} genes")
    axes.set(ylim=(len(genes), -1), xlabel="Bases from the start site")
    axes.spines["left"].set_visible(False)
    axes.tick_params(left=False)


def _describe(axes: Axes, test: pd.Series, genes: int) -> None:
    facts = [f"in {test['genes_with_site']:,} of {genes:,} genes"]
    facts += [
        f"{kind} q = {test[f'{kind}_q']:.2g}"
        for kind in ("position", "strand")
        if pd.notna(test[f"{kind}_q"])
    ]
    motif = f"{test['motif']} {test['name']}".strip()
    axes.set_title(f"{shortened(motif, 30)} in {shortened(test['set'], 24)}", pad=14)
    axes.annotate("; ".join(facts), (0, 1), (0, 3), "axes fraction", "offset points", color=MUTED, fontsize=8)
    if test["position_q"] <= SIGNIFICANT_Q:
        axes.axvspan(test["window_start"], test["window_end"], color=ACCENT, alpha=0.1, linewidth=0)
