"""Reads a table as text, so that ids stay as typed, and turns columns into numbers on request."""

import logging
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from motifgauge.errors import InputError, examples
from motifgauge.formats.table_layout import WORKBOOK_SIGNATURES, split_text, split_workbook
from motifgauge.formats.text import FilePath, read_bytes, to_text

log = logging.getLogger(__name__)

GENE_COLUMNS = (
    "geneid", "ensemblgeneid", "ensemblid", "ensembl", "orf", "orfname", "systematicname", "systematic",
    "yorf", "locustag", "gene", "genes", "geneids", "genesymbol", "symbol", "genename", "geneshortname",
    "targetid", "id", "name", "rownames",
)  # fmt: skip

_MISSING = [
    "",
    "na",
    "nan",
    "n/a",
    "#n/a",
    "#num!",
    "#div/0!",
    "#value!",
    "null",
    "none",
    "-",
    "--",
    ".",
    "<na>",
]
_NUMBER = r"[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|inf|infinity)"
_ANY_NUMBER = re.compile(r"<?\s*[+−-]?([\d.,' ]*\d\.?(e[+−-]?\d+)?|inf|infinity)", re.IGNORECASE)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = rf"\d{{1,2}}[-. ]{_MONTH}(?:[-. ]\d+)?|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{{2,4}}"
_SAMPLE_ROWS = 200


def plain(name: str) -> str:
    """A column name without case and punctuation, for comparing."""
    return re.sub(r"[\W_]", "", name.casefold())


def looks_numeric(cells: pd.Series) -> bool:
    filled = [cell for cell in cells.iloc[:_SAMPLE_ROWS].tolist() if cell.strip().lower() not in _MISSING]
    return 2 * sum(bool(_ANY_NUMBER.fullmatch(cell.strip())) for cell in filled) > len(filled)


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

    def texts(self, name: str) -> pd.Series:
        """Trimmed, and without the apostrophe that kept a cell from being a spreadsheet formula."""
        return _unguarded(self.cells[self.column(name)].str.strip())

    def genes(self, name: str) -> pd.Series:
        """As `texts`, with a warning where a spreadsheet has turned names into dates."""
        genes = self.texts(name)
        if len(dates := genes[genes.str.fullmatch(_DATE, case=False)]):
            log.warning(
                f"{len(dates)} gene names look like dates ({examples(dates, 20)}); Excel probably converted "
                "names such as SEPT2 or OCT1. They are kept as they are: restore them in the file."
            )
        return genes

    def numbers(self, name: str) -> NDArray[np.float64]:
        """NaN where a value is missing. A decimal comma is a decimal point."""
        column = self.column(name)
        try:
            return (
                pa.array(self.cells[column]).cast(pa.float64()).to_numpy(zero_copy_only=False, writable=False)
            )
        except pa.ArrowInvalid:
            return self._typed_numbers(column)

    def _typed_numbers(self, column: str) -> NDArray[np.float64]:
        cells = self.cells[column].str.strip().str.lower().str.replace("−", "-")
        missing = cells.isin(_MISSING)
        cells = cells.mask(missing, "0").str.replace(r"^<\s*|[\s'\x{a0}\x{202f}]", "", regex=True)
        if cells.str.contains(",", regex=False).any():
            cells = self._without_commas(cells, column)
        self.require(cells.str.fullmatch(_NUMBER), column, "is not a number; correct it, or write NA")
        return np.where(missing, np.nan, pa.array(cells).cast(pa.float64()).to_numpy())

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

    def require(self, valid: pd.Series | NDArray[np.bool_], column: str, complaint: str) -> None:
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
    """Titles, comments and empty rows are left out.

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
        cells = split_text(to_text(content, path), path, spaces_separate=True)
    cells = _without_surroundings(cells, {*GENE_COLUMNS, *map(plain, names)})
    if cells.empty:
        raise InputError(f"{path} has no rows; check the step that made it.")
    first = [cell.strip() for cell in cells.iloc[0].tolist()]
    if header is None:
        header = _is_header(first, cells.iloc[1:_SAMPLE_ROWS], {*GENE_COLUMNS, *map(plain, names)})
    if not header:
        return Table(Path(path), cells.set_axis([str(n + 1) for n in range(len(first))], axis=1), False)
    body = cells.iloc[1:]
    if first[0] and not first[-1] and len(body) and (body.iloc[:, -1] != "").mean() > 0.5:
        first = ["", *first[:-1]]  # R does not name the column of row names
    if "" not in first[1:]:
        body = body[(body.iloc[:, 0] != first[0]) | (body.iloc[:, -1] != first[-1])]  # the header, repeated
    return Table(Path(path), body.set_axis(_distinct(first), axis=1), True)


def _without_surroundings(cells: pd.DataFrame, header_names: set[str]) -> pd.DataFrame:
    filled = np.array([(column.str.strip() != "").to_numpy() for _, column in cells.items()]).T
    counts = filled.sum(axis=1)
    opening = cells.iloc[:, 0]
    kept = (counts > 0) & ~opening.str.match(r"#|sep=.?$").to_numpy()
    usual = np.median(counts[kept]) if kept.any() else 0
    named = [
        row for row, texts in enumerate(cells.iloc[:30].to_numpy()) if header_names & set(map(plain, texts))
    ]
    named = [row for row in named if 2 * counts[row] > usual]
    if named and (counts[: named[0]][kept[: named[0]]] < max(usual, 2)).all():
        kept[: named[0]], kept[named[0]] = False, True
    elif usual > 1:
        kept[: np.argmax(kept & (2 * counts > usual))] = False
    return cells.loc[kept, filled[kept].any(axis=0)]


def _is_header(first: list[str], body: pd.DataFrame, header_names: set[str]) -> bool:
    if not first[0] or header_names & set(map(plain, first)):
        return True
    return any(
        name.lower() not in _MISSING and not _ANY_NUMBER.fullmatch(name) and looks_numeric(cells)
        for name, (_, cells) in zip(first, body.items(), strict=True)
    )


def _distinct(names: list[str]) -> list[str]:
    seen: dict[str, None] = {}
    for number, name in enumerate(_unguarded(pd.Series(names, dtype=str)), 1):
        seen[f"{name} (column {number})".strip() if not name or name in seen else name] = None
    return list(seen)


def _unguarded(texts: pd.Series) -> pd.Series:
    return texts.str.replace(r"^'('*[=+@#-])", r"\1", regex=True)
