"""Finds the fold-change and p-value columns of an expression table."""

import re
from dataclasses import dataclass, replace

from motifgauge.errors import InputError, examples
from motifgauge.formats.tables import Table, looks_numeric, plain

_GAP = r"[\W_]*"
_P = rf"p({_GAP}val(ue)?s?)?"
_RATIO = rf"fold({_GAP}changes?)?|fc|ratio"
_CORRECTED = r"adj(usted)?|corr(ected)?|fdr|bh|bonferroni"
_ROLES = {
    "log_fold": rf"(avg{_GAP})?(log|ln){_GAP}(2|10)?{_GAP}({_RATIO})|l2?fc|({_RATIO}){_GAP}log(2|10)|m$",
    "adjusted_p": rf"({_CORRECTED}){_GAP}{_P}|{_P}{_GAP}({_CORRECTED})|fdr|q{_GAP}val(ue)?",
    "raw_p": rf"(raw{_GAP})?p{_GAP}val(ue)?s?|(raw{_GAP})?p$",
    "fold": _RATIO,
}
_NEITHER = re.compile(
    rf"(?<![a-z])(se|stderr|sd|ci|abs)(?![a-z])|log{_GAP}(10)?{_GAP}({_P}|padj|fdr)(?![a-z])"
)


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


def _roles(table: Table) -> dict[str, dict[str, str]]:
    """For each role its columns, each with what is left of its name: the comparison's."""
    roles: dict[str, dict[str, str]] = {role: {} for role in _ROLES}
    for column in table.columns:
        name = re.sub(r" \(column \d+\)$", "", column)
        for role, pattern in _ROLES.items():
            if found := re.search(rf"(?<![^\W_])({pattern})(?![a-z])\)?", name, re.IGNORECASE):
                if not _NEITHER.search(name.lower()):
                    roles[role][column] = (name[: found.start()] + name[found.end() :]).strip(" :_.-")
                break
    return roles


def _by_name(table: Table) -> list[Contrast]:
    roles = _roles(table)
    folds = roles["log_fold"] or roles["fold"]
    if table.find("se_b") and (beta := table.find("b")):  # sleuth
        folds = {beta: ""}
    if not folds:
        tests = {*roles["raw_p"], *roles["adjusted_p"], table.gene_column()}
        numeric = [c for c in table.columns if c not in tests and looks_numeric(table.cells[c])]
        folds = {numeric[0]: ""} if len(numeric) == 1 and len(table.columns) <= 4 else {}
    return _paired(folds, roles)


def _paired(folds: dict[str, str], roles: dict[str, dict[str, str]]) -> list[Contrast]:
    def partner(index: int, name: str, role: str) -> str | None:
        columns = list(roles[role])
        namesakes = [column for column in columns if plain(roles[role][column]) == plain(name)]
        if len(namesakes) == 1:
            return namesakes[0]
        return columns[index] if len(columns) == len(folds) else columns[0] if len(columns) == 1 else None

    return [
        Contrast(name or fold, fold, partner(index, name, "raw_p"), partner(index, name, "adjusted_p"))
        for index, (fold, name) in enumerate(folds.items())
    ]


def _by_position(table: Table) -> list[Contrast]:
    """Without a header: a gene and its fold change, the same with a p-value, or Galaxy's DESeq2."""
    width = len(table.columns)
    if width in (2, 3):
        return [Contrast("2", "2", "3" if width == 3 else None)]
    if width >= 7 and not any((table.numbers(unsigned) < 0).any() for unsigned in ("2", "4")):
        return [Contrast("3", "3", "6", "7")]
    return []


def has_p_values(table: Table) -> bool:
    """Whether the table may have p-values, paired with a fold change or not."""
    roles = _roles(table)
    return bool(roles["raw_p"] or roles["adjusted_p"]) if table.has_header else len(table.columns) > 2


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
    elif (column := table.find("contrast", "comparison", "cluster")) and not table.texts(
        gene_column
    ).is_unique:
        labels = table.texts(column)
    else:
        return table
    names = sorted(set(labels))
    return replace(table, cells=table.cells[labels == names[choose(names, wanted, table)]])
