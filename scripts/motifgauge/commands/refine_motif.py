from pathlib import Path

import click

from motifgauge.commands.common import motif_inputs, options, site_outputs
from motifgauge.commands.common.step import step
from motifgauge.settings.refine_motif import RefinementRule
from motifgauge.settings.scan_motifs import BackgroundRule


@step
@motif_inputs.option()
@click.option("--motif", "motif_label", help="The id or name of the motif to refine, if there are several.")
@options.promoters()
@options.gene_sets(required=True)
@click.option("--set", "set_name", help="The set to refine on, if there are several; 7+11+14 joins three.")
@options.selection()
@options.gene_names
@options.settings(RefinementRule, "rule")
@options.settings(BackgroundRule, "background")
@options.output("--out", "Each stage's motif and p-values; the last row is the motif returned.")
@options.output("--out-motifs", "The motif returned, as MEME text.")
@options.output("--out-samples", "Each stage at each sample size.")
@options.output("--out-plot", "Each stage's logo and p-values.")
@site_outputs.options
def refine_motif(
    motifs_source: motif_inputs.MotifSource,
    motif_label: str | None,
    promoters_path: Path,
    length: int | None,
    gene_sets_path: Path,
    set_name: str | None,
    selection_path: Path | None,
    gene_names_path: Path | None,
    rule: RefinementRule,
    background: BackgroundRule,
    seed: int,
    threads: int,
    out: Path,
    out_motifs: Path | None,
    out_samples: Path | None,
    out_plot: Path | None,
    site_files: site_outputs.SiteFiles,
) -> None:
    """Improve a weak motif on a gene set (Jakt 2001), and test it on genes that it was not built from.

    When refinement does not help, the original is returned.
    """
    from motifgauge.commands.common.inputs import load_study
    from motifgauge.core.gene_sets import GeneSets
    from motifgauge.core.study import Study
    from motifgauge.formats.motifs import write_meme
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods import refinement
    from motifgauge.methods.assessment.population import choose_population, genes_of
    from motifgauge.methods.motifs.editing import pick_motif
    from motifgauge.methods.scanning.scanner import find_sites

    motif = pick_motif(motif_inputs.load_motifs(motifs_source), motif_label, "--motif")
    study = load_study(promoters_path, length, selection_path, gene_sets_path, gene_names_path)
    assert study.gene_sets is not None
    genes = genes_of(study.gene_sets, set_name)
    population = study.promoters.subset(choose_population(study, rule.population))
    result = refinement.refine_motif(
        motif, population, genes, rule, background=background.shares, seed=seed, threads=threads
    )
    write_table(result.stages, out)
    if out_motifs:
        write_meme([result.motif], out_motifs)
    if out_samples:
        write_table(result.samples, out_samples)
    if site_files.wanted:
        name = set_name or next(iter(study.gene_sets))
        sites = find_sites([result.motif], population, background.shares, threads=threads)
        refined_on = Study(population, None, GeneSets({name: genes}))
        site_files.write(sites, [result.motif], refined_on, [(result.motif.id, name)])
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.refinement import plot_refinement

        write_figure(plot_refinement(result.stages, result.samples, result.motifs), out_plot)
