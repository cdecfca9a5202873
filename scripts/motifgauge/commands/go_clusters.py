from pathlib import Path

from motifgauge.commands.common import options
from motifgauge.commands.common.step import step
from motifgauge.settings.go_clusters import AnnotationRule, ClusterRule


@step
@options.selection()
@options.gene_sets()
@options.categories
@options.promoters(required=False)
@options.gene_names
@options.settings(ClusterRule, "rule")
@options.settings(AnnotationRule, "annotation_rule")
@options.output("--out", "The clusters, as gene sets.")
@options.output("--out-summary", "Each cluster's terms, counts, significance and polarity.")
@options.output("--out-plot", "Which cluster contains which.")
def go_clusters(
    selection_path: Path | None,
    gene_sets_path: Path | None,
    ontology_path: Path | None,
    annotations_path: Path | None,
    gmt_path: Path | None,
    promoters_path: Path | None,
    length: int | None,
    gene_names_path: Path | None,
    rule: ClusterRule,
    annotation_rule: AnnotationRule,
    out: Path,
    out_summary: Path | None,
    out_plot: Path | None,
) -> None:
    """Group changed genes by the GO terms enriched among them.

    All changed genes, the up genes and the down genes are clustered separately; or else each of --gene-sets.
    With --promoters, the q-values allow for GC content, promoter length and divergent genes.
    """
    from motifgauge.commands.common.category_inputs import load_categories
    from motifgauge.commands.common.inputs import (
        load_gene_names,
        load_gene_sets,
        load_promoters,
        load_selection,
    )
    from motifgauge.formats.gene_sets import write_gene_sets
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.go import clustering

    selection, gene_sets = load_selection(selection_path), load_gene_sets(gene_sets_path)
    promoters, links = load_promoters(promoters_path, length), load_gene_names(gene_names_path)
    categories = load_categories(ontology_path, annotations_path, gmt_path, annotation_rule)
    clusters = clustering.go_clusters(
        categories, selection, gene_sets, rule, promoters=promoters, links=links
    )
    write_gene_sets(clusters.gene_sets, out)
    if out_summary:
        write_table(clusters.summary, out_summary)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.cluster_tree import cluster_tree

        write_figure(cluster_tree(clusters.summary), out_plot)
