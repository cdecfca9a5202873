"""TRANSFAC matrices.

Biopython is not used: it drops a last record that is not closed, and gives a record without a matrix
the matrix of the one before.
"""

import re
from collections.abc import Iterable

from motifgauge.core.alphabet import LETTERS
from motifgauge.core.motif import Motif
from motifgauge.errors import InputError
from motifgauge.formats.motifs.numbers import format_rows, one_word, to_matrix, to_motif

_FLAGS = re.MULTILINE | re.IGNORECASE
_FIELD = re.compile(r"^(AC|ID|NA)[ \t]++(.*\S)", _FLAGS)
_MATRIX = re.compile(r"^P[0O][ \t]++(.*)\n((?:\s*+\d.*\n)*+)", _FLAGS)


def parse_transfac(text: str) -> list[Motif]:
    records = [r for r in re.split(r"^//.*", text, flags=_FLAGS) if _FIELD.search(r) or _MATRIX.search(r)]
    return [_parse_record(record, number) for number, record in enumerate(records, 1)]


def _parse_record(record: str, number: int) -> Motif:
    fields = {key.upper(): value for key, value in _FIELD.findall(record)}
    id = fields.get("AC") or fields.get("ID") or fields.get("NA") or f"motif_{number}"
    name = fields.get("NA") or fields.get("ID", id)
    matrices = _MATRIX.findall(record)
    if [heading.upper().replace("U", "T").split()[:4] for heading, _ in matrices] != [list(LETTERS)]:
        raise InputError(f"Motif {id[:60]} needs one matrix headed 'P0 A C G T', and then a line '//'.")
    rows = [line.split()[1:5] for line in matrices[0][1].split("\n") if line.strip()]
    return to_motif(id, to_matrix(id, rows), "" if name == id else name)


def format_transfac(motifs: Iterable[Motif]) -> str:
    lines = []
    for motif in motifs:
        lines += [f"AC  {one_word(motif.id)}", "XX", f"ID  {one_word(motif.name or motif.id)}", "XX"]
        lines.append("P0      A      C      G      T")
        rows = zip(format_rows(motif.counts, "      "), motif.consensus, strict=True)
        lines += [f"{position:02}      {row}      {letter}" for position, (row, letter) in enumerate(rows, 1)]
        lines += ["XX", "//"]
    return "".join(f"{line}\n" for line in lines)
