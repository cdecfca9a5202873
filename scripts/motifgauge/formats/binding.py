"""Binding data: genes by factors (p-values, or yes and no), a list of targets, or BED peaks."""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd

from motifgauge.core.binding import Binding
from motifgauge.errors import InputError, examples
from motifgauge.formats.table_header import GENE_COLUMNS, looks_numeric, plain
from motifgauge.formats.tables import Table, read_table
from motifgauge.formats.text import FilePath
from motifgauge.settings.check_binding import BindingRule

log = logging.getLogger(__name__)

_FACTOR_COLUMNS = ("factor", "tf", "regulator", "transcriptionfactor", "set")
_TARGET_COLUMNS = ("target", "targets", "targetgene")
_PEAK_COLUMNS = ("chr", "chrom", "chromosome", "seqnames")
_ANSWERS = {"yes": 1, "true": 1, "1": 1, "no": 0, "false": 0, "0": 0, "": np.nan, "na": np.nan}


def read_binding(path: FilePath, rule: BindingRule) -> Binding | pd.DataFrame:
    """Peaks come as a table of `chromosome`, `start` and `end`, for `binding_from_peaks`."""
    table = read_table(path, names=(*_FACTOR_COLUMNS, *_TARGET_COLUMNS, *_PEAK_COLUMNS))
    if (peaks := _peaks(table)) is not None:
        return peaks
    gene_column = table.find(*_TARGET_COLUMNS) or table.gene_column()
    genes = table.genes(gene_column)
    if factor_column := table.find(*_FACTOR_COLUMNS):
        return _from_pairs(table, genes, factor_column, rule)
    others = [
        column for column in table.columns if column != gene_column and plain(column) not in GENE_COLUMNS
    ]
    if measured := [column for column in others if _is_measured(table, column)]:
        return _from_matrix(table, genes, _chosen(measured, rule.factor, path), rule.binding_p)
    if others and not table.has_header:
        raise InputError(f"{path} has columns of names but no header; head them 'factor' and 'gene'.")
    log.info("The binding data is a list of one factor's targets; every other gene counts as unbound.")
    return Binding.from_targets({"targets": genes[genes != ""].tolist()})


def _peaks(table: Table) -> pd.DataFrame | None:
    if len(table.columns) < 3:
        return None
    names, starts, ends = (table.texts(column) for column in table.columns[:3])
    rows = ~names.str.match(r"(track|browser)\b")
    whole = starts.str.fullmatch(r"\d{1,12}") & ends.str.fullmatch(r"\d{1,12}")
    if not (whole & ends.str.match(r"[2-9]|1\d"))[rows].mean() > 0.5:
        return None
    table.require(
        whole | ~rows, table.columns[1], "and the next are not a peak's start and end; correct them"
    )
    peaks = pd.DataFrame(
        {
            "chromosome": names[rows],
            "start": starts[rows].astype(np.int64),
            "end": ends[rows].astype(np.int64),
        }
    )
    backwards = (peaks["start"] > peaks["end"]).reindex(names.index, fill_value=False)
    table.require(~backwards, table.columns[1], "is not a peak's start, nor a p-value; correct it")
    return peaks


def _chosen(factors: Sequence[str], wanted: Sequence[str], path: FilePath) -> list[str]:
    by_name = {factor.casefold(): factor for factor in factors}
    if unknown := [name for name in wanted if name.casefold() not in by_name]:
        raise InputError(
            f"{path} has no factor {unknown[0]!r}; give --factor some of {examples(factors, 12)}"
        )
    chosen = (name if name in factors else by_name[name.casefold()] for name in wanted)
    return list(dict.fromkeys(chosen) or factors)


def _from_pairs(table: Table, genes: pd.Series, factor_column: str, rule: BindingRule) -> Binding:
    """A factor and one of its targets in each row; where rows have p-values, only the low ones count."""
    factors = table.texts(factor_column)
    listed = ((genes != "") & (factors != "")).to_numpy()
    if p_column := table.find("pvalue", "p", "pval"):
        listed = listed & (_p_values(table, p_column) < rule.binding_p)
    names = _chosen(sorted(set(factors) - {""}), rule.factor, table.path)
    if not names:
        raise InputError(f"{table.path} names no factor; give a factor and one of its targets in each row.")
    targets = genes[listed].groupby(factors[listed]).agg(list)
    log.info(f"The binding data lists {len(names):,} factors' targets; every other gene counts as unbound.")
    return Binding.from_targets({name: targets.get(name, []) for name in names})


def _is_measured(table: Table, column: str) -> bool:
    cells = table.texts(column)
    return looks_numeric(cells) or _are_answers(cells)


def _are_answers(cells: pd.Series) -> bool:
    return cells.str.lower().isin(list(_ANSWERS)).all()


def _p_values(table: Table, column: str) -> np.ndarray:
    values = table.numbers(column)
    table.require(~((values < 0) | (values > 1)), column, "is not a p-value; name the factors with --factor")
    return values


def _from_matrix(table: Table, genes: pd.Series, columns: list[str], binding_p: float) -> Binding:
    answers = {c: _answers(cells) for c in columns if _are_answers(cells := table.texts(c))}
    values = {
        column: answers[column] if column in answers else _p_values(table, column) for column in columns
    }
    frame = pd.DataFrame(values, pd.Index(genes)).drop("", errors="ignore")
    if frame.isna().all(axis=None):
        raise InputError(f"{table.path} has no gene with a value; check the step that made it.")
    if (repeated := frame.index.duplicated()).any():
        log.info(f"{repeated.sum():,} rows of the binding table repeat a gene; each gene gets its median.")
        frame = frame.groupby(level=0).median()
    p_values = frame.drop(columns=list(answers))
    bound = (p_values < binding_p).astype(float).where(p_values.notna())
    filtered = [*p_values.columns[p_values.max() <= 0.05], *(c for c in answers if frame[c].min() == 1)]
    if filtered:
        log.warning(
            f"Only bound genes seem to have a value for {examples(filtered)}, which leaves none to compare "
            "with. Give the table of all genes, or the targets as a plain list."
        )
    if answers:
        log.info(f"Read as yes or no, with 1 meaning bound: {examples(answers)}")
    if len(p_values.columns):
        log.info(f"A gene is bound when its binding p-value is below {binding_p:g}.")
    return Binding(pd.concat([bound, frame[list(answers)].round()], axis=1)[columns], p_values)


def _answers(cells: pd.Series) -> np.ndarray:
    """In a column that never says no, an empty cell does."""
    values = cells.str.lower().map(_ANSWERS).to_numpy(float)
    return values if (values == 0).any() else np.where(cells == "", 0, values)
