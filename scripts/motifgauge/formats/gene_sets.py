"""Gene sets: the suite's set/gene table, a gene/cluster table, a plain list, or GMT."""

import logging
import re

from motifgauge.core.gene_sets import GeneSets
from motifgauge.errors import InputError, examples
from motifgauge.formats.gene_lists import is_one_line_of_names, listed_genes
from motifgauge.formats.gmt import has_sets_in_columns, is_gmt, parse_gmt
from motifgauge.formats.table_header import GENE_COLUMNS, looks_numeric, plain
from motifgauge.formats.table_layout import WORKBOOK_SIGNATURES
from motifgauge.formats.tables import Table, parse_table
from motifgauge.formats.text import FilePath, read_bytes, to_text
from motifgauge.formats.tsv import write_table

log = logging.getLogger(__name__)

_SURE_SET_COLUMNS = ("set", "cluster", "geneset", "clusterid", "module", "modulecolor")
SET_COLUMNS = (*_SURE_SET_COLUMNS, "group", "class", "term", "pathway")
_NO_SET = ("NA", "NaN", "N/A", "n/a", "#N/A")
_WORDS_FOR_A_SET = re.compile("cluster|module", re.IGNORECASE)
_LAYOUT = "write one gene a row, in columns headed 'set' and 'gene'"


def read_gene_sets(path: FilePath) -> GeneSets:
    content = read_bytes(path)
    text = "" if content.startswith(WORKBOOK_SIGNATURES) else to_text(content, path)
    if is_gmt(text, GENE_COLUMNS + _SURE_SET_COLUMNS):
        if has_sets_in_columns(text):
            raise InputError(f"{path} seems to have genes in every column; {_LAYOUT}.")
        return parse_gmt(text, path)
    table = parse_table(content, path, names=SET_COLUMNS)
    if not is_one_line_of_names(table) and table.columns[0] != table.find(*SET_COLUMNS):
        table = table.without_row_numbers()
    if len(table.columns) > 1 and not is_one_line_of_names(table):
        return _from_table(table, *_columns(table))
    if table.find(*SET_COLUMNS):
        raise InputError(f"{table.path} has sets but no genes; add a column 'gene'.")
    return GeneSets({"genes": listed_genes(table) if len(table.cells) else []})


def _columns(table: Table) -> tuple[str, str]:
    """Those of the genes and of the sets."""
    headed = table.find(*SET_COLUMNS)
    others = [column for column in table.columns if column != headed]
    if table.find(*GENE_COLUMNS) and table.gene_column() != headed:
        gene_column = table.gene_column()
    elif headed:
        gene_column = max(others, key=lambda column: _variety(table, column))
    else:
        gene_column = max(others[:2], key=lambda column: table.texts(column).nunique())
    if headed and (len(others) == 1 or table.find(*_SURE_SET_COLUMNS)):
        return gene_column, headed
    set_column = _grouping_column(table, [column for column in table.columns if column != gene_column])
    log.info(f"Took the genes from column {gene_column}, and their sets from column {set_column}.")
    return gene_column, set_column


def _variety(table: Table, column: str) -> tuple[bool, int]:
    return not looks_numeric(table.cells[column]), table.texts(column).nunique()


def _grouping_column(table: Table, columns: list[str]) -> str:
    grouping = [column for column in columns if _could_name_sets(table, column)]
    varying = [column for column in grouping if table.texts(column).nunique() > 1]
    likeliest = (
        [column for column in grouping if _WORDS_FOR_A_SET.search(column)]
        or [column for column in varying if plain(column) in SET_COLUMNS]
        or varying
        or grouping
    )
    if not likeliest:
        raise InputError(f"{table.path}: no column puts several genes into one set; {_LAYOUT}.")
    if len(likeliest) > 1:
        raise InputError(
            f"{table.path}: several columns could name the sets ({examples(likeliest, 8)}); "
            "head the right one 'set'."
        )
    return likeliest[0]


def _could_name_sets(table: Table, column: str) -> bool:
    names = table.texts(column)[lambda names: ~names.isin(["", *_NO_SET])]
    is_measured = looks_numeric(names) and names.str.contains(r"[.,]\d*[1-9]").any()
    return not is_measured and (len(names) < 2 or names.nunique() <= 0.9 * len(names))


def _from_table(table: Table, gene_column: str, set_column: str) -> GeneSets:
    genes, sets = table.genes(gene_column), table.texts(set_column)
    # Beside a gene NA is no cluster; in the suite's own layout it is a name like any other.
    no_set = () if table.columns[:2] == ["set", "gene"] else _NO_SET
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


def write_gene_sets(gene_sets: GeneSets, path: FilePath) -> None:
    write_table(gene_sets.to_table(), path)
