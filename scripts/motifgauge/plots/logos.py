"""Sequence logos."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import TextPath

from motifgauge.core.alphabet import LETTERS
from motifgauge.core.motif import Motif
from motifgauge.plots.style import MUTED, message_figure, shortened

BASE_COLOURS = {"A": "#1b9e5a", "C": "#2e6fbb", "G": "#f0a202", "T": "#d1394b"}
MOST_LOGOS = 60

_LETTER_WIDTH = 0.94
_SMALLEST_BITS = 0.01
_PANEL_HEIGHT, _INCHES_A_POSITION = 1.15, 0.22


@cache
def _glyph(letter: str) -> Path:
    """The letter's outline, filling the unit square."""
    outline = TextPath((0, 0), letter, size=1, prop=FontProperties(family="DejaVu Sans", weight="bold"))
    vertices = np.asarray(outline.vertices)
    drawn = vertices[outline.codes != Path.CLOSEPOLY]
    return Path((vertices - drawn.min(axis=0)) / np.ptp(drawn, axis=0), outline.codes)


def draw_letters(
    axes: Axes, motif: Motif, *, first: float = 1, bottom: float = 0, alpha: float = 1.0
) -> None:
    """Only the letters, in bits above `bottom`, with the first column centred on `first`.

    Many logos on one axes are much quicker than an axes for each.
    """
    heights = motif.probabilities * motif.information[:, None]
    order = heights.argsort(axis=1, kind="stable")
    tops = np.take_along_axis(np.take_along_axis(heights, order, 1).cumsum(axis=1), order.argsort(axis=1), 1)
    for base, letter in enumerate(LETTERS):
        glyph, columns = _glyph(letter), np.flatnonzero(heights[:, base] > _SMALLEST_BITS)
        if not len(columns):
            continue
        sizes = np.column_stack([np.full(len(columns), _LETTER_WIDTH), heights[columns, base]])
        corners = np.column_stack([columns + first + _LETTER_WIDTH / 2, tops[columns, base] + bottom]) - sizes
        vertices = np.asarray(glyph.vertices) * sizes[:, None] + corners[:, None]
        outlines = Path(vertices.reshape(-1, 2), np.tile(np.asarray(glyph.codes), len(columns)))
        patch = PathPatch(outlines, facecolor=BASE_COLOURS[letter], linewidth=0, alpha=alpha)
        patch.set_in_layout(False)
        axes.add_artist(patch)  # add_patch would measure every curve


def draw_logo(axes: Axes, motif: Motif, *, columns: int | None = None, bare: bool = False) -> None:
    """A logo in bits. `columns` leaves room for so many positions; `bare` hides the axes."""
    draw_letters(axes, motif)
    axes.set(xlim=(0.4, (columns or motif.width) + 0.6), ylim=(0, 2.02))
    if bare:
        axes.set_axis_off()
        return
    axes.set_xticks(range(1, motif.width + 1, 1 + motif.width // 25))
    axes.set_yticks([0, 1, 2])
    axes.set_ylabel("bits")
    axes.tick_params(axis="x", length=0, labelsize=7)
    axes.spines["bottom"].set_visible(False)


def label_of(motif: Motif) -> str:
    return shortened(motif.id if motif.name in ("", motif.id) else f"{motif.id}  {motif.name}")


def plot_logos(motifs: Sequence[Motif]) -> Figure:
    """The first `MOST_LOGOS` motifs on one scale, each with its information content."""
    if not motifs:
        return message_figure("There are no motifs to draw.")
    shown = motifs[:MOST_LOGOS]
    widest = max(16, *(motif.width for motif in shown))
    across = 1 + (len(shown) > 4) + (len(shown) > 16)
    down = -(-len(shown) // across)
    width, height = across * (min(widest, 40) * _INCHES_A_POSITION + 0.7), down * _PANEL_HEIGHT
    figure = Figure(figsize=(width, height), dpi=150)
    for index, motif in enumerate(shown):
        row, column = divmod(index, across)
        left, top = column / across + 0.5 / width, 1 - row / down - 0.27 / height
        size = (1 / across - 0.7 / width, (_PANEL_HEIGHT - 0.5) / height)
        axes = figure.add_axes((left, top - size[1], *size))
        draw_logo(axes, motif, columns=widest)
        axes.set_title(shortened(label_of(motif), 32), fontsize=9, y=1)
        bits = f"{motif.information.sum():.1f} bits"
        axes.set_title(bits, loc="right", fontsize=8, fontweight="normal", color=MUTED, y=1)
    if len(motifs) > len(shown):
        figure.text(
            0.995, 0, f"The first {len(shown)} of {len(motifs):,}", ha="right", va="bottom", color=MUTED
        )
    return figure
