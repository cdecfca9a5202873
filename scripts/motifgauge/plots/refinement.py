"""The stages of a refinement (Jakt's Figure 2), with each stage's logo and held-out p-value."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.figure import Figure

from motifgauge.core.motif import Motif
from motifgauge.plots.assessment import draw_sample_sizes
from motifgauge.plots.logos import draw_letters
from motifgauge.plots.style import CLASS_COLOURS, new_figure

_ROW_HEIGHT = 2.5  # in bits, so that a logo fits


def plot_refinement(stages: pd.DataFrame, samples: pd.DataFrame, motifs: Sequence[Motif]) -> Figure:
    """`motifs` has one for each row of `stages`, on the original's strand."""
    figure = new_figure(10, 4)
    logos, points = figure.subplots(1, 2)
    names = stages["stage"].tolist()
    rows = [-_ROW_HEIGHT * number for number in range(len(names))]
    firsts = stages["offset"].tolist()
    for motif, row, first in zip(motifs, rows, firsts, strict=True):
        draw_letters(logos, motif, first=first, bottom=row - 1)
    last = max(first + motif.width for first, motif in zip(firsts, motifs, strict=True))
    verdict = "Refinement helps" if stages["improved"].iloc[-1] else "Refinement does not help"
    logos.set(xlim=(min(firsts) - 0.6, last), ylim=(rows[-1] - 1.2, 1.2), xticks=[], title=verdict)
    logos.set_yticks(rows, names)
    logos.tick_params(length=0)
    logos.spines[:].set_visible(False)

    draw_sample_sizes(
        points, samples.pivot(index="stage", columns="sample_size", values="log10_p").loc[names], 1e-4
    )
    style = {"color": CLASS_COLOURS["up"], "markersize": 22, "markeredgewidth": 2.5}
    points.plot(stages["held_out_log10_p"].to_numpy(), "_", label="held out", **style)
    points.set(title="Symbols flatter a refined motif; go by the bars", ylabel="log10 p")
    points.set_xticks(range(len(names)), names)
    figure.legend(loc="outside right upper", title="Sample size", markerscale=0.9)
    return figure
