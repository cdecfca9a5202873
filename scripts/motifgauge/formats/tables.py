"""Reads a table as text, so that ids stay as typed, and turns columns into numbers on request."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, takewhile
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from motifgauge.errors import InputError, examples
from motifgauge.formats.table_layout import WORKBOOK_SIGNATURES, split_text, split_workbook
from motifgauge.formats.text import FilePath, read_bytes, to_text

log = logging.getLogger(__name__)

_ID_COLUMNS = (
    "geneid", "ensemblgeneid", "ensemblid", "ensembl", "orf", "orfname", "platformorf", "systematicname",
    "systematic", "yorf", "locustag", "gene", "genes", "geneids", "targetid", "id",
)  # fmt: skip
GENE_COLUMNS = (
    *_ID_COLUMNS, "genesymbol", "symbol", "hgncsymbol", "mgisymbol", "genename", "externalgenename",
    "geneshortname", "name", "names", "rownames",
)  # fmt: skip

_NOT_A_GENE = r"\s*(\d*|XLOC_\d+|\S+_at|ILMN_\d+|A_\d+_P\d+)\s*"  # row numbers, Cufflinks loci, array probes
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
_NUMBER = r"[+-]?(([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?|inf|infinity)"
_ANY_NUMBER = re.compile(r"<?\s*[+−-]?([\d.,' ]*\d\.?(e[+−-]?\d+)?|inf|infinity)", re.IGNORECASE)
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = rf"\d{{1,2}}[-. ]{_MONTH}(?:[-. ]\d+)?|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d.*|\d\d?[/.]\d\d?[/.]\d{{2,4}}"
_SAMPLE_ROWS = 200
_TITLE_ROWS = 100
_FOOTNOTE_ROWS = 20


def plain(name: str) -> str:
    """A column name without case and punctuation, for comparing."""
    return re.sub(r"[\W_]", "", name.casefold())


def looks_numeric(cells: pd.Series) -> bool:
    filled = [cell for cell in cells.iloc[:_SAMPLE_ROWS].tolist() if cell.strip().lower() not in _MISSING]
    return 2 * sum(bool(_ANY_NUMBER.fullmatch(cell.strip())) for cell in filled) > len(filled)


def is_prose(text: str) -> bool:
    """Several words, not all of which could be gene names."""
    words = re.findall(r"\w+", text)
    return " " in text.strip() and any(word.isalpha() and not word.isupper() for word in words)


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
        if self.columns[0].startswith("(column"):
            named.insert(sum(plain(column) in _ID_COLUMNS for column in named), self.columns[0])
        usable = (
            c for c in named if self.cells[c].iloc[:_SAMPLE_ROWS].str.fullmatch(_NOT_A_GENE).mean() < 0.9
        )
        column = next(usable, (named or self.columns)[0])
        if self._numbers_rows(column):
            return next((c for c in self.columns if not looks_numeric(self.cells[c])), column)
        return column

    def _numbers_rows(self, column: str) -> bool:
        cells = self.cells[column].iloc[:_SAMPLE_ROWS].str.strip().tolist()
        return all(cell.isdecimal() and float(cell) <= len(self.cells) for cell in cells)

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

    def numbers(self, name: str) -> NDArray[np.float64]:
        """NaN where a value is missing. A decimal comma is a decimal point; <0.05 is just below 0.05."""
        column = self.column(name)
        try:
            return np.asarray(pa.array(self.cells[column]).cast(pa.float64()))
        except pa.ArrowInvalid:
            return self._typed_numbers(column)

    def _typed_numbers(self, column: str) -> NDArray[np.float64]:
        cells = self.cells[column].str.strip().str.lower().str.replace("−", "-")
        missing, below = cells.isin(_MISSING), cells.str.startswith("<")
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
        cells = split_text(to_text(content, path), path, spaces_separate=True)
    rows = _without_surroundings(cells, names)
    if rows.empty:
        raise InputError(f"{path} has no rows; check the step that made it.")
    first, body = _row(rows, 0), rows.iloc[1:]
    if header is None:
        header = _is_header(first, body, names)
    if not header:
        return Table(Path(path), rows.set_axis([str(n + 1) for n in range(len(first))], axis=1), False)
    if first[0] and not first[-1] and all(first[1:-1]) and len(body) and body.iloc[:, -1].ne("").mean() > 0.5:
        first = ["", *first[:-1]]  # R does not name the column of row names
    elif len(body) > 1 and _continues_header(_row(body, 0), body.iloc[1:]):
        first, body = _joined(first, _row(body, 0)), body.iloc[1:]
    elif len(set(first)) < len(first) and rows.index[0] - 1 in cells.index:
        first = _joined(cells.loc[rows.index[0] - 1, rows.columns].tolist(), first)
    return Table(Path(path), body.set_axis(_distinct(first), axis=1), True)


def _row(cells: pd.DataFrame, index: int) -> list[str]:
    return [cell.strip() for cell in cells.iloc[index].tolist()]


def _without_surroundings(cells: pd.DataFrame, names: tuple[str, ...]) -> pd.DataFrame:
    """Without empty rows and columns, comments, the title above the table and the footnotes below."""
    filled = np.array([(column.str.strip() != "").to_numpy() for _, column in cells.items()]).T
    counts = filled.sum(axis=1)
    kept = (counts > 0) & ~cells.iloc[:, 0].str.match(r"#|sep=.?$").to_numpy()
    usual = float(np.median(counts[kept])) if kept.any() else 0
    top = cells.iloc[:_TITLE_ROWS].to_numpy().tolist()
    start = _header_below_a_gap(top, counts, usual) or _first_full_row(top, counts, kept, usual)
    if start and not _is_header(_row(cells, start), cells.iloc[start + 1 :], names):
        while start and not (kept[start - 1] and is_prose(" ".join(top[start - 1]))):
            start -= 1  # a short first row is a gene too
    else:
        kept[start] |= 2 * counts[start] > usual and _has_name(top[start], GENE_COLUMNS)
    if usual == 1 and kept[:start].any():  # in a plain list it might have been genes
        log.info(f"Skipped as a title: {' '.join(top[kept.argmax()]).strip()[:60]!r}.")
    kept[:start] = False
    kept[start + _footnotes(cells.iloc[start:], counts[start:]) :] = False
    return cells.loc[kept, filled[kept].any(axis=0)]


def _header_below_a_gap(top: list[list[str]], counts: NDArray[np.intp], usual: float) -> int:
    """Above an empty row, a title may fill any number of cells. 0 where there is no such header."""
    for row, texts in enumerate(top):
        if counts[row] >= usual:
            if _has_numbers(texts):
                break
            if _has_name(texts, GENE_COLUMNS):
                return row if usual > 1 and not counts[row - 1] else 0
    return 0


def _first_full_row(
    top: list[list[str]], counts: NDArray[np.intp], kept: NDArray[np.bool_], usual: float
) -> int:
    for row, texts in enumerate(top):
        is_content = kept[row] and (usual > 1 or not is_prose("".join(texts)))
        if 2 * counts[row] > usual and (is_content or _has_name(texts, GENE_COLUMNS)):
            return row
    return 0


def _footnotes(cells: pd.DataFrame, counts: NDArray[np.intp]) -> int:
    """Where they begin: prose without numbers, below an empty row, under a table of numbers."""
    start = len(cells)
    for row in range(len(cells) - 1, max(len(cells) - _FOOTNOTE_ROWS, 0), -1):
        texts = _row(cells, row)
        if _has_numbers(texts[1:]):
            return start
        if not counts[row]:
            start = row
        elif not any(map(is_prose, texts)):
            break
    return len(cells)


def _has_numbers(row: list[str]) -> bool:
    return any(_ANY_NUMBER.fullmatch(cell) for cell in row)


def _has_name(row: list[str], names: tuple[str, ...]) -> bool:
    """Beside numbers, a name counts only in front: elsewhere it may be an annotation's value."""
    return bool(set(map(plain, names)) & set(map(plain, row[:1] if _has_numbers(row) else row)))


def _text_over_numbers(row: list[str], body: pd.DataFrame) -> Iterator[bool]:
    for cell, (_, column) in zip(row, body.items(), strict=True):
        if cell.lower() not in _MISSING and looks_numeric(column):
            yield not _ANY_NUMBER.fullmatch(cell)


def _is_header(first: list[str], body: pd.DataFrame, names: tuple[str, ...]) -> bool:
    named = _has_name(first, GENE_COLUMNS + names if len(first) > 1 else GENE_COLUMNS)
    return not first[0] or named or any(_text_over_numbers(first, body))


def _continues_header(second: list[str], body: pd.DataFrame) -> bool:
    texts = list(takewhile(bool, _text_over_numbers(second, body)))
    return len(texts) > 1 and all(_text_over_numbers(second, body))


def _joined(groups: list[str], names: list[str]) -> list[str]:
    """A header of two rows, in which an experiment's name stands over one or all of its columns."""
    spread: Iterator[str] = accumulate((group.strip() for group in groups), lambda last, group: group or last)
    repeated = {name for name, count in Counter(names).items() if name and count > 1}
    return [
        f"{over} {name}".strip()
        if name in repeated
        else group
        if _has_name([group], GENE_COLUMNS)
        else name or group
        for group, over, name in zip(groups, spread, names, strict=True)
    ]


def _distinct(names: list[str]) -> list[str]:
    seen: dict[str, None] = {}
    for number, name in enumerate(_unguarded(pd.Series(names, dtype=str)), 1):
        seen[f"{name} (column {number})".strip() if not name or name in seen else name] = None
    return list(seen)


def _unguarded(texts: pd.Series) -> pd.Series:
    return texts.str.replace(r"^'('*[=+@#-])", r"\1", regex=True)
