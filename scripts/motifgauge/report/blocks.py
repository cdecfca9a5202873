"""The parts that a report is made of. All text in them is plain; each layout escapes it."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure

from motifgauge.core.motif import Motif
from motifgauge.plots.logos import draw_logo
from motifgauge.plots.style import ACCENT

_DPI = 200


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    small: bool = False


@dataclass(frozen=True)
class Answer:
    headline: str
    sentences: list[str]
    warnings: list[str]


@dataclass(frozen=True)
class Picture:
    """`width` is in inches, and a layout may shrink it."""

    png: bytes
    width: float
    description: str

    @classmethod
    def of(cls, figure: Figure, description: str) -> Self:
        content = io.BytesIO()
        figure.savefig(content, format="png", dpi=_DPI, pil_kwargs={"compress_level": 1})
        return cls(content.getvalue(), figure.get_figwidth(), description)

    @classmethod
    def logo(cls, motif: Motif, width: float) -> Self:
        figure = Figure((width, width / 4))
        draw_logo(figure.add_axes((0, 0, 1, 1)), motif, columns=max(12, motif.width), bare=True)
        return cls.of(figure, f"Logo of {motif.consensus}")


@dataclass(frozen=True)
class Cell:
    """A number as it is shown, with its value for sorting. `shade` is from 0 to 1."""

    text: str
    value: float
    shade: float = 0
    strong: bool = False

    @property
    def background(self) -> str:
        return to_hex(1 - 0.65 * self.shade * (1 - np.array(to_rgb(ACCENT))))


@dataclass(frozen=True)
class Table:
    """`widths` are the columns' relative widths on paper."""

    columns: list[str]
    widths: list[float]
    rows: Sequence[Sequence[str | Cell | Picture]]

    def is_numeric(self, column: int) -> bool:
        return all(isinstance(row[column], Cell) for row in self.rows)


@dataclass(frozen=True)
class Card:
    title: str
    badge: str
    colour: str
    logo: Picture
    facts: dict[str, str]


Block = Heading | Paragraph | Answer | Picture | Table | Card
