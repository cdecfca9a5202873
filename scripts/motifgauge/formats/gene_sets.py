"""Gene sets: the suite's set/gene table, a gene/cluster table, a plain list, or GMT."""

import logging
import re
from itertools import zip_longest

import pandas as pd

from motifgauge.core.gene_sets import GeneSets
from motifgauge.errors import InputError
from motifgauge.formats.table_header import GENE_COLUMNS, looks_numeric, plain
from motifgauge.formats.table_layout import WORKBOOK_SIGNATURES
from motifgauge.formats.tables import Table, parse_table
from motifgauge.formats.text import FilePath, read_bytes, to_text
from motifgauge.formats.tsv import write_table

log = logging.getLogger(__name__)

SET_COLUMNS = ("set", "cluster", "geneset", "clusterid", "module", "group", "class", "term", "pathway")
_SAMPLE_LINES = 200
_FEWEST_TO_JUDGE = 10
_LAYOUT = "write one gene a row, in columns headed 'set' and 'gene'"


def read_gene_sets(path: FilePath) -> GeneSets:
    content = read_bytes(path)
    if not content.startswith(WORKBOOK_SIGNATURES) and _is_gmt(text := to_text(content, path)):
        if _has_sets_in_columns(_first_rows(text)):
            raise InputError(f"{path} seems to have one set in each column; {_LAYOUT}.")
        return parse_gmt(text, path)
    return _from_table(parse_table(content, path, names=SET_COLUMNS))


def _gmt_rows(text: str) -> list[tuple[int, list[str]]]:
    lines = enumerate(text.split("\n"), 1)
    rows = [(n, list(map(str.strip, line.rstrip().split("\t")))) for n, line in lines if line.strip()]
    return [(number, cells) for number, cells in rows if not cells[0].startswith("#")]


def _first_rows(text: str) -> list[list[str]]:
    return [cells for _, cells in _gmt_rows("\n".join(text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]))]


def _is_gmt(text: str) -> bool:
    """In GMT a line names a new set, and all that follows its description is genes, not measurements."""
    rows = _first_rows(text)
    wide = [cells for cells in rows if len(cells) >= 3]
    if 2 * len(wide) <= len(rows):
        return False
    # A description such as "cluster" recurs on the next line; a column's name does not.
    heads = [
        cell for cell, below in zip_longest(wide[0], wide[1] if wide[1:] else ()) if cell and cell != below
    ]
    if {*GENE_COLUMNS, "cluster"} & set(map(plain, heads)):
        return False
    return not any(re.fullmatch(r"-?\d*[.,]\d+", cell) for cells in wide for cell in cells[2:4])


def _has_sets_in_columns(rows: list[list[str]]) -> bool:
    """Taller than wide, with what look like genes where GMT has its names and descriptions."""
    head, *body = rows
    if len(body) < max(_FEWEST_TO_JUDGE, len(head)) or max(map(len, body)) > len(head):
        return False
    shapes = {_shape(cell) for cells in body for cell in cells[2:]}
    leading = [cell for cells in body for cell in cells[:2] if cell]
    return sum(_shape(cell) in shapes for cell in set(leading)) > 0.8 * len(leading)


def _shape(name: str) -> str:
    return re.sub(r"\d+", "9", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", name)))


def read_gmt(path: FilePath) -> GeneSets:
    return parse_gmt(to_text(read_bytes(path), path), path)


def parse_gmt(text: str, path: FilePath) -> GeneSets:
    members: dict[str, list[str]] = {}
    descriptions = {}
    for number, (name, *rest) in _gmt_rows(text):
        if name in members:
            raise InputError(f"{path}, line {number}: the set {name[:60]!r} appears twice; rename one.")
        members[name], descriptions[name] = list(filter(None, rest[1:])), "".join(rest[:1])
    if not any(members.values()):
        raise InputError(
            f"{path} is not GMT; a line holds a name, a description and genes, with tabs between."
        )
    return GeneSets(members, descriptions)


def _from_table(table: Table) -> GeneSets:
    gene_column, set_column = table.find(*GENE_COLUMNS), table.find(*SET_COLUMNS)
    others = [column for column in table.columns if column not in (gene_column, set_column)]
    if len(table.columns) == 1:
        if set_column:
            raise InputError(f"{table.path} has sets but no genes; add a column 'gene'.")
        return GeneSets({"genes": table.genes(table.columns[0]).tolist()})
    if not gene_column and not set_column:
        # The column that repeats itself names the sets.
        gene_column, set_column = sorted(others[:2], key=lambda column: -table.texts(column).nunique())
    gene_column = gene_column or max(others, key=lambda column: _variety(table, column))
    set_column = set_column or min(others, key=lambda column: table.texts(column).nunique())
    genes, sets = table.genes(gene_column), table.texts(set_column)
    if not table.find(*SET_COLUMNS) and looks_numeric(sets):
        table.require(
            ~sets.str.contains(r"[.,]\d*[1-9]"), set_column, "is no cluster name; head the sets' column 'set'"
        )
    elif not table.find(*SET_COLUMNS) and _each_names_one_row(sets):
        raise InputError(f"{table.path}: no column puts several genes into one set; {_LAYOUT}.")
    # Beside a gene NA is no cluster; in the suite's own layout it is a name like any other.
    no_set = [] if table.columns[:2] == ["set", "gene"] else ["NA", "NaN", "N/A", "n/a", "#N/A"]
    unassigned = sets.isin(["", *no_set])
    table.require(unassigned | (genes != ""), gene_column, "is no gene; fill it in, or remove the line")
    if unassigned.any():
        log.info(f"Genes without a set are left out: {unassigned.sum():,}.")
    members: dict[str, list[str]] = {}
    for name, gene in zip(sets[~unassigned].tolist(), genes[~unassigned].tolist(), strict=True):
        members.setdefault(name, []).append(gene)
    if table.columns[:3] != ["set", "gene", "description"]:
        return GeneSets(members)
    return GeneSets(members, dict(zip(sets.tolist(), table.texts("description").tolist(), strict=True)))


def _variety(table: Table, column: str) -> tuple[bool, int]:
    return not looks_numeric(table.cells[column]), table.texts(column).nunique()


def _each_names_one_row(sets: pd.Series) -> bool:
    named = sets[sets != ""]
    return len(named) > 2 and named.nunique() > 0.9 * len(named)


def write_gene_sets(gene_sets: GeneSets, path: FilePath) -> None:
    write_table(gene_sets.to_table(), path)
