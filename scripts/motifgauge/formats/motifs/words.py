"""Motifs spelled in IUPAC letters: a list, a table with a column of words, FASTA, or JASPAR's sites."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

import numpy as np

from motifgauge.core.alphabet import IUPAC, LETTERS
from motifgauge.core.motif import Motif
from motifgauge.errors import InputError
from motifgauge.formats.motifs.numbers import title_of

_WORD = re.compile(f"[{''.join(IUPAC)}U]+", re.IGNORECASE)
_WORD_HEADINGS = ("word", "consensus", "iupac", "site", "sequence", "pattern", "motif")
_ID_HEADINGS = ("motif", "id", "name", "factor", "tf", "transcription factor", "regulator", "gene")
_BASES_OF_NO_NAME = 5
_MOTIF_FORMATS = "MEME, JASPAR, TRANSFAC, HOMER, CIS-BP, a matrix, or one IUPAC word a line"


def parse_words(text: str) -> list[Motif]:
    """A word that stands twice, as in a table of several gene sets, is one motif."""
    pairs = named_words(text, _WORD, _MOTIF_FORMATS)
    distinct = dict.fromkeys((word.upper() if id == word else id, word.upper()) for id, word in pairs)
    return [Motif.from_consensus(word, id=id) for id, word in distinct]


def named_words(text: str, spelling: re.Pattern[str], expected: str) -> list[tuple[str, str]]:
    """Each row's name and word; a word without a name is its own."""
    rows = _rows(text)
    above_words = takewhile(lambda row: not any(map(spelling.fullmatch, row)), rows)
    titles = next(
        (n for n, row in enumerate(above_words) if set(map(str.lower, row)) & set(_WORD_HEADINGS)), 0
    )
    rows = rows[titles:]
    heading = [cell.lower() for cell in rows[0]] if rows else []
    word_at = next((heading.index(name) for name in _WORD_HEADINGS if name in heading), None)
    if word_at is None:
        return _unheaded_pairs([[cell for cell in row if cell] for row in rows], spelling, expected)
    ids = (heading.index(name) for name in _ID_HEADINGS if name in heading and name != heading[word_at])
    id_at = next(ids, word_at)
    if short := next((row for row in rows if len(row) <= max(word_at, id_at)), None):
        raise InputError(f"The row of {short[0][:60]} has too few columns; complete or remove it.")
    return [(row[id_at], row[word_at]) for row in rows[1:]]


def _rows(text: str) -> list[list[str]]:
    lines = [line.strip(" ") for line in text.split("\n") if line.strip(' \t,;"') and line[0] != "#"]
    separator = next((mark for mark in "\t;," if lines and mark in lines[-1]), " ")
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"This is not a list of sequences ({error}); is it the right file?") from error
    return [[cell.strip() for cell in row] for row in rows]


def _unheaded_pairs(rows: list[list[str]], spelling: re.Pattern[str], expected: str) -> list[tuple[str, str]]:
    """Each row is a word, or a word and its name in either order; or all cells are plainly words."""
    cells = [cell for row in rows for cell in row]
    if all(
        spelling.fullmatch(cell) and sum(map(cell.upper().count, LETTERS)) >= _BASES_OF_NO_NAME
        for cell in cells
    ):
        return [(cell, cell) for cell in cells]
    for row in rows:
        if len(row) > 2 or not any(map(spelling.fullmatch, row)):
            raise InputError(f"The line {' '.join(row)[:60]!r} fits no known format; give {expected}.")

    def likeness_to_dna(end: int) -> tuple[int, int]:
        """Names such as MCB are IUPAC words too, but have fewer plain bases."""
        words = [row[end].upper() for row in rows if spelling.fullmatch(row[end])]
        return len(words), sum(map("".join(words).count, LETTERS))

    word_at = max((-1, 0), key=likeness_to_dna)
    return [(row[-1 - word_at], row[word_at]) for row in rows]


def fasta_records(text: str) -> Iterator[tuple[str, str]]:
    for record in f"\n{text}".split("\n>")[1:]:
        title, _, lines = record.partition("\n")
        yield title, "".join(lines.split())


def site_in_flanks(sequence: str) -> str:
    """JASPAR writes a site in capitals, and its flanks in lower case."""
    return sequence.strip("acgtnx") or sequence


def parse_fasta_words(text: str) -> list[Motif]:
    """Each record is a consensus, but records that share an id are one motif's sites."""
    sequences: dict[str, list[str]] = {}
    names = {}
    for title, sequence in fasta_records(text):
        id, name, *_ = [*(title.split() or [sequence.upper()]), ""]
        sequences.setdefault(id, []).append(sequence)
        names[id] = name
    return [_from_sequences(id, names[id], words) for id, words in sequences.items()]


def _from_sequences(id: str, name: str, sequences: list[str]) -> Motif:
    if len(sequences) == 1:
        return Motif.from_consensus(sequences[0], id=id, name=name)
    sites = [Motif.from_consensus(site_in_flanks(site), id=id).probabilities for site in sequences]
    if len(set(map(len, sites))) > 1:
        raise InputError(f"The sites of {id[:60]} differ in length; align them with edit-motifs --sites.")
    return Motif.from_counts(id, np.sum(sites, axis=0), name=name)


def format_words(motifs: Iterable[Motif]) -> str:
    return "".join(f">{title_of(motif)}\n{motif.consensus}\n" for motif in motifs)
