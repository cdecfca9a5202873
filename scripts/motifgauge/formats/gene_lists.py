"""Plain lists of genes, however they were typed."""

import logging
import re

from motifgauge.errors import InputError
from motifgauge.formats.table_header import are_alike, is_prose, looks_numeric
from motifgauge.formats.tables import Table, read_table
from motifgauge.formats.text import FilePath

log = logging.getLogger(__name__)


def read_gene_list(path: FilePath, sheet: str | None = None) -> list[str]:
    """Names in their order, once each: one a line, several a line, or a table's gene column."""
    return listed_genes(read_table(path, sheet=sheet))


def is_one_line_of_names(table: Table) -> bool:
    """Numbers are names only where all are, as Entrez ids: else they are one gene's values."""
    if table.has_header or len(table.cells) != 1:
        return False
    return not _has_values(table) or all(cell.strip().isdecimal() for cell in table.cells.iloc[0])


def listed_genes(table: Table) -> list[str]:
    if is_one_line_of_names(table) or _is_block_of_names(table):
        cells = [cell.strip() for cell in table.cells.to_numpy().flat]
    else:
        cells = table.genes(table.gene_column()).tolist()
        if len(table.columns) > 1:
            log.info(f"Took the gene names from column {table.gene_column()}.")
    genes = [gene for cell in cells for gene in ([cell] if is_prose(cell) else re.split(r"[,;]?\s+", cell))]
    if any(gene.startswith(">") for gene in genes):
        raise InputError(f"{table.path} looks like FASTA; give gene names, one on each line.")
    if not any(genes):
        raise InputError(f"{table.path} names no gene; write one on each line.")
    return list(dict.fromkeys(filter(None, genes)))


def _is_block_of_names(table: Table) -> bool:
    """Rather than ids beside their symbols or values."""
    if table.has_header or len(table.columns) == 1:
        return False
    cells = [name for cell in table.cells.to_numpy().flat if (name := cell.strip())]
    if any(" " in cell for cell in cells):
        return False
    if _has_values(table):
        return (
            len(table.columns) > 2 and all(map(str.isdecimal, cells)) and len(set(cells)) > 0.9 * len(cells)
        )
    is_typed = table.cells["2"].str.startswith(" ").any()
    return len(table.columns) > 2 or is_typed or are_alike(table.cells["1"], table.cells["2"])


def _has_values(table: Table) -> bool:
    return any(looks_numeric(column) for _, column in table.cells.iloc[:, 1:].items())
