"""Motifs spelled in IUPAC letters: a list, a table with a column of words, FASTA, or JASPAR's sites."""

import csv
import re

from motifgauge.core.alphabet import IUPAC, LETTERS
from motifgauge.core.motif import Motif
from motifgauge.errors import InputError

_WORD = re.compile(f"[{''.join(IUPAC)}U]+", re.IGNORECASE)
_WORD_HEADINGS = ("word", "consensus", "iupac", "sequence", "pattern", "motif")
_ID_HEADINGS = ("motif", "id", "name", "factor", "tf")


def parse_words(text: str) -> list[Motif]:
    rows = _rows(text)
    heading = [cell.lower() for cell in rows[0]] if rows else []
    word_column = next((heading.index(name) for name in _WORD_HEADINGS if name in heading), None)
    if word_column is None:
        pairs = _unheaded_pairs(rows)
    else:
        ids = (
            heading.index(name) for name in _ID_HEADINGS if name in heading and name != heading[word_column]
        )
        id_column = next(ids, word_column)
        if short := next((row for row in rows if len(row) <= max(word_column, id_column)), None):
            raise InputError(f"The row of {short[0][:60]} has too few columns; complete or remove it.")
        pairs = [(row[id_column], row[word_column]) for row in rows[1:]]
    named = dict.fromkeys((word.upper() if id == word else id, word.upper()) for id, word in pairs)
    return [Motif.from_consensus(word, id=id) for id, word in named]


def _rows(text: str) -> list[list[str]]:
    lines = [line for line in text.split("\n") if line.strip(" \t,;") and not line.startswith("#")]
    separator = next((mark for mark in "\t;," if lines and mark in lines[0]), " ")
    try:
        rows = list(
            csv.reader((line.strip(" ") for line in lines), delimiter=separator, skipinitialspace=True)
        )
    except csv.Error as error:
        raise InputError(f"This is not a motif file ({error}); is it the right one?") from error
    return [[cell.strip() for cell in row] for row in rows]


def _unheaded_pairs(rows: list[list[str]]) -> list[tuple[str, str]]:
    """Each line is a word, or a word and its name in either order."""
    cells = [[cell for cell in row if cell] for row in rows]
    for row in cells:
        if len(row) > 2 or not any(map(_WORD.fullmatch, row)):
            raise InputError(
                f"The line {' '.join(row)[:60]!r} fits no motif format; give MEME, JASPAR, TRANSFAC, HOMER, "
                "CIS-BP, a matrix, or one IUPAC word a line."
            )
    word_at = max((-1, 0), key=lambda end: _likeness_to_dna([row[end] for row in cells]))
    return [(row[-1 - word_at], row[word_at]) for row in cells]


def _likeness_to_dna(cells: list[str]) -> tuple[int, int]:
    """Names such as MCB are IUPAC words too, but have fewer plain bases."""
    return sum(bool(_WORD.fullmatch(cell)) for cell in cells), sum(map("".join(cells).upper().count, LETTERS))


def parse_fasta_words(text: str) -> list[Motif]:
    """Records that share an id are one motif's sites, in capitals among their flanks."""
    sequences: dict[str, list[str]] = {}
    names = {}
    for record in f"\n{text}".split("\n>")[1:]:
        title, _, lines = record.partition("\n")
        word = "".join(lines.split())
        id, names_of_id = title.split()[:1] or [word.upper()], title.split()[1:2]
        sequences.setdefault(id[0], []).append(word)
        names[id[0]] = "".join(names_of_id)
    return [_from_sequences(id, names[id], words) for id, words in sequences.items()]


def _from_sequences(id: str, name: str, sequences: list[str]) -> Motif:
    if len(sequences) == 1:
        return Motif.from_consensus(sequences[0], id=id, name=name)
    sites = [Motif.from_consensus(re.sub("[a-z]", "", site) or site, id=id) for site in sequences]
    if len({site.width for site in sites}) > 1:
        raise InputError(f"The sites of {id[:60]} differ in length; align them with edit-motifs --sites.")
    return Motif.from_counts(id, sum(site.probabilities for site in sites), name=name)
