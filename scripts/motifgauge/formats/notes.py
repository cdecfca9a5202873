"""A step's parameters and messages: the columns `step`, `kind` and `text`."""

import textwrap
from collections.abc import Iterable

import pandas as pd

from motifgauge.formats.tables import read_table
from motifgauge.formats.text import FilePath
from motifgauge.formats.tsv import write_table

COLUMNS = ("step", "kind", "text")
_LONGEST_CELL = 30_000  # within what Galaxy and spreadsheets take


def notes_table(step: str, said: Iterable[tuple[str, str]]) -> pd.DataFrame:
    rows = [(step, kind, part) for kind, text in said for part in _parts(text)]
    return pd.DataFrame(rows, columns=list(COLUMNS), dtype=str)


def _parts(text: str) -> list[str]:
    return textwrap.wrap(text, _LONGEST_CELL, break_on_hyphens=False)


def write_notes(step: str, said: Iterable[tuple[str, str]], path: FilePath) -> None:
    write_table(notes_table(step, said), path)


def read_notes(path: FilePath) -> pd.DataFrame:
    table = read_table(path, header=True)
    return pd.DataFrame({column: table.texts(column) for column in COLUMNS}).reset_index(drop=True)
