"""Recognises a motif file's format by its content."""

import re
from collections import Counter
from collections.abc import Callable
from importlib.resources import files

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError, examples
from motifgauge.formats.motifs.cisbp import parse_cisbp
from motifgauge.formats.motifs.matrices import parse_matrices
from motifgauge.formats.motifs.meme import parse_meme
from motifgauge.formats.motifs.meme_xml import parse_meme_xml
from motifgauge.formats.motifs.transfac import parse_transfac
from motifgauge.formats.motifs.words import parse_fasta_words, parse_words
from motifgauge.formats.text import FilePath, read_text
from motifgauge.settings.libraries import LIBRARIES

# The first sign that a file shows decides; a file with none is a list of words.
_SIGNS: dict[str, Callable[[str], list[Motif]]] = {
    r"\A\s*<": parse_meme_xml,
    r"^[ \t]*(MEME version |letter-probability matrix)": parse_meme,
    r"^P[0O][ \t]+A[ \t]": parse_transfac,
    r"^Motif\t.*\n(.*\n){0,20}Pos\tA\t": parse_cisbp,
    r"^>.*\n+[ \t]*[A-Z]+[ \t]*$(?!\n[ \t\[]*\d)": parse_fasta_words,
    r"^[ \t]*A[ \t]*\[|\bA[\t,;]C[\t,;]G[\t,;]T\b": parse_matrices,
    r'^[ \t"]*+([ACGTU][ \t:|,;"\[]++)?([-+]?\.?\d[-+\d.e]*+[ \t,;"\]]*+){3,}+$': parse_matrices,
}


def read_motifs(path: FilePath) -> list[Motif]:
    """MEME, DREME or STREME (text or XML), JASPAR, TRANSFAC, HOMER, CIS-BP, plain matrices or IUPAC words."""
    text = read_text(path)
    try:
        return parse_motifs(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def parse_motifs(text: str) -> list[Motif]:
    parsers = (parse for sign, parse in _SIGNS.items() if re.search(sign, text, re.MULTILINE | re.IGNORECASE))
    motifs = next(parsers, parse_words)(text)
    if repeated := [id for id, count in Counter(motif.id for motif in motifs).items() if count > 1]:
        raise InputError(f"Several motifs have the id {examples(repeated)}; give each its own.")
    return motifs


def read_library(name: str) -> list[Motif]:
    """A bundled library, such as `jaspar:fungi`."""
    if name not in LIBRARIES:
        raise InputError(f"There is no library {name[:60]}; choose from {', '.join(LIBRARIES)}.")
    return parse_matrices((files("motifgauge") / "data" / LIBRARIES[name]).read_text("utf-8"))
