"""Loads the files behind `options.categories`."""

from pathlib import Path

from motifgauge.commands.common.inputs import once_a_run
from motifgauge.core.ontology import Categories
from motifgauge.errors import InputError
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.gmt import read_gmt
from motifgauge.formats.obo import read_obo
from motifgauge.methods.go.terms import go_categories
from motifgauge.settings.go_clusters import AnnotationRule


@once_a_run
def load_categories(
    ontology_path: Path | None, annotations_path: Path | None, gmt_path: Path | None, rule: AnnotationRule
) -> Categories:
    if ontology_path and annotations_path and not gmt_path:
        return go_categories(read_obo(ontology_path), read_gaf(annotations_path), rule)
    if gmt_path and not ontology_path and not annotations_path:
        return Categories.from_gene_sets(read_gmt(gmt_path))
    raise InputError("Give either --ontology with --annotations, or --gmt.")
