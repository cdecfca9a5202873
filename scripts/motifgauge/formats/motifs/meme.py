"""MEME text: the minimal format, and the full output of MEME, DREME and STREME.

Biopython is not used: it rounds probabilities to whole counts, and rejects valid headers.
"""

import re
from collections.abc import Iterable
from itertools import takewhile

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError
from motifgauge.formats.motifs.numbers import format_rows, is_number, title_of, to_matrix, to_motif

_FLAGS = re.MULTILINE | re.IGNORECASE
_TITLE = re.compile(r"^[ \t]*MOTIF[ \t]+(?=\S)", re.MULTILINE)
_MATRIX = re.compile(r"^[ \t]*letter-probability matrix(.*)\n", _FLAGS)
_ATTRIBUTE = re.compile(r"\b(w|nsites|alength) ?= *(\S+)", _FLAGS)
_NOT_NAMES = {"width", "NA"}

_HEADER = """\
MEME version 4

ALPHABET= ACGT

strands: + -

Background letter frequencies
A 0.25 C 0.25 G 0.25 T 0.25
"""


def parse_meme(text: str) -> list[Motif]:
    preamble, *records = _TITLE.split(text)
    if _MATRIX.search(preamble):
        raise InputError("The first matrix has no name; write a line 'MOTIF name' above it.")
    return [_parse_record(record) for record in records]


def _parse_record(record: str) -> Motif:
    id, name, *_ = [*record.partition("\n")[0].split(), "", ""]
    _, *matrices = _MATRIX.split(record)
    if len(matrices) != 2:
        raise InputError(
            f"Motif {id[:60]} needs exactly one 'letter-probability matrix' after its MOTIF line."
        )
    heading, body = matrices
    stated = dict(_ATTRIBUTE.findall(heading.lower()))
    if stated.get("alength", "4") != "4":
        raise InputError(
            f"Motif {id[:60]} has an alphabet of {stated['alength'][:9]} letters; give DNA motifs."
        )
    lines = filter(None, map(str.split, body.split("\n")))
    rows = list(takewhile(lambda row: row[0][0].isdigit() or is_number(row[0]), lines))
    if stated.get("w", str(len(rows))) != str(len(rows)):
        raise InputError(
            f"Motif {id[:60]} has {len(rows)} rows but says w= {stated['w'][:9]}; the file may be cut short."
        )
    return to_motif(id, to_matrix(id, rows), "" if name in _NOT_NAMES else name, stated.get("nsites"))


def format_meme(motifs: Iterable[Motif]) -> str:
    lines = [_HEADER]
    for motif in motifs:
        lines += [
            f"MOTIF {title_of(motif)}",
            f"letter-probability matrix: alength= 4 w= {motif.width} nsites= {round(motif.sites)} E= 0",
            *format_rows(motif.probabilities, " ", ".8f"),
            "",
        ]
    return "\n".join(lines) + "\n"
