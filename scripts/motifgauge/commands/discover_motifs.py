from dataclasses import replace
from itertools import compress
from pathlib import Path

from motifgauge.commands.common import options, site_outputs
from motifgauge.commands.common.step import step
from motifgauge.settings.check_binding import BindingRule
from motifgauge.settings.discover_motifs import DiscoveryRule


@step
@options.promoters()
@options.selection()
@options.gene_sets()
@options.gene_names
@options.input_file("--binding", "Further evidence: the factor's binding p-values, targets or peaks.")
@options.settings(BindingRule, "binding_rule")
@options.settings(DiscoveryRule, "rule")
@options.output("--out", "The motifs, the likeliest direct one first, each with its q-value.")
@options.output("--out-motifs", "Their matrices, as MEME text.")
@options.output("--out-targets", "Each motif's genes, with the probability that they are direct targets.")
@options.output("--out-plot", "Their logos.")
@site_outputs.options
def discover_motifs(
    promoters_path: Path,
    length: int | None,
    selection_path: Path | None,
    gene_sets_path: Path | None,
    gene_names_path: Path | None,
    binding_path: Path | None,
    binding_rule: BindingRule,
    rule: DiscoveryRule,
    threads: int,
    out: Path,
    out_motifs: Path | None,
    out_targets: Path | None,
    out_plot: Path | None,
    site_files: site_outputs.SiteFiles,
) -> None:
    """Find new motifs in the promoters of changed genes.

    With --selection, the up genes, the down genes and any --gene-sets among them (GO clusters) are searched.
    With --gene-sets alone, each set is searched against all other promoters.
    """
    from motifgauge.commands.common.binding_inputs import load_binding
    from motifgauge.commands.common.inputs import load_gene_names, load_study
    from motifgauge.formats.motifs import write_meme
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.discovery import discover

    study = load_study(promoters_path, length, selection_path, gene_sets_path, gene_names_path)
    binding = None
    if binding_path:
        binding = load_binding(binding_path, binding_rule, study.promoters)
        binding = binding.matched(study.promoters.names, load_gene_names(gene_names_path))
    found = discover.discover_motifs(study, rule, binding=binding, threads=threads)
    write_table(found.table, out)
    if out_motifs:
        write_meme(found.motifs, out_motifs)
    if out_targets:
        write_table(found.targets, out_targets)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.logos import plot_logos

        with_q = zip(found.motifs, found.table["q_value"], strict=True)
        write_figure(plot_logos([replace(motif, name=f"q = {q:.2g}") for motif, q in with_q]), out_plot)
    if site_files.wanted:
        pairs = list(zip(found.table["motif"], found.table["set"], strict=True))
        significant = list(compress(pairs, found.table["q_value"] <= rule.max_q)) or pairs[:1]
        described = (found.sites, found.patterns, replace(study, gene_sets=found.sets))
        replace(site_files, out_site_map=None).write(*described, pairs)
        site_outputs.SiteFiles(out_site_map=site_files.out_site_map).write(*described, significant)
