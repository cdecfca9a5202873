"""Finds the fold-change and p-value columns of an expression table."""

import re
import unicodedata
from dataclasses import dataclass, replace

import numpy as np

from motifgauge.core.arrays import Floats
from motifgauge.errors import InputError, examples
from motifgauge.formats.table_header import looks_numeric, plain
from motifgauge.formats.tables import Table

_GAP = r"[\W_]*"
_P = rf"p({_GAP}val(ue)?s?)?"
_RATIO = rf"fold({_GAP}changes?)?|fc|ratio"
_CORRECTED = r"adj(usted)?|corr(ected)?|fdr|bh|bonferroni"
_ROLES = {
    "log_fold": rf"(avg{_GAP})?(log|ln){_GAP}(2|10)?{_GAP}({_RATIO})|l2?fc|({_RATIO}){_GAP}log(2|10)|m$",
    "adjusted_p": rf"({_CORRECTED}){_GAP}{_P}|{_P}{_GAP}({_CORRECTED})|fdr|q{_GAP}val(ue)?",
    "raw_p": rf"(raw{_GAP})?p{_GAP}val(ue)?s?|(raw{_GAP})?p(?=\)?$)",
    "fold": _RATIO,
}
_NEITHER = re.compile(r"(?<![a-z])(se|stderr|sd|ci)(?![a-z])")
_LOG_P = re.compile(rf"log{_GAP}(10)?{_GAP}(({_CORRECTED}){_GAP})?({_P}|padj|fdr|q(val(ue)?)?)(?![a-z])")
# Only beside the fold change's own words: elsewhere, "absolute" belongs to a comparison's name.
_UNSIGNED = re.compile(
    rf"(?<![a-z])abs(olute)?{_GAP}(log|ln|l2?fc|{_RATIO})|({_RATIO}){_GAP}abs(olute)?(?![a-z])"
)
_STATISTIC = re.compile(r"[tzfb]|lr|logcpm|.*(stat(istics?)?|scores?|rank|mean)")
_FEWEST_REPEATS = 10


@dataclass(frozen=True)
class Contrast:
    """The columns of one comparison."""

    name: str
    fold: str
    raw_p: str | None = None
    adjusted_p: str | None = None


def find_contrasts(table: Table, fold_column: str | None = None) -> list[Contrast]:
    """One for each fold-change column, or only for the one named."""
    known = _by_name(table) if table.has_header else _by_position(table)
    if fold_column is None:
        return known
    fold = table.column(fold_column)
    if not table.has_header:
        return [contrast for contrast in known if contrast.fold == fold] or [Contrast(fold, fold)]
    return [contrast for contrast in known if contrast.fold == fold] or _paired({fold: ""}, _roles(table))


def p_value_columns(table: Table) -> list[str]:
    """By their names; raw ones first."""
    roles = _roles(table)
    return [*roles["raw_p"], *roles["adjusted_p"]]


def read_p_values(table: Table, column: str, remedy: str) -> Floats:
    values = table.numbers(column)
    if is_log_p(column):
        return 10 ** -np.abs(values)
    table.require(~((values < 0) | (values > 1)), column, f"is no p-value (0 to 1); {remedy}")
    return values


def is_log_p(column: str) -> bool:
    return bool(_LOG_P.search(spelled(column)))


def is_unsigned(column: str) -> bool:
    return bool(_UNSIGNED.search(spelled(column)))


def spelled(column: str) -> str:
    """In lower case, and with log₂ as log2."""
    return unicodedata.normalize("NFKC", column).lower()


def _roles(table: Table) -> dict[str, dict[str, str]]:
    """For each role its columns, each with what is left of its name: the comparison's."""
    roles: dict[str, dict[str, str]] = {role: {} for role in _ROLES}
    for column in table.columns:
        name = re.sub(r" \(column \d+\)$", "", unicodedata.normalize("NFKC", column))
        name = re.sub(rf"(?i)(neg|minus)?log{_GAP}(10)?", " ", name) if is_log_p(column) else name
        for role, pattern in _ROLES.items():
            if found := re.search(rf"(?<![^\W_])({pattern})(?![a-z])\)?", name, re.IGNORECASE):
                if not _NEITHER.search(name.lower()):
                    roles[role][column] = (name[: found.start()] + name[found.end() :]).strip(" :_.-")
                break
    return {role: _direct(columns) or columns for role, columns in roles.items()}


def _direct(columns: dict[str, str]) -> dict[str, str]:
    """Without those that were derived from another."""
    return {
        column: name for column, name in columns.items() if not is_log_p(column) and not is_unsigned(column)
    }


def _by_name(table: Table) -> list[Contrast]:
    roles = _roles(table)
    folds = _direct(roles["log_fold"]) or _direct(roles["fold"]) or roles["log_fold"] or roles["fold"]
    if table.find("se_b") and (beta := table.find("b")):  # sleuth
        folds = {beta: ""}
    if not folds:
        tests = {*roles["raw_p"], *roles["adjusted_p"], table.gene_column()}
        numeric = [c for c in table.columns if c not in tests and looks_numeric(table.cells[c])]
        if len(numeric) == 1 and len(table.columns) <= 4 and not _STATISTIC.fullmatch(plain(numeric[0])):
            folds = {numeric[0]: ""}
    return _paired(folds, roles)


def _paired(folds: dict[str, str], roles: dict[str, dict[str, str]]) -> list[Contrast]:
    def partner(index: int, name: str, role: str) -> str | None:
        if namesake := _namesake(name, roles[role]):
            return namesake
        columns = list(roles[role])
        column = columns[index] if len(columns) == len(folds) else columns[0] if len(columns) == 1 else None
        is_anothers = any(other and _namesake(other, roles[role]) == column for other in folds.values())
        return None if is_anothers else column

    return [
        Contrast(name or fold, fold, partner(index, name, "raw_p"), partner(index, name, "adjusted_p"))
        for index, (fold, name) in enumerate(folds.items())
    ]


def _namesake(name: str, columns: dict[str, str]) -> str | None:
    """The one column of the same comparison: by its whole name, else by a name with more or fewer words."""
    own = _words(name)
    for fitting in (
        [column for column, other in columns.items() if plain(other) == plain(name)],
        [c for c, other in columns.items() if own and own & (more := _words(other)) in (own, more or None)],
    ):
        if len(fitting) == 1:
            return fitting[0]
    return None


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", name.lower()))


def _by_position(table: Table) -> list[Contrast]:
    """Without a header: a gene and its fold change, the same with a p-value, or Galaxy's DESeq2."""
    width = len(table.columns)
    if width in (2, 3):
        return [Contrast("2", "2", "3" if width == 3 else None)]
    return [Contrast("3", "3", "6", "7")] if is_galaxys_deseq2(table) else []


def is_galaxys_deseq2(table: Table) -> bool:
    """It has no header; its means and standard errors are never negative."""
    if table.has_header or len(table.columns) < 7:
        return False
    return not any((table.numbers(unsigned) < 0).any() for unsigned in ("2", "4"))


def has_p_values(table: Table) -> bool:
    """Whether the table may have p-values, paired with a fold change or not, under any name."""
    if not table.has_header:
        return len(table.columns) > 2
    roles = _roles(table)
    folds = {*roles["log_fold"], *roles["fold"], *(contrast.fold for contrast in _by_name(table))}
    others = (
        column for column in table.columns if column not in folds and not _NEITHER.search(spelled(column))
    )
    return bool(roles["raw_p"] or roles["adjusted_p"]) or any(_could_be_p(table, c) for c in others)


def _could_be_p(table: Table, column: str) -> bool:
    try:
        values = table.numbers(column)
    except InputError:
        return False
    return bool(((values > 0) & (values < 0.05)).any() and not np.any((values < 0) | (values > 1)))


def choose(names: list[str], wanted: str | None, table: Table) -> int:
    """Which of several comparisons the user means: by name, by number, or by a part of the name."""
    if len(names) == 1:
        return 0
    if wanted:
        for fits in (
            [plain(wanted) == plain(name) for name in names],
            [wanted == str(number) for number in range(1, len(names) + 1)],
            [plain(wanted) in plain(name) for name in names],
        ):
            if sum(fits) == 1:
                return fits.index(True)
    listed = examples((f"{number}: {name!r}" for number, name in enumerate(names, 1)), 20)
    raise InputError(f"{table.path} has {len(names)} comparisons ({listed}); choose one with --contrast.")


def rows_of_contrast(table: Table, gene_column: str, wanted: str | None) -> Table:
    """Cuffdiff and Seurat put comparisons under one another."""
    if table.find("sample_1") and table.find("sample_2"):
        labels = table.texts("sample_2") + " vs " + table.texts("sample_1")
    elif column := _comparison_column(table, gene_column):
        labels = table.texts(column)
    else:
        return table
    names = sorted(set(labels))
    return replace(table, cells=table.cells[labels == names[choose(names, wanted, table)]])


def _comparison_column(table: Table, gene_column: str) -> str | None:
    """By its name, or because each of its few labels lists the genes afresh."""
    genes = table.texts(gene_column)
    if genes.is_unique:
        return None
    if named := table.find("contrast", "comparison", "cluster"):
        return named
    is_gene = ~genes.isin(["", "-", "---", "NA"])
    repeats, distinct = genes[is_gene].duplicated().sum(), genes.nunique()
    if min(repeats, distinct) < _FEWEST_REPEATS or 10 * repeats < distinct:
        return None
    for column, labels in table.cells[is_gene].items():
        if labels.nunique() > min(distinct, 4 * len(labels) / distinct):
            continue
        if 10 * table.cells.loc[is_gene, [gene_column, column]].duplicated().sum() < repeats:
            return str(column)
    return None
