from pathlib import Path

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.step import step
from motifgauge.settings.rank_factors import RankingRule


@step
@options.promoters()
@motif_inputs.option(help="The known factors.")
@options.selection()
@options.gene_sets()
@options.gene_names
@options.settings(RankingRule, "rule")
@options.output("--out", "The families of motifs, best first.")
@options.output("--out-motifs", "Their motifs in the same order, as MEME text.")
@options.output("--out-members", "Each family's motifs and factors, with each factor's own change.")
@options.output("--out-targets", "The likely target genes of each significant family.")
@options.output("--out-plot", "The best families, with their logos.")
def rank_factors(
    promoters_path: Path,
    length: int | None,
    motifs_source: motif_inputs.MotifSource,
    selection_path: Path | None,
    gene_sets_path: Path | None,
    gene_names_path: Path | None,
    rule: RankingRule,
    threads: int,
    out: Path,
    out_motifs: Path | None,
    out_members: Path | None,
    out_targets: Path | None,
    out_plot: Path | None,
) -> None:
    """Rank known factors by how well their motifs explain an experiment.

    With --selection alone, its up and down genes are explained in one ranking. With --gene-sets, each set
    gets its own, against all other genes (those of --selection, if given).
    """
    from motifgauge.commands.common.inputs import load_gene_names, load_study
    from motifgauge.formats.motifs import write_meme
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods import factors

    study = load_study(promoters_path, length, selection_path, gene_sets_path, gene_names_path)
    motifs, links = motif_inputs.load_motifs(motifs_source), load_gene_names(gene_names_path)
    ranking = factors.rank_factors(study, motifs, rule, links=links, threads=threads)
    write_table(ranking.families, out)
    if out_motifs:
        write_meme(ranking.motifs, out_motifs)
    if out_members:
        write_table(ranking.members, out_members)
    if out_targets:
        write_table(ranking.targets, out_targets)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.factor_ranking import plot_factor_ranking

        write_figure(plot_factor_ranking(ranking.families, ranking.motifs, rule.max_q), out_plot)
