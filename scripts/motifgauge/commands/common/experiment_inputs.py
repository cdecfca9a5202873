"""Loads the files behind `options.experiment` and `options.categories`."""

from pathlib import Path

from motifgauge.commands.common.inputs import once_a_run
from motifgauge.core.ontology import Categories
from motifgauge.core.selection import Selection
from motifgauge.errors import InputError
from motifgauge.formats.expression import read_expression, read_gene_list
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.gene_sets import read_gmt
from motifgauge.formats.obo import read_obo
from motifgauge.methods.gene_selection import select_genes, select_listed
from motifgauge.methods.go.terms import go_categories
from motifgauge.settings.go_clusters import AnnotationRule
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


@once_a_run
def load_categories(
    ontology_path: Path | None, annotations_path: Path | None, gmt_path: Path | None, rule: AnnotationRule
) -> Categories:
    if ontology_path and annotations_path and not gmt_path:
        return go_categories(read_obo(ontology_path), read_gaf(annotations_path), rule)
    if gmt_path and not ontology_path and not annotations_path:
        return Categories.from_gene_sets(read_gmt(gmt_path))
    raise InputError("Give either --ontology with --annotations, or --gmt.")
