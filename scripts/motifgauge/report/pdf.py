"""The report on A4 pages."""

import io
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

import matplotlib
from reportlab import platypus
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import inch
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from motifgauge import __version__
from motifgauge.plots.style import ACCENT, FAINT, INK, MUTED, shortened
from motifgauge.report.blocks import Answer, Block, Card, Cell, Heading, Paragraph, Picture, Table

_MARGIN = 0.7 * inch
_WIDTH = A4[0] - 2 * _MARGIN - 12  # a frame has 6 points of padding on each side
_TALLEST_PICTURE = 8 * inch
_LONGEST_CELL = 900  # so that a row always fits on a page
_FONT, _BOLD = "DejaVuSans", "DejaVuSans-Bold"

_BODY = ParagraphStyle("body", fontName=_FONT, fontSize=9, leading=13, textColor=INK, spaceAfter=5)
_SMALL = ParagraphStyle("small", _BODY, fontSize=7.5, leading=10.5, textColor="#52606d", spaceAfter=4)
_CELL = ParagraphStyle("cell", _BODY, fontSize=7.5, leading=10, spaceAfter=0)
_NUMBER = ParagraphStyle("number", _CELL, alignment=TA_RIGHT)
_TITLE = ParagraphStyle("title", _BODY, fontName=_BOLD, fontSize=19, leading=24, spaceAfter=12)
_HEADLINE = ParagraphStyle("headline", _BODY, fontName=_BOLD, fontSize=12, leading=16)
_HEADING = ParagraphStyle("heading", _HEADLINE, textColor=ACCENT, spaceBefore=14, spaceAfter=4)


def render_pdf(title: str, blocks: Sequence[Block]) -> bytes:
    for font in (_FONT, _BOLD):
        pdfmetrics.registerFont(TTFont(font, Path(matplotlib.get_data_path(), "fonts", "ttf", f"{font}.ttf")))
    pdfmetrics.registerFontFamily(_FONT, normal=_FONT, bold=_BOLD)
    content = io.BytesIO()
    margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN)
    document = platypus.SimpleDocTemplate(
        content, pagesize=A4, title=title, author="", invariant=True, **margins
    )
    footer = partial(_draw_footer, title)
    document.build([_text(title, _TITLE), *_story(blocks)], onFirstPage=footer, onLaterPages=footer)
    return content.getvalue()


def _story(blocks: Sequence[Block]) -> list[platypus.Flowable]:
    """A heading stays on one page with its introduction and what that introduces."""
    story: list[platypus.Flowable] = []
    opening: list[platypus.Flowable] = []
    for block in blocks:
        if isinstance(block, Heading):
            story, opening = story + opening, [_flowable(block)]
        elif len(opening) == 1 and isinstance(block, Paragraph):
            opening.append(_flowable(block))
        else:
            story.append(platypus.KeepTogether([*opening, _flowable(block)]) if opening else _flowable(block))
            opening = []
    return story + opening


def _flowable(block: Block) -> platypus.Flowable:
    match block:
        case Heading():
            return _text(block.text, _HEADING)
        case Paragraph():
            return _text(block.text, _SMALL if block.small else _BODY, bold=block.lead)
        case Picture():
            return _image(block, _WIDTH)
        case Answer():
            return _answer(block)
        case Card():
            return _card(block)
        case Table():
            return _table(block)


def _text(text: str, style: ParagraphStyle, bold: str = "") -> platypus.Paragraph:
    return platypus.Paragraph(f"<b>{escape(bold)}</b> {escape(text)}" if bold else escape(text), style)


def _image(picture: Picture, room: float) -> platypus.Image:
    width = min(picture.width * inch, room)
    return platypus.Image(io.BytesIO(picture.png), width, _TALLEST_PICTURE, kind="bound", mask=None)


def _answer(answer: Answer) -> platypus.Table:
    texts = [_text(answer.headline, _HEADLINE), *(_text(sentence, _BODY) for sentence in answer.sentences)]
    texts += [
        _text(shortened(warning, _LONGEST_CELL), _SMALL, bold="Warning.") for warning in answer.warnings
    ]
    style = [
        ("BACKGROUND", (0, 0), (-1, -1), "#eaf5f4"),
        ("BACKGROUND", (0, len(texts) - len(answer.warnings)), (-1, len(texts)), "#fff4d6"),
        ("LINEBEFORE", (0, 0), (0, -1), 3, ACCENT, "butt"),
        ("LEFTPADDING", (0, 0), (-1, -1), 12),
        ("RIGHTPADDING", (0, 0), (-1, -1), 12),
        ("TOPPADDING", (0, 0), (0, 0), 10),
        ("BOTTOMPADDING", (0, -1), (0, -1), 10),
    ]
    if not answer.warnings:
        del style[1]
    return platypus.Table([[text] for text in texts], [_WIDTH], style=style)


def _card(card: Card) -> platypus.Table:
    left = card.logo.width * inch + 20
    badge = ParagraphStyle("badge", _CELL, fontName=_BOLD, textColor=card.colour, spaceAfter=4)
    title = ParagraphStyle("card", _BODY, fontName=_BOLD, spaceAfter=0)
    fact = ParagraphStyle("fact", _CELL, spaceAfter=2.5)
    facts = [_text(shortened(text, _LONGEST_CELL), fact, bold=name) for name, text in card.facts.items()]
    style = [
        ("BOX", (0, 0), (-1, -1), 0.5, FAINT),
        ("LINEBEFORE", (0, 0), (0, -1), 3, card.colour, "butt"),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 10),
        ("TOPPADDING", (0, 0), (-1, -1), 7),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 7),
    ]
    heading = [_text(card.title, title), _text(card.badge, badge), _image(card.logo, left)]
    return platypus.Table([[heading, facts]], [left, _WIDTH - left], style=style, spaceAfter=7)


def _table(table: Table) -> platypus.Table:
    widths = [_WIDTH * width / sum(table.widths) for width in table.widths]
    style: list[tuple[Any, ...]] = [
        ("LINEBELOW", (0, 0), (-1, 0), 0.8, MUTED),
        ("LINEBELOW", (0, 1), (-1, -1), 0.4, FAINT),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("LEFTPADDING", (0, 0), (-1, -1), 6),
        ("RIGHTPADDING", (0, 0), (-1, -1), 3),
    ]
    rows = [
        [_text("", _NUMBER if table.is_numeric(x) else _CELL, name) for x, name in enumerate(table.columns)]
    ]
    for y, row in enumerate(table.rows, 1):
        rows.append([_cell(cell, width - 9) for cell, width in zip(row, widths, strict=True)])
        style += [
            ("BACKGROUND", (x, y), (x, y), c.background) for x, c in enumerate(row) if isinstance(c, Cell)
        ]
    return platypus.Table(rows, widths, style=style, repeatRows=1, spaceAfter=6)


def _cell(cell: str | Cell | Picture, room: float) -> platypus.Flowable:
    match cell:
        case Picture():
            return _image(cell, room)
        case Cell(strong=True):
            return _text("", _NUMBER, bold=cell.text)
        case Cell():
            return _text(cell.text, _NUMBER)
        case _:
            return _text(shortened(cell, 200), _CELL)


def _draw_footer(title: str, canvas: Any, document: platypus.SimpleDocTemplate) -> None:
    canvas.setFont(_FONT, 7)
    canvas.setFillColor(MUTED)
    canvas.drawString(_MARGIN + 6, _MARGIN / 2, f"{shortened(title, 80)}  ·  motifgauge {__version__}")
    canvas.drawRightString(A4[0] - _MARGIN - 6, _MARGIN / 2, str(document.page))
