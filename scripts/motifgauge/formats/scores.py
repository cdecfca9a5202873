"""Reads scores of genes for motifs: the suite's matrix, or any scanner's list of motif, gene and score."""

import logging
from typing import NamedTuple

import numpy as np
import pandas as pd

from motifgauge.errors import InputError, examples
from motifgauge.formats.profiles import only_genes
from motifgauge.formats.table_header import looks_numeric
from motifgauge.formats.tables import Table, read_table
from motifgauge.formats.text import FilePath

log = logging.getLogger(__name__)

_MOTIF_COLUMNS = ("motif", "motifid", "patternname", "motifname", "matrixid", "matrix", "factor", "tf")
_SEQUENCE_COLUMNS = ("sequencename", "fastaid", "positionid", "seqid", "seqname", "promoter")
_SCORE_COLUMNS = ("score", "bestscore", "motifscore", "maxscore", "affinity")


class ScoreTable(NamedTuple):
    """`scores` is genes by motifs. A list of `only_hits` leaves out genes that were scanned but had none."""

    scores: pd.DataFrame
    only_hits: bool


def read_scores(path: FilePath, *, lower_is_better: bool = False) -> ScoreTable:
    """Higher is better in the result. Of several scores for a gene and motif, the best counts."""
    table = read_table(path, names=_MOTIF_COLUMNS + _SEQUENCE_COLUMNS).without_row_numbers()
    columns, sign = _list_columns(table, lower_is_better), -1 if lower_is_better else 1
    scores = _from_list(table, *columns, sign) if columns else _from_matrix(table, sign)
    values = scores.to_numpy()
    if not lower_is_better and (values > 0).any() and not ((values < 0) | (values > 1)).any():
        log.warning("All scores lie between 0 and 1. If they are p-values, add --lower-is-better.")
    return ScoreTable(scores, only_hits=bool(columns) and (scores.empty or _has_only_hits(table, values)))


def _has_only_hits(table: Table, values: np.ndarray) -> bool:
    """A full list has one row for each gene and motif."""
    return len(table.cells) != values.size or bool(table.find("strand"))


def _list_columns(table: Table, lower_is_better: bool) -> tuple[str, str, str] | None:
    """The motif, gene and score columns of a list; None for a matrix."""
    if not table.has_header:
        if len(table.columns) == 6 and table.texts("5").isin(["+", "-"]).all():
            return "4", "1", "6"  # homer2 find
        raise InputError(f"{table.path} has no header; head its columns 'gene' and the motifs' ids.")
    headings = ("pvalue", *_SCORE_COLUMNS) if lower_is_better else (*_SCORE_COLUMNS, "pvalue")
    motif, score = table.find(*_MOTIF_COLUMNS), table.find(*headings)
    if not (motif and score):
        return None
    log.info(f"Took the scores from column {score}.")
    return motif, table.find(*_SEQUENCE_COLUMNS) or table.gene_column(), score


def _from_list(table: Table, motif: str, gene: str, score: str, sign: int) -> pd.DataFrame:
    listed = ((table.texts(motif) != "") & (table.texts(gene) != "")).to_numpy()
    columns, motifs = pd.factorize(table.texts(motif)[listed])
    rows, genes = pd.factorize(table.genes(gene)[listed])
    scores = np.full((len(genes), len(motifs)), np.nan)
    np.fmax.at(scores, (rows, columns), sign * table.numbers(score)[listed])
    return pd.DataFrame(scores, pd.Index(genes, str, name="gene"), pd.Index(motifs, str), copy=False)


def _from_matrix(table: Table, sign: int) -> pd.DataFrame:
    gene = table.find("gene") or table.gene_column()
    remarks = [column for column in table.columns if column != gene and _is_text(table, column)]
    if (motif := table.find(*_MOTIF_COLUMNS)) in remarks:
        raise InputError(f"{table.path} lists motifs under {motif!r}; head the scores' column 'score'.")
    if remarks:
        log.info(f"Columns not taken for motifs: {examples(remarks, 10)}.")
    scores = only_genes(table.matrix(gene, [c for c in table.columns if c != gene and c not in remarks]))
    if not scores.index.is_unique:
        repeated = scores.index[scores.index.duplicated()].unique()
        raise InputError(f"{table.path} has several rows for {examples(repeated)}; keep one for each gene.")
    return scores if sign > 0 else -scores


def _is_text(table: Table, column: str) -> bool:
    """A column with no values at all is a motif that fits no promoter."""
    return not looks_numeric(table.cells[column]) and not table.texts(column).isin(["", "NA"]).all()
