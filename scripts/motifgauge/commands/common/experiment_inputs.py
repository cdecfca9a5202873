"""Loads the files behind `options.experiment`."""

from pathlib import Path

from motifgauge.core.selection import Selection
from motifgauge.errors import InputError
from motifgauge.formats.expression import read_expression
from motifgauge.formats.gene_lists import read_gene_list
from motifgauge.methods.gene_selection import select_genes, select_listed
from motifgauge.settings.select_genes import SelectionRule, TableChoice


def load_experiment(
    expression_path: Path | None,
    genes_path: Path | None,
    universe_path: Path | None,
    choice: TableChoice,
    rule: SelectionRule,
    seed: int,
) -> Selection:
    if expression_path and not genes_path and not universe_path:
        return select_genes(read_expression(expression_path, choice), rule, seed)
    if genes_path and not expression_path:
        universe = read_gene_list(universe_path) if universe_path else None
        return select_listed(read_gene_list(genes_path, choice.sheet), universe)
    raise InputError("Give either --expression, or --genes with an optional --universe.")
