"""Expression tables."""

import logging
import re
from itertools import dropwhile

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats
from motifgauge.errors import InputError, examples
from motifgauge.formats.expression_columns import (
    Contrast,
    choose,
    find_contrasts,
    has_p_values,
    read_p_values,
    rows_of_contrast,
)
from motifgauge.formats.fold_changes import log2_fold_changes, log_base
from motifgauge.formats.table_header import are_alike, looks_numeric, plain
from motifgauge.formats.tables import Table, read_table
from motifgauge.formats.text import FilePath
from motifgauge.settings.select_genes import TableChoice

log = logging.getLogger(__name__)

_MOST_ROWS_A_GENE = 20
_NO_GENE = ("", "-", "---", "Total", "TOTAL", "total", "Grand Total", "Sum", "Mean", "Average", "Median")


def read_expression(path: FilePath, choice: TableChoice = TableChoice()) -> pd.DataFrame:
    """`log2_fold_change` and, if the table has one, `p_value`, indexed by gene. A gene may repeat."""
    table = read_table(
        path, sheet=choice.sheet, header={"auto": None, "yes": True, "no": False}[choice.header]
    )
    if table.cells.empty:
        raise InputError(f"{path} has a header but no genes; check the step that made it.")
    gene_column = table.column(choice.gene_column) if choice.gene_column else table.gene_column()
    table = rows_of_contrast(table, gene_column, choice.contrast)
    contrast = _contrast(table, choice)
    if not choice.gene_column:
        gene_column = _own_gene_column(table, contrast, gene_column)
        _require_gene_names(table, gene_column)
    genes = table.genes(gene_column)
    p_column = _p_column(table, contrast, choice)
    p_values = _p_values(table, p_column) if p_column else None
    base = log_base(table, contrast.fold, p_values) if choice.log_base == "auto" else choice.log_base
    if not table.has_header:
        log.info("The first row holds values, so the table has no header (--header says otherwise).")
    scale = "plain" if base == "none" else "natural log" if base == "e" else f"log{base}"
    log.info(
        f"Columns used: genes {gene_column}; {scale} fold change {contrast.fold}; p {p_column or 'none'}."
    )
    values = pd.DataFrame(
        {"log2_fold_change": log2_fold_changes(table, contrast.fold, base)}, pd.Index(genes, name="gene")
    )
    if p_values is not None:
        values["p_value"] = p_values
    if table.find("test_stat") and table.find("status"):  # Cuffdiff writes 0 and 1 for what it did not test
        values.loc[table.texts("status").str.upper().ne("OK").to_numpy()] = np.nan
    # One NA is a gene of that name; several are R's missing values.
    unnamed = values.index.isin(_NO_GENE) | ((values.index == "NA") & values.index.duplicated(keep=False))
    if unnamed.any():
        log.info(f"{unnamed.sum():,} rows name no gene, and are left out.")
    return values[~unnamed]


def _own_gene_column(table: Table, contrast: Contrast, first: str) -> str:
    """Comparisons that were pasted side by side may each list the genes in an order of their own."""
    folds = {other.fold for other in find_contrasts(table)}
    before = table.columns[: table.columns.index(contrast.fold)]
    later = list(dropwhile(lambda column: column not in folds, before))
    genes = table.cells[first]
    repeats = (c for c in reversed(later) if are_alike(genes, table.cells[c]) and not _is_measured(table, c))
    return next(repeats, first)


def _is_measured(table: Table, column: str) -> bool:
    """Numbers are genes, such as Entrez ids, only under a gene's heading."""
    return looks_numeric(table.cells[column]) and not re.search("gene|entrez", plain(column))


def _require_gene_names(table: Table, column: str) -> None:
    """A few values on many rows each are chromosomes or classes."""
    names = table.texts(column)
    if 0 < _MOST_ROWS_A_GENE * names.nunique() < len(names):
        raise InputError(
            f"{table.path}: the column {column} ({examples(names.unique(), 3)}) repeats itself too much "
            "to name the genes; give --gene-column."
        )


def _contrast(table: Table, choice: TableChoice) -> Contrast:
    contrasts = find_contrasts(table, choice.fold_column)
    if not contrasts:
        raise InputError(
            f"{table.path}: cannot tell which column ({examples(table.columns, 12)}) has the fold changes; "
            "give --fold-column and --p-column, or --genes for a plain list."
        )
    if len(contrasts) > 1:
        # Damage to one comparison puts the others in doubt.
        for column in filter(None, (contrast.raw_p for contrast in contrasts)):
            _p_values(table, column)
    return contrasts[choose([contrast.name for contrast in contrasts], choice.contrast, table)]


def _p_column(table: Table, contrast: Contrast, choice: TableChoice) -> str | None:
    if choice.p_column:
        return None if choice.p_column.lower() == "none" else table.column(choice.p_column)
    column = contrast.adjusted_p if choice.p_kind == "adjusted" else contrast.raw_p or contrast.adjusted_p
    if column is None and has_p_values(table):
        raise InputError(
            f"{table.path}: cannot tell which column has the {choice.p_kind} p-values of {contrast.fold}; "
            "give --p-column (or 'none')."
        )
    return column


def _p_values(table: Table, column: str) -> Floats:
    return read_p_values(table, column, "if a spreadsheet changed the file, export it afresh")
