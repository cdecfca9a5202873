"""Splits a table into cells, however it was saved: any common separator, or a workbook."""

import csv
import io
import logging
import re
import zipfile
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from motifgauge.errors import InputError, examples
from motifgauge.formats.text import MAX_TEXT_BYTES, FilePath

log = logging.getLogger(__name__)

MAX_COLUMNS = 20_000
MAX_LINE = 1_000_000
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_SEPARATORS = "\t;,|"
_SAMPLE_LINES = 200


def split_text(text: str, path: FilePath) -> pd.DataFrame:
    """All cells as text, indexed by line number."""
    lines = [line for line in text[: 8 * MAX_LINE].split("\n", _SAMPLE_LINES)[:-1] if line.strip()]
    if not lines or max(map(len, lines)) > MAX_LINE:
        raise InputError(f"{path} has a line of over {MAX_LINE:,} characters, the limit; is it a table?")
    lines = [line for line in lines if not line.startswith("#")] or lines
    separator = _separator(lines)
    if separator is None and sum(" " in line.strip() for line in lines) > len(lines) / 2:
        separator, text = " ", re.sub(r"(?m)^ +| +$| +(?= )", "", text)
        lines = [" ".join(line.split()) for line in lines]
    separator = separator or "\t"
    width = max(len(_cells(line, separator)) for line in lines)
    if width > MAX_COLUMNS:
        raise InputError(f"{path} has {width:,} columns; the limit is {MAX_COLUMNS:,}. Are genes in rows?")
    return _parse(text, separator, width, path)


def _cells(line: str, separator: str) -> list[str]:
    if '"' not in line or len(line) > csv.field_size_limit():
        return line.split(separator)
    return next(csv.reader([line.replace("\n", " ")], delimiter=separator))


def _separator(lines: list[str]) -> str | None:
    """The first that splits most lines; a later one may be a decimal comma or a list within a cell."""
    shares = {}
    for separator in _SEPARATORS:
        widths = Counter(len(_cells(line, separator)) for line in lines)
        shares[separator] = 1 - widths[1] / len(lines)
    best = max(shares.values())
    return next(s for s in _SEPARATORS if shares[s] >= 0.9 * best) if best >= 0.5 else None


def _parse(text: str, separator: str, width: int, path: FilePath) -> pd.DataFrame:
    ragged: dict[int, list[str]] = {}

    def set_aside(row: pyarrow.csv.InvalidRow) -> str:
        ragged[row.number] = _cells(row.text, separator)
        return "skip"

    names = [str(column) for column in range(width)]
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(text.encode()),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=1 << 25),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                ignore_empty_lines=False,
                newlines_in_values=True,
                invalid_row_handler=set_aside,
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        )
    except pa.ArrowInvalid as error:
        raise InputError(f"{path} has an overlong line or an unclosed quote; is it a table?") from error
    rows = table.num_rows + len(ragged)
    if rows < text.count("\n"):
        _check_quotes(text, separator, path)
    cells = table.to_pandas().set_axis(np.delete(np.arange(1, rows + 1), [line - 1 for line in ragged]))
    for line, row in ragged.items():
        if any(row[width:]) and not row[0].startswith("#"):
            raise InputError(
                f"{path}, line {line}: {len(row)} fields where {width} were expected; mend the line."
            )
    if ragged:
        padded = [(row + [""] * width)[:width] for row in ragged.values()]
        cells = pd.concat([cells, pd.DataFrame(padded, list(ragged), names, dtype=str)]).sort_index()
    return cells


def _check_quotes(text: str, separator: str, path: FilePath) -> None:
    """A cell may hold a line break, but a stray quote must not swallow the rows after it."""
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, strict=True), 0
    try:
        for _ in reader:
            line = reader.line_num
    except csv.Error as error:
        raise InputError(f"{path}, line {line + 1}: a quote is not closed; remove it.") from error


def split_workbook(content: bytes, path: FilePath, sheet: str | None) -> pd.DataFrame:
    """One sheet's cells as text, indexed by row number. Unnamed, it is the only sheet that holds a table."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if zipfile.is_zipfile(io.BytesIO(content)):
            parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(part.file_size for part in parts) > MAX_TEXT_BYTES:
                raise InputError(
                    f"{path} unpacks to over {MAX_TEXT_BYTES // 10**6} MB; save one sheet as text."
                )
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        if sheet and sheet not in workbook.sheet_names:
            raise InputError(f"{path} has no sheet {sheet!r}; give --sheet one of {workbook.sheet_names}.")
        names = [sheet] if sheet else workbook.sheet_names
        sheets = {name: workbook.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"{path} cannot be read as a workbook ({error}); save the table as text.") from error
    sheets = {name: rows for name, rows in sheets.items() if rows}
    tables = [name for name, rows in sheets.items() if _has_numbers(rows)] or list(sheets)
    if not tables:
        raise InputError(f"{path} has no table; check the sheet.")
    if len(tables) > 1:
        raise InputError(f"{path} has several tables ({examples(tables, 20)}); choose one with --sheet.")
    log.info(f"Read the sheet {tables[0]!r}.")
    rows = [[_cell_text(cell) for cell in row] for row in sheets[tables[0]]]
    return pd.DataFrame(rows, range(1, len(rows) + 1), dtype=str)


def _has_numbers(rows: Sequence[Sequence[object]]) -> bool:
    return 2 * sum(any(isinstance(cell, float) for cell in row) for row in rows) >= len(rows)


def _cell_text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
