"""Binding data: genes by factors (p-values, or yes and no), a list of targets, or BED peaks."""

import logging
import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats, Mask
from motifgauge.core.binding import Binding
from motifgauge.errors import InputError, examples
from motifgauge.formats.expression_columns import p_value_columns, read_p_values
from motifgauge.formats.gene_lists import is_one_line_of_names, listed_genes
from motifgauge.formats.table_header import GENE_COLUMNS, looks_numeric, plain
from motifgauge.formats.tables import Table, read_table
from motifgauge.formats.text import FilePath
from motifgauge.settings.check_binding import BindingRule

log = logging.getLogger(__name__)

_FACTOR_COLUMNS = ("factor", "tf", "regulator", "transcriptionfactor", "set")
_TARGET_COLUMNS = ("target", "targets", "targetgene")
_PEAK_COLUMNS = ("chr", "chrom", "chromosome", "seqnames")
_SCORE = re.compile("score|probab|posterior|signal|enrich", re.IGNORECASE)
_ANSWERS = {"yes": 1, "true": 1, "1": 1, "no": 0, "false": 0, "0": 0, "": np.nan, "na": np.nan}


def read_binding(path: FilePath, rule: BindingRule) -> Binding | pd.DataFrame:
    """Peaks come as a table of `chromosome`, `start` and `end`, for `binding_from_peaks`."""
    table = read_table(path, names=(*_FACTOR_COLUMNS, *_TARGET_COLUMNS, *_PEAK_COLUMNS))
    if is_one_line_of_names(table):
        return _from_list(listed_genes(table))
    table = table.without_row_numbers()
    if (peaks := _peaks(table)) is not None:
        return peaks
    gene_column = table.find(*_TARGET_COLUMNS) or table.gene_column()
    factor_column = table.find(*_FACTOR_COLUMNS)
    genes = table.genes(gene_column)
    others = [
        c for c in table.columns if c not in (gene_column, factor_column) and plain(c) not in GENE_COLUMNS
    ]
    measured = [column for column in others if _is_measured(table, column)]
    if factor_column:
        return _from_pairs(table, genes, table.texts(factor_column), measured, rule)
    if measured:
        return _from_matrix(table, genes, _chosen(measured, rule.factor, path), rule.binding_p)
    if others and not table.has_header:
        raise InputError(
            f"{path} has columns of names but no header; head them 'factor' and 'gene', or list one "
            "target on each line."
        )
    return _from_list(genes[genes != ""].tolist())


def _from_list(targets: list[str]) -> Binding:
    log.info("The binding data is a list of one factor's targets; every other gene counts as unbound.")
    return Binding.from_targets({"targets": targets})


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


def _from_pairs(
    table: Table, genes: pd.Series, factors: pd.Series, measured: list[str], rule: BindingRule
) -> Binding:
    """A factor and a gene in each row."""
    lists_every_pair = factors.nunique() > 1 and len(genes) == factors.nunique() * genes.nunique()
    listed = ((genes != "") & (factors != "")).to_numpy()
    listed = listed & _bound_rows(table, measured, lists_every_pair, rule.binding_p)
    names = _chosen(sorted(set(factors) - {""}), rule.factor, table.path)
    if not names:
        raise InputError(f"{table.path} names no factor; give a factor and one of its targets in each row.")
    targets = genes[listed].groupby(factors[listed]).agg(list)
    log.info(f"The binding data lists {len(names):,} factors' targets; every other gene counts as unbound.")
    return Binding.from_targets({name: targets.get(name, []) for name in names})


def _bound_rows(table: Table, measured: list[str], lists_every_pair: bool, binding_p: float) -> Mask:
    """All of them, unless a column has p-values, or says yes and no."""
    if column := next(iter(p_value_columns(table)), None):
        log.info(f"A gene is bound when its {column} is below {binding_p:g}.")
        return _p_values(table, column) < binding_p
    varying = [column for column in measured if table.texts(column).nunique() > 1]
    verdict = table.find("bound") or (varying[0] if len(varying) == 1 else None)
    if verdict and _are_answers(table.texts(verdict)):
        log.info(f"Read as yes or no, with 1 meaning bound: {verdict}")
        return np.equal(_answers(table.texts(verdict)), 1)
    if doubtful := [column for column in varying if lists_every_pair or _could_be_verdicts(table, column)]:
        raise InputError(
            f"{table.path}: the column {doubtful[0]} may say which genes are bound; head it 'p_value' or "
            "'bound' (yes or no), or remove it and keep only the bound genes."
        )
    if varying:
        log.info(f"Every row counts as bound; not used: {examples(varying, 10)}.")
    return np.ones(len(table.cells), bool)


def _could_be_verdicts(table: Table, column: str) -> bool:
    cells = table.texts(column)
    return (
        _are_answers(cells)
        or pd.to_numeric(cells.str.replace(",", "."), "coerce").dropna().between(0, 1).all()
    )


def _is_measured(table: Table, column: str) -> bool:
    cells = table.texts(column)
    return looks_numeric(cells) or _are_answers(cells)


def _are_answers(cells: pd.Series) -> bool:
    return cells.str.lower().isin(list(_ANSWERS)).all()


def _p_values(table: Table, column: str) -> Floats:
    if _SCORE.search(column) and column not in p_value_columns(table):
        raise InputError(
            f"{table.path}: the column {column} seems to hold scores; give p-values, yes and no, or a plain "
            "list of targets, or name the factors with --factor."
        )
    return read_p_values(table, column, "convert scores or −log10 p, or name the factors with --factor")


def _from_matrix(table: Table, genes: pd.Series, columns: list[str], binding_p: float) -> Binding:
    answers = {c: _answers(cells) for c in columns if _are_answers(cells := table.texts(c))}
    values = {
        column: answers[column] if column in answers else _p_values(table, column) for column in columns
    }
    frame = pd.DataFrame(values, pd.Index(genes)).drop("", errors="ignore")
    if frame.isna().all(axis=None):
        raise InputError(f"{table.path} has no gene with a value; check the step that made it.")
    if (repeated := frame.index.duplicated()).any():
        log.info(
            f"{repeated.sum():,} rows of the binding table repeat a gene; each gene gets its median, and a "
            "tie between yes and no is a no."
        )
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


def _answers(cells: pd.Series) -> Floats:
    """In a column that never says no, an empty cell does."""
    values = cells.str.lower().map(_ANSWERS).to_numpy(float)
    return values if (values == 0).any() else np.where(cells == "", 0, values)
