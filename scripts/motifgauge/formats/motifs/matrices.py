"""Bare matrices, each under an optional `>id name`: JASPAR, HOMER, HOCOMOCO, Cluster-Buster, UniPROBE."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from motifgauge.core.alphabet import IUPAC, LETTERS
from motifgauge.core.arrays import Floats
from motifgauge.core.motif import Motif
from motifgauge.errors import InputError, examples
from motifgauge.formats.motifs.numbers import format_rows, is_number, one_word, title_of, to_matrix, to_motif

_PUNCTUATION = str.maketrans('[]|:;"', "      ")
_COMMENT = re.compile(r"^[ \t]*(#|//|; (?!.*;)).*", re.MULTILINE)
_UNIPROBE_TITLE = re.compile(r"^(?:Gene:[ \t]*)?(\S+).*\n+(?=A:\s)", re.MULTILINE)
_DECIMAL_COMMA = re.compile(r"\d,\d+[; \t]+[-\d]")
_BASES = list(LETTERS)
_HOMER_FLOOR, _HOMER_THRESHOLD = 0.001, 0.7


class Block(NamedTuple):
    """`oriented` says that the file's labels have made each row of the matrix a position."""

    id: str
    name: str
    matrix: Floats
    oriented: bool


def parse_matrices(text: str) -> list[Motif]:
    blocks = [_parse_block(title, body, number) for number, (title, body) in enumerate(_records(text), 1)]
    shapes = {
        block.matrix.shape[1] == 4 for block in blocks if not block.oriented and block.matrix.size != 16
    }
    return [to_motif(block.id, _by_position(block, shapes), block.name) for block in blocks]


def _records(text: str) -> Iterator[tuple[str, str]]:
    text = _COMMENT.sub("", text) if any(mark in text for mark in ("#", "//", "; ")) else text
    text = text if ">" in text else _UNIPROBE_TITLE.sub(r">\1\n", text)
    preamble, *records = f"\n{text}".split("\n>")
    if not records:
        first, _, rest = preamble.strip().partition("\n")
        row = [*first.replace(",", " ").translate(_PUNCTUATION).upper().split(), ""]
        untitled = is_number(row[0]) or row[0] in _BASES or set(row) >= set(_BASES)
        numbers_columns = first.startswith((",", '"",'))
        yield ("", preamble) if untitled else ("" if numbers_columns else first, rest)
    elif re.search(r"^[ \t]*(\d\S*[ \t]+\d|[ACGT]\b)", preamble, re.MULTILINE):
        raise InputError("The first matrix has no name; write a line '>name' above it.")
    for record in records:
        title, _, body = record.partition("\n")
        yield title, body


def _parse_block(title: str, body: str, number: int) -> Block:
    fields = title.split("\t")
    homer = len(fields) > 2 and set(fields[0].upper()) <= set(IUPAC) and is_number(fields[2])
    if homer:
        id = fields[1].strip() or fields[0]
        name = re.split("[(/]", id)[0] if "/" in id else ""
    else:
        id, name, *_ = [*(title.strip().split(None, 1) or [f"motif_{number}"]), ""]
    if "," in body:
        body = body.replace(",", "." if _DECIMAL_COMMA.search(body) else " ")
    lines = body.translate(_PUNCTUATION).upper().replace("U", "T").split("\n")
    rows = list(filter(None, map(str.split, lines)))
    if sorted(row[0] for row in rows if not row[0].isdigit())[:4] == _BASES and len(rows) <= 5:
        by_base = sorted(row for row in rows if row[0] in _BASES)
        return Block(id, name, to_matrix(id, [row[1:] for row in by_base]).T, oriented=True)
    if rows and set(rows[0]) >= set(_BASES):
        return Block(id, name, _under_heading(id, rows[0], rows[1:]), oriented=True)
    if len(rows) > 4 and all(row[0] == str(position) for position, row in enumerate(rows, 1)):
        return Block(id, name, to_matrix(id, [row[1:] for row in rows]), oriented=True)
    return Block(id, name, to_matrix(id, rows), oriented=homer)


def _under_heading(id: str, heading: list[str], rows: list[list[str]]) -> Floats:
    if rows and len(rows[0]) == len(heading) + 1:
        heading = ["", *heading]  # R leaves its row names without one
    if uneven := next((row for row in rows if len(row) != len(heading)), None):
        raise InputError(
            f"Motif {id[:60]} has the row {examples(uneven, 8)}; give one value for each heading."
        )
    return to_matrix(id, [[row[heading.index(base)] for base in _BASES] for row in rows])


def _by_position(block: Block, others_by_position: set[bool]) -> Floats:
    """A bare 4 × 4 matrix lies as the file's other matrices do, or else so that its totals are equal."""
    matrix = block.matrix
    if block.oriented or matrix.shape != (4, 4):
        return matrix if block.oriented or matrix.shape[1] == 4 else matrix.T
    if len(others_by_position) == 1:
        return matrix if True in others_by_position else matrix.T
    even = [m for m in (matrix, matrix.T) if np.allclose(m.sum(axis=1), m[0].sum(), rtol=0.02)]
    if len(even) == 1 or np.array_equal(matrix, matrix.T):
        return even[0] if even else matrix
    raise InputError(
        f"Motif {block.id[:60]} is 4 × 4 and could lie either way; write A, C, G, T beside or above it."
    )


def format_jaspar(motifs: Iterable[Motif]) -> str:
    lines = []
    for motif in motifs:
        lines.append(f">{title_of(motif)}")
        rows = format_rows(motif.counts.T, " ")
        lines += [f"{base} [ {row} ]" for base, row in zip(LETTERS, rows, strict=True)]
    return "".join(f"{line}\n" for line in lines)


def format_homer(motifs: Iterable[Motif]) -> str:
    """HOMER takes no zeros, and needs a score threshold: it gets 70% of the best score."""
    lines = []
    for motif in motifs:
        floored = np.maximum(motif.probabilities, _HOMER_FLOOR)
        floored /= floored.sum(axis=1, keepdims=True)
        threshold = _HOMER_THRESHOLD * np.log(4 * floored.max(axis=1)).sum()
        lines += [
            f">{motif.consensus}\t{one_word(motif.id)}\t{threshold:.6f}",
            *format_rows(floored, "\t", ".6f"),
        ]
    return "".join(f"{line}\n" for line in lines)
