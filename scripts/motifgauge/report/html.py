"""The report as one web page that needs no other file."""

import base64
from collections.abc import Sequence
from importlib.resources import files

import jinja2

from motifgauge import __version__
from motifgauge.plots import style
from motifgauge.report.blocks import Block


def render_html(title: str, blocks: Sequence[Block]) -> bytes:
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["base64"] = lambda content: base64.b64encode(content).decode()
    environment.filters["kind"] = lambda block: type(block).__name__
    template = environment.from_string((files("motifgauge.report") / "report.html").read_text("utf-8"))
    return template.render(title=title, blocks=blocks, version=__version__, style=style).encode()
