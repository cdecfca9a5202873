"""Writes motifs in the format asked for. Spaces in ids and names become underscores."""

from collections import Counter
from collections.abc import Callable, Iterable

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError, examples
from motifgauge.formats.motifs.matrices import format_homer, format_jaspar
from motifgauge.formats.motifs.meme import format_meme
from motifgauge.formats.motifs.meme_xml import format_meme_xml
from motifgauge.formats.motifs.numbers import one_word
from motifgauge.formats.motifs.transfac import format_transfac
from motifgauge.formats.motifs.words import format_words
from motifgauge.formats.text import FilePath, create_text
from motifgauge.settings.edit_motifs import MotifFormat

_FORMATTERS: dict[MotifFormat, Callable[[Iterable[Motif]], str]] = {
    "meme": format_meme,
    "meme-xml": format_meme_xml,
    "jaspar": format_jaspar,
    "transfac": format_transfac,
    "homer": format_homer,
    "consensus": format_words,
}


def write_motifs(motifs: Iterable[Motif], path: FilePath, format: MotifFormat) -> None:
    motifs = list(motifs)
    if repeated := [id for id, count in Counter(one_word(m.id) for m in motifs).items() if count > 1]:
        raise InputError(f"Several motifs would be written as {examples(repeated)}; give each its own id.")
    with create_text(path) as file:
        file.write(_FORMATTERS[format](motifs) or "# no motifs\n")


def write_meme(motifs: Iterable[Motif], path: FilePath) -> None:
    """Minimal MEME text, in which motifs pass between tools."""
    write_motifs(motifs, path, "meme")
