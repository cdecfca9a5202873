"""Loads the files behind the shared options."""

from pathlib import Path

from motifgauge.core.gene_names import GeneNames
from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.formats.gene_names import read_gene_names
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.promoters import read_promoters
from motifgauge.formats.selection import read_selection


def load_promoters(path: Path, length: int | None) -> Promoters:
    promoters = read_promoters(path)
    return promoters if length is None else promoters.upstream(length)


def load_gene_names(path: Path | None) -> GeneNames | None:
    return read_gene_names(path) if path else None


def load_study(
    promoters_path: Path,
    length: int | None,
    selection_path: Path | None,
    gene_sets_path: Path | None,
    gene_names_path: Path | None,
) -> Study:
    return Study.assemble(
        load_promoters(promoters_path, length),
        read_selection(selection_path) if selection_path else None,
        read_gene_sets(gene_sets_path) if gene_sets_path else None,
        load_gene_names(gene_names_path),
    )
