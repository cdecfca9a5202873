"""An expression matrix: one row a gene, one column a sample or time point."""

import logging
from collections.abc import Sequence
from fnmatch import fnmatchcase

import pandas as pd

from motifgauge.errors import InputError, examples
from motifgauge.formats.table_header import GENE_COLUMNS, looks_numeric, plain
from motifgauge.formats.tables import Table, read_table
from motifgauge.formats.text import FilePath

log = logging.getLogger(__name__)

# Numbers that featureCounts, Cluster 3 and annotation tools put beside the measurements.
_NOT_SAMPLES = {
    *GENE_COLUMNS, "chr", "chrom", "chromosome", "start", "end", "strand", "length", "genelength", "width",
    "effectivelength", "gweight", "gorder", "cluster", "basemean",
}  # fmt: skip
# Rows that spreadsheets, htseq-count, STAR and Cluster 3 put among the genes.
_NOT_GENES = r"|[Tt]otal|TOTAL|__.*|N_(unmapped|multimapping|noFeature|ambiguous)|EWEIGHT|EORDER"


def read_profiles(path: FilePath, columns: Sequence[str] = ()) -> pd.DataFrame:
    """Genes by samples, NaN where missing. `columns` are names, numbers or patterns such as `cdc28_*`."""
    table = read_table(path)
    if not columns:  # which may be counted as in the file
        table = table.without_row_numbers()
    gene_column = table.gene_column()
    chosen = _named(table, columns) if columns else _numeric(table, gene_column)
    if len(chosen) < 3:
        raise InputError(
            f"{path}: a profile needs at least 3 columns of numbers, and there are {len(chosen)} "
            f"among {examples(table.columns, 8)}."
        )
    profiles = only_genes(table.matrix(gene_column, chosen))
    log.info(f"Read {len(profiles):,} profiles of {len(chosen)} columns ({examples(chosen, 3)}).")
    return profiles


def only_genes(matrix: pd.DataFrame) -> pd.DataFrame:
    """Without totals, and rows that have no name."""
    others = matrix.index.str.fullmatch(_NOT_GENES)
    return matrix[~others] if others.any() else matrix


def _named(table: Table, patterns: Sequence[str]) -> list[str]:
    chosen = []
    for pattern in patterns:
        fitting = [column for column in table.columns if fnmatchcase(column, pattern)]
        chosen += fitting or [table.column(pattern)]
    return list(dict.fromkeys(chosen))


def _numeric(table: Table, gene_column: str) -> list[str]:
    others = [column for column in table.columns if column != gene_column]
    chosen = [c for c in others if plain(c) not in _NOT_SAMPLES and looks_numeric(table.cells[c])]
    if left_out := [column for column in others if column not in chosen]:
        log.info(f"Columns not taken for samples: {examples(left_out, 10)}.")
    return chosen
