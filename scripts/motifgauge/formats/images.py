"""Writes a figure: PDF or SVG where the name ends so, else PNG."""

from pathlib import Path

from matplotlib.figure import Figure

from motifgauge.formats.text import FilePath

# Without a date, the same result gives the same bytes.
_UNDATED = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}}


def write_figure(figure: Figure, path: FilePath) -> None:
    suffix = Path(path).suffix.lower()
    figure.savefig(path, format=suffix[1:] if suffix in _UNDATED else "png", metadata=_UNDATED.get(suffix))
