"""Figures as files."""

import io
from pathlib import Path

from matplotlib.figure import Figure
from PIL import Image

from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, read_bytes

# Without a date, the same result gives the same bytes.
_UNDATED = {".pdf": {"CreationDate": None}, ".svg": {"Date": None}}


def write_figure(figure: Figure, path: FilePath) -> None:
    """As PDF or SVG where the name ends so, else as PNG."""
    suffix = Path(path).suffix.lower()
    figure.savefig(path, format=suffix[1:] if suffix in _UNDATED else "png", metadata=_UNDATED.get(suffix))


def read_png(path: FilePath) -> bytes:
    content = read_bytes(path)
    try:
        Image.open(io.BytesIO(content), formats=["PNG"]).verify()
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} is not a whole PNG picture; give the plot as its tool wrote it.") from error
    return content
