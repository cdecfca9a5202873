"""Turns a column of fold changes into signed log2 values, in whichever way it was written."""

import logging
import re

import numpy as np

from motifgauge.core.arrays import Floats
from motifgauge.errors import InputError, examples
from motifgauge.formats.expression_columns import is_galaxys_deseq2, is_unsigned, spelled
from motifgauge.formats.table_header import plain
from motifgauge.formats.tables import Table

log = logging.getLogger(__name__)


_TO_LOG2 = {"2": 1.0, "10": np.log2(10), "e": np.log2(np.e)}
_ENOUGH_TO_JUDGE = 20
_STRAYS = 0.02  # the share of values that may be placeholders or failed spots
_STATED_BASE = r"(?:log|(?<![a-z])base)[\W_]*(2|10)(?!\d)"
_NATURAL = r"(?<![a-z])(ln|natural[\W_]*log)[\W_]*(fc|fold|ratio)|\(ln\)"
_LOG = r"(?<![a-z])(log(?![\W_]*phase)|l2?fc)|log[\W_]*(fc|fold|ratio)"
_DIRECTION = r"(direction|regulation|regulated|upo?r?down|change|trend|status)(ofchange|.*vs.*)?"
_DOWN = r"down([\W_]?regulated)?|decreased?|repressed|↓"
_DOWN_PERHAPS = r"down\b.*|dn|[-−▼]|lower|neg(ative)?|(up|higher) in .*"


def log_base(table: Table, column: str, p_values: Floats | None) -> str:
    """By the column's name, checked against its values."""
    named_base = _named_base(table, column)
    folds = table.numbers(column)
    known = folds[~np.isnan(folds)]
    strays = _STRAYS * len(known)
    # Ratios are positive; where a halving is written as -2, none lies between -1 and 1.
    positive = np.sum(known < 0) <= strays and 2 * np.sum(known == 0) < len(known)
    if named_base == "e" or not (positive or np.sum(np.abs(known) < 1) <= strays):
        return named_base or "2"
    plainly_ratios = len(known) >= _ENOUGH_TO_JUDGE and _unchanged_lie_at_one(folds, p_values)
    if named_base and not plainly_ratios:
        return named_base
    if not named_base and (plainly_ratios or re.search("fold|fc|ratio", plain(column))):
        return "none"
    raise InputError(
        f"{table.path}, column {column}: the values ({examples(known.round(2), 4)}) could be plain ratios "
        "or logarithms; settle it with --log-base none or --log-base 2."
    )


def _named_base(table: Table, column: str) -> str | None:
    name = spelled(column)
    if stated := re.search(_STATED_BASE, name):
        return stated[1]
    if plain(name) == "avglogfc" or table.find("se_b"):  # Seurat before version 4, and sleuth
        return "e"
    if re.search(_LOG, name.replace("natural log", "ln")) or is_galaxys_deseq2(table):
        return "2"
    return "e" if re.search(_NATURAL, name) else None


def _unchanged_lie_at_one(folds: Floats, p_values: Floats | None) -> bool:
    """In logarithms they lie at 0, or have been filtered out."""
    sizes = np.abs(folds)
    if p_values is not None:
        unchanged = sizes[(p_values > 0.5) & ~np.isnan(sizes)]
        return len(unchanged) > 0 and 0.75 < np.median(unchanged) < 1.5
    near_one = np.sum((sizes > 0.75) & (sizes < 1.25))
    return bool(near_one > 3 * np.sum(sizes < 0.5) + 0.3 * np.sum(sizes >= 0))


def log2_fold_changes(table: Table, column: str, base: str) -> Floats:
    folds = table.numbers(column)
    with np.errstate(divide="ignore", over="ignore"):
        values = _log2_of_ratios(folds) if base == "none" else folds * _TO_LOG2[base]
    return values if (values < 0).any() else _with_signs(table, column, values)


def _log2_of_ratios(ratios: Floats) -> Floats:
    """Some programs write a halving as -2, and then 0 for no value."""
    impossible = ((ratios < 0) & (ratios > -1)) | ((ratios == 0) & (ratios <= -1).any())
    return np.where(impossible, np.nan, np.where(ratios < 0, -1, 1) * np.log2(np.abs(ratios)))


def _with_signs(table: Table, column: str, sizes: Floats) -> Floats:
    """Sizes alone may have their direction in a column of words."""
    downs = {c: table.texts(c).str.fullmatch(_DOWN, case=False).to_numpy() for c in table.columns}
    directions = [c for c, down in downs.items() if down.any()]
    if len(directions) == 1 and re.fullmatch(_DIRECTION, plain(directions[0])):
        log.info(f"The fold changes have no sign; it is taken from the column {directions[0]}.")
        return np.where(downs[directions[0]], -sizes, sizes)
    if directions or is_unsigned(column) or _hints_at_down(table, sizes):
        raise InputError(
            f"{table.path}, column {column}: the values do not say which genes went down; give signed fold "
            "changes, or have 'up' and 'down' in one column only, headed 'direction'."
        )
    return sizes


def _hints_at_down(table: Table, sizes: Floats) -> bool:
    """In a column of directions, or in a heading between the rows."""
    columns = [table.texts(column) for column in table.columns if re.fullmatch(_DIRECTION, plain(column))]
    headings = table.texts("1")[np.isnan(sizes)]
    return headings.str.match(_DOWN, case=False).any() or any(
        cells.nunique() > 1 and cells.str.fullmatch(_DOWN_PERHAPS, case=False).any() for cells in columns
    )
