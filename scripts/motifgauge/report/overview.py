"""The answer and its motifs as one picture, for places that can show nothing else."""

import io
import textwrap
from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.image import imread
from matplotlib.patches import Rectangle

from motifgauge.plots.style import ACCENT, MUTED, shortened
from motifgauge.report.blocks import Answer, Block, Card

_WIDTH, _MARGIN, _LINE, _CARD_HEIGHT = 8.0, 0.25, 0.175, 1.12
_MOST_CARDS = 4


def overview(blocks: Sequence[Block]) -> Figure:
    answer = next(block for block in blocks if isinstance(block, Answer))
    cards = [block for block in blocks if isinstance(block, Card)][:_MOST_CARDS]
    lines = textwrap.wrap(" ".join(answer.sentences), 112)
    lines += [line for warning in answer.warnings for line in textwrap.wrap(f"Warning: {warning}", 112)]
    top_of_cards = 0.75 + _LINE * len(lines)
    height = top_of_cards + _CARD_HEIGHT * len(cards)
    figure = Figure((_WIDTH, height), dpi=150)
    # One unit is an inch from the top left corner.
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    axes.text(_MARGIN, 0.2, shortened(answer.headline, 78), size=11.5, weight="bold", color=ACCENT, va="top")
    for number, line in enumerate(lines):
        axes.text(_MARGIN, 0.66 + _LINE * number, line, size=8.5)
    for number, card in enumerate(cards):
        top = top_of_cards + _CARD_HEIGHT * number
        axes.add_patch(Rectangle((_MARGIN, top), 0.04, _CARD_HEIGHT - 0.12, color=card.colour))
        axes.text(0.4, top + 0.13, shortened(card.title, 26), weight="bold")
        axes.text(0.4, top + 0.3, card.badge, size=8, color=card.colour, weight="bold")
        logo = imread(io.BytesIO(card.logo.png))
        axes.imshow(logo, extent=(0.38, 0.38 + card.logo.width, top + 0.38 + card.logo.width / 4, top + 0.38))
        for row, (name, text) in enumerate(card.facts.items()):
            axes.text(2.7, top + 0.13 + 0.19 * row, name, size=7.5, color=MUTED)
            axes.text(3.48, top + 0.13 + 0.19 * row, _fitted(text), size=7.5)
    axes.set(xlim=(0, _WIDTH), ylim=(height, 0))
    return figure


def _fitted(fact: str) -> str:
    """Gene symbols are capitals, and take more room than prose."""
    room = 64 if 3 * sum(map(str.isupper, fact)) > len(fact) else 82
    return textwrap.shorten(fact, room, placeholder=" …")
