"""Reads a table as text, so that ids stay as typed, and turns columns into numbers on request."""

import logging
import re
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa

from motifgauge.core.arrays import Floats, Mask
from motifgauge.errors import InputError, examples
from motifgauge.formats.table_header import (
    GENE_COLUMNS,
    ID_COLUMNS,
    MISSING,
    SAMPLE_ROWS,
    find_header,
    is_prose,
    looks_numeric,
    plain,
)
from motifgauge.formats.table_layout import WORKBOOK_SIGNATURES, split_text, split_workbook
from motifgauge.formats.text import FilePath, read_bytes, to_text

log = logging.getLogger(__name__)

_NOT_A_GENE = r"\s*(\d*|XLOC_\d+|\S+_at|ILMN_\d+|A_\d+_P\d+)\s*"  # row numbers, Cufflinks loci, array probes
# What R, readr and pandas call a column without a name when they read it back.
_UNNAMED = re.compile(r"\(column \d+\)|X(\.\d+)?|V1|\.\.\.\d+|Unnamed: [\d.]+|index")
_SPARSEST_NUMBERING = 10  # rows of the original table for each one that is left
_NUMBER = r"[+-]?(([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?|inf|infinity)"
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = rf"\d{{1,2}}[-. ]{_MONTH}(?:[-. ]\d+)?|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{{2,4}}"


@dataclass(frozen=True, eq=False)
class Table:
    """`cells` is indexed by line number. Without a header the columns are named "1", "2", ..."""

    path: FilePath
    cells: pd.DataFrame
    has_header: bool

    @property
    def columns(self) -> list[str]:
        return self.cells.columns.tolist()

    def find(self, *names: str) -> str | None:
        """The column with the first of these names that is there, whatever its case and punctuation."""
        columns = {plain(column): column for column in reversed(self.columns)}
        return next((columns[plain(name)] for name in names if plain(name) in columns), None)

    def column(self, name: str) -> str:
        """The column with this name, or this number counted from 1."""
        if found := name if name in self.cells else self.find(name):
            return found
        if name.isdecimal() and 1 <= int(name) <= len(self.columns):
            return self.columns[int(name) - 1]
        raise InputError(f"{self.path} has no column {name!r}; its columns are {examples(self.columns, 12)}.")

    def gene_column(self) -> str:
        """The column most likely to hold stable gene ids; else the first that is not row numbers."""
        named = [column for name in GENE_COLUMNS if (column := self.find(name))]
        unnamed = list(takewhile(_UNNAMED.fullmatch, self.columns))
        ids = [column for column in named if plain(column) in ID_COLUMNS]
        named = [*ids, *unnamed, *named[len(ids) :]]
        usable = (
            c for c in named if self.cells[c].iloc[:SAMPLE_ROWS].str.fullmatch(_NOT_A_GENE).mean() < 0.9
        )
        column = next(usable, (named or self.columns)[0])
        if self._may_number_rows(column):
            others = (c for c in (*named, *self.columns) if not self._may_number_rows(c))
            return next((c for c in others if c in named or self._could_be_genes(c)), column)
        return column

    def without_row_numbers(self, keep: int = 1) -> Self:
        """R and pandas save them in front, where they would pass for a sample, a factor or a set.

        The last `keep` columns are needed, so numbers there are names, such as Entrez ids.
        """
        leading = takewhile(self._may_number_rows, self.columns[:-keep])
        numbers = [column for column in leading if column != self.gene_column()]
        cells = self.cells.drop(columns=numbers)
        return replace(self, cells=cells if self.has_header else cells.set_axis(_numbered(cells), axis=1))

    def _may_number_rows(self, column: str) -> bool:
        """Of a sorted table's first rows, only the lack of a name tells."""
        cells = self.texts(column)[lambda cells: cells != ""]
        if not _are_distinct_integers(cells):
            return False
        is_dense = cells.astype(int).max() <= _SPARSEST_NUMBERING * len(cells)
        return bool(_UNNAMED.fullmatch(column) or (is_dense and column == self.columns[0]))

    def _could_be_genes(self, column: str) -> bool:
        cells = self.texts(column)
        if looks_numeric(cells):
            return len(self.columns) == 2 and _are_distinct_integers(cells)
        sample = cells.iloc[:SAMPLE_ROWS]
        return 2 * sample.nunique() > len(sample) and 2 * sum(map(is_prose, sample)) < len(sample)

    def texts(self, name: str) -> pd.Series:
        """Trimmed, and without the apostrophe that kept a cell from being a spreadsheet formula."""
        return _unguarded(self.cells[self.column(name)].str.strip())

    def genes(self, name: str) -> pd.Series:
        """As `texts`, with a warning where a spreadsheet has turned names into dates."""
        genes = self.texts(name)
        if (fractions := genes.str.fullmatch(r"-?\d+[.,]\d+(e[+-]?\d+)?", case=False)).mean() > 0.5:
            self.require(
                ~fractions, self.column(name), "is a number, not a gene; put the gene names in front"
            )
        if len(dates := genes[genes.str.fullmatch(_DATE, case=False)]):
            log.warning(
                f"{len(dates)} gene names look like dates ({examples(dates, 20)}); Excel probably converted "
                "names such as SEPT2 or OCT1. They are kept as they are: restore them in the file."
            )
        return genes

    def numbers(self, name: str) -> Floats:
        """NaN where a value is missing. A decimal comma is a decimal point; <0.05 is just below 0.05."""
        column = self.column(name)
        try:
            return np.asarray(pa.array(self.cells[column]).cast(pa.float64()))
        except pa.ArrowInvalid:
            return self._typed_numbers(column)

    def _typed_numbers(self, column: str) -> Floats:
        cells = self.cells[column].str.strip().str.lower().str.replace("−", "-")
        missing, below = cells.isin(MISSING), cells.str.startswith("<")
        cells = cells.mask(missing, "0").str.replace(r"^<\s*|[\s'\x{a0}\x{202f}]", "", regex=True)
        if cells.str.contains(",", regex=False).any():
            cells = self._without_commas(cells, column)
        self.require(cells.str.fullmatch(_NUMBER), column, "is not a number; correct it, or write NA")
        values = pa.array(cells).cast(pa.float64()).to_numpy()
        return np.where(missing, np.nan, np.where(below, np.nextafter(values, 0), values))

    def _without_commas(self, cells: pd.Series, column: str) -> pd.Series:
        grouped = cells.str.fullmatch(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
        if (cells.str.contains(",", regex=False) & ~grouped).any():
            in_groups = cells.str.fullmatch(r"[+-]?[1-9]\d{0,2}(\.\d{3})+,\d*")
            return cells.mask(in_groups, cells.str.replace(".", "")).str.replace(",", ".")
        if not cells.str.contains(r"\.|,.*,").any():
            self.require(~grouped, column, "may have a decimal comma or a thousands mark; save it without")
        return cells.str.replace(",", "")

    def matrix(self, gene_column: str, columns: list[str]) -> pd.DataFrame:
        """Genes by these numeric columns."""
        values = np.array([self.numbers(column) for column in columns]).reshape(len(columns), len(self.cells))
        return pd.DataFrame(values.T, pd.Index(self.genes(gene_column), name="gene"), columns, copy=False)

    def require(self, valid: pd.Series | Mask, column: str, complaint: str) -> None:
        """Refuse the first row that is not valid, naming its line, column and value."""
        if not valid.all():
            row = np.argmin(valid)
            value = self.cells[column].iloc[row][:60]
            raise InputError(
                f"{self.path}, line {self.cells.index[row]}, column {column}: {value!r} {complaint}."
            )


def read_table(
    path: FilePath, *, sheet: str | None = None, header: bool | None = None, names: tuple[str, ...] = ()
) -> Table:
    """Titles, footnotes, comments and empty rows are left out.

    Unless `header` says, the first row is one if it has text over numbers, a usual name for a gene column,
    or one of `names`.
    """
    return parse_table(read_bytes(path), path, sheet=sheet, header=header, names=names)


def parse_table(
    content: bytes,
    path: FilePath,
    *,
    sheet: str | None = None,
    header: bool | None = None,
    names: tuple[str, ...] = (),
) -> Table:
    if content.startswith(WORKBOOK_SIGNATURES):
        cells = split_workbook(content, path, sheet)
    else:
        cells = split_text(to_text(content, path), path)
    column_names, body = find_header(cells, path, header, names)
    columns = _distinct(column_names or _numbered(body))
    return Table(Path(path), body.set_axis(columns, axis=1), column_names is not None)


def _are_distinct_integers(cells: pd.Series) -> bool:
    return len(cells) > 0 and bool(cells.str.fullmatch(r"[0-9]{1,9}").all()) and cells.is_unique


def _numbered(cells: pd.DataFrame) -> list[str]:
    return [str(number + 1) for number in range(cells.shape[1])]


def _distinct(names: list[str]) -> list[str]:
    seen: dict[str, None] = {}
    for number, name in enumerate(_unguarded(pd.Series(names, dtype=str)), 1):
        seen[f"{name} (column {number})".strip() if not name or name in seen else name] = None
    return list(seen)


def _unguarded(texts: pd.Series) -> pd.Series:
    return texts.str.replace(r"^'('*[=+@#-])", r"\1", regex=True)
