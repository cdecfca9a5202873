from pathlib import Path

from motifgauge.commands.common import motif_inputs, options, site_outputs
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.check_binding import BindingRule, CarrierRule


@step
@options.gene_sets()
@options.input_file(
    "--binding", "Genes by factors with p-values, a target list, or BED peaks.", required=True
)
@options.settings(BindingRule, "binding_rule")
@options.selection()
@options.promoters(required=False)
@motif_inputs.option(help="Also test the genes that carry these.", required=False)
@options.settings(CarrierRule, "carrier_rule")
@options.gene_names
@options.output("--out", "The share of each set, and of each motif's carriers, that is bound.")
@options.output("--out-genes", "Each gene's expression, binding and site positions.")
@options.output("--out-plot", "The best tests as bars.")
@site_outputs.options
def check_binding(
    gene_sets_path: Path | None,
    binding_path: Path,
    binding_rule: BindingRule,
    selection_path: Path | None,
    promoters_path: Path | None,
    length: int | None,
    motifs_source: motif_inputs.MotifSource | None,
    carrier_rule: CarrierRule,
    gene_names_path: Path | None,
    threads: int,
    out: Path,
    out_genes: Path | None,
    out_plot: Path | None,
    site_files: site_outputs.SiteFiles,
) -> None:
    """Test whether gene sets, and a motif's carriers, are bound in a ChIP experiment.

    With --selection alone the sets are all changed genes, the up genes and the down genes.
    """
    from motifgauge.commands.common.binding_inputs import load_binding
    from motifgauge.commands.common.inputs import (
        load_gene_names,
        load_gene_sets,
        load_promoters,
        load_selection,
    )
    from motifgauge.core.study import Study
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.binding import check
    from motifgauge.methods.binding.study import BindingStudy

    promoters = load_promoters(promoters_path, length)
    study = BindingStudy.assemble(
        load_binding(binding_path, binding_rule, promoters),
        load_gene_sets(gene_sets_path),
        load_selection(selection_path),
        promoters,
        load_gene_names(gene_names_path),
    )
    sites = None
    if motifs_source:
        from motifgauge.methods.binding.carriers import carrier_sites
        from motifgauge.methods.motifs.editing import pick_motifs

        if study.promoters is None:
            raise InputError("Finding a motif's carriers needs their sequences; give --promoters too.")
        motifs = motif_inputs.load_motifs(motifs_source)
        motifs = pick_motifs(motifs, carrier_rule.motif) if carrier_rule.motif else motifs
        sites = carrier_sites(motifs, study.promoters, carrier_rule.site_p, threads)
        if site_files.wanted:
            site_files.write(sites, motifs, Study(study.promoters, study.selection, study.gene_sets))
    elif site_files.wanted:
        raise InputError("There are no sites to write; give --motifs and --promoters.")

    tests = check.check_binding(study, sites)
    write_table(tests, out)
    if out_genes:
        write_table(check.gene_table(study, sites), out_genes)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.binding import plot_binding

        write_figure(plot_binding(tests), out_plot)
