"""Expression tables and gene lists."""

import logging
import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from motifgauge.errors import InputError, examples
from motifgauge.formats.expression_columns import (
    Contrast,
    choose,
    find_contrasts,
    has_p_values,
    rows_of_contrast,
)
from motifgauge.formats.tables import Table, looks_numeric, plain, read_table
from motifgauge.formats.text import FilePath
from motifgauge.settings.select_genes import TableChoice

log = logging.getLogger(__name__)

Floats = NDArray[np.float64]

_TO_LOG2 = {"2": 1.0, "10": np.log2(10), "e": np.log2(np.e)}
_ENOUGH_TO_JUDGE = 20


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
    p_column = _p_column(table, contrast, choice)
    p_values = _p_values(table, p_column) if p_column else None
    folds = table.numbers(contrast.fold)
    base = _log_base(table, contrast.fold, folds, p_values) if choice.log_base == "auto" else choice.log_base
    if not table.has_header:
        log.info("The first row holds values, so the table has no header (--header says otherwise).")
    scale = "plain" if base == "none" else "natural log" if base == "e" else f"log{base}"
    log.info(
        f"Columns used: genes {gene_column}; {scale} fold change {contrast.fold}; p {p_column or 'none'}."
    )
    values = pd.DataFrame(
        {"log2_fold_change": _log2(folds, base)}, pd.Index(table.genes(gene_column), name="gene")
    )
    if p_values is not None:
        values["p_value"] = p_values
    if table.find("test_stat") and table.find("status"):  # Cuffdiff writes 0 and 1 for what it did not test
        values.loc[table.texts("status").str.upper().ne("OK").to_numpy()] = np.nan
    unnamed = values.index.isin(["", "-", "---"])
    if unnamed.any():
        log.info(f"{unnamed.sum():,} rows name no gene, and are left out.")
    return values[~unnamed]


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
    values = table.numbers(column)
    remedy = "is no p-value (0 to 1); if a spreadsheet changed the file, export it afresh"
    table.require(~((values < 0) | (values > 1)), column, remedy)
    return values


def _log_base(table: Table, column: str, folds: Floats, p_values: Floats | None) -> str:
    """By the column's name, checked against its values."""
    name = plain(column)
    if re.search(r"(?<![a-z])ln(?![a-z])", column.lower()) or name == "avglogfc" or table.find("se_b"):
        return "e"  # Seurat before version 4, and sleuth
    named_base = "10" if "log10" in name else "2" if re.search("log|l2?fc", name) else None
    known = folds[~np.isnan(folds)]
    # Ratios are positive; where a halving is written as -2, none lies between -1 and 1.
    could_be_ratios = ((known >= 0).all() and 2 * np.sum(known == 0) < len(known)) or (
        np.abs(known) >= 1
    ).all()
    if not could_be_ratios:
        return named_base or "2"
    enough = len(known) >= _ENOUGH_TO_JUDGE
    plainly_ratios = enough and _unchanged_lie_at_one(folds, p_values)
    if named_base and not plainly_ratios:
        return named_base
    if not named_base and (plainly_ratios or re.search("fold|fc|ratio", name)):
        return "none"
    if not enough:
        return "2"
    raise InputError(
        f"{table.path}, column {column}: the values ({examples(known.round(2), 4)}) look like plain ratios, "
        "not logarithms; settle it with --log-base none or --log-base 2."
    )


def _unchanged_lie_at_one(folds: Floats, p_values: Floats | None) -> bool:
    """In logarithms they lie at 0, or have been filtered out."""
    sizes = np.abs(folds)
    if p_values is not None:
        unchanged = sizes[(p_values > 0.5) & ~np.isnan(sizes)]
        return len(unchanged) > 0 and 0.75 < np.median(unchanged) < 1.5
    return np.sum((sizes > 0.75) & (sizes < 1.25)) > 3 * np.sum(sizes < 0.5) + 0.3 * np.sum(sizes >= 0)


def _log2(folds: Floats, base: str) -> Floats:
    with np.errstate(divide="ignore", over="ignore"):
        if base != "none":
            return folds * _TO_LOG2[base]
        return np.where(folds < 0, -1, 1) * np.log2(np.abs(folds))  # some programs write a halving as -2


def read_gene_list(path: FilePath, sheet: str | None = None) -> list[str]:
    """Names in their order, once each: one a line, several a line, or a table's gene column."""
    table = read_table(path, sheet=sheet)
    rows = table.cells.to_numpy()
    has_numbers = any(looks_numeric(column) for _, column in table.cells.iloc[:, 1:].items())
    typed_in_rows = len(rows) == 1 or (rows.shape[1] > 2 and not any(" " in c.strip() for c in rows.flat))
    if typed_in_rows and not table.has_header and not has_numbers:
        genes = [cell.strip() for cell in rows.flat]
    else:
        genes = table.genes(table.gene_column()).tolist()
        if len(table.columns) > 1:
            log.info(f"Took the gene names from column {table.gene_column()}.")
    if not any(genes):
        raise InputError(f"{path} names no gene; write one on each line.")
    return list(dict.fromkeys(filter(None, genes)))
