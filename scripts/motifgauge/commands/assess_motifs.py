from pathlib import Path

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.step import step
from motifgauge.settings.assess_motifs import AssessmentRule, ScoreOrder
from motifgauge.settings.cluster_profiles import ProfileRule
from motifgauge.settings.scan_motifs import BackgroundRule


@step
@options.gene_sets(required=True)
@motif_inputs.option(required=False)
@options.promoters(required=False)
@options.input_file("--scores", "Instead of --motifs: the table of scan-motifs, or of any other scanner.")
@options.selection()
@options.input_file("--profiles", "An expression matrix, to compare the sets that share a motif.")
@options.gene_names
@options.settings(AssessmentRule, "rule")
@options.settings(BackgroundRule, "background")
@options.settings(ScoreOrder, "order")
@options.settings(ProfileRule, "profile_rule")
@options.output("--out", "Every motif, set and sample size.")
@options.output("--out-summary", "Each motif and set at its best sample size, the best first.")
@options.output("--out-clusters", "Each set, and whether a motif explains it.")
@options.output("--out-pairs", "Pairs of sets that share a motif, and so may be one.")
@options.output("--out-plot", "log p by set and sample size, for the best motifs.")
@options.output("--out-heat-map", "The best motifs by the sets.")
def assess_motifs(
    gene_sets_path: Path,
    motifs_source: motif_inputs.MotifSource | None,
    promoters_path: Path | None,
    length: int | None,
    scores_path: Path | None,
    selection_path: Path | None,
    profiles_path: Path | None,
    gene_names_path: Path | None,
    rule: AssessmentRule,
    background: BackgroundRule,
    order: ScoreOrder,
    profile_rule: ProfileRule,
    out: Path,
    out_summary: Path | None,
    out_clusters: Path | None,
    out_pairs: Path | None,
    out_plot: Path | None,
    out_heat_map: Path | None,
    threads: int,
) -> None:
    """Test which motifs explain which gene sets, without a score threshold (Jakt 2001).

    Give --motifs and --promoters, or --scores. Beside --scores, --promoters makes the q-values safer.
    """
    from motifgauge.commands.common.assessment_inputs import load_assessment
    from motifgauge.commands.common.inputs import (
        load_gene_names,
        load_promoters,
        load_selection,
    )
    from motifgauge.formats.gene_sets import read_gene_sets
    from motifgauge.formats.profiles import read_profiles
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.assessment import cluster_judgement
    from motifgauge.methods.assessment.summary import summarise
    from motifgauge.methods.profiles.scaled import Profiles

    links, gene_sets = load_gene_names(gene_names_path), read_gene_sets(gene_sets_path)
    assessment, promoters, names = load_assessment(
        gene_sets,
        load_selection(selection_path),
        links,
        motifs_source=motifs_source,
        promoters=load_promoters(promoters_path, length),
        scores_path=scores_path,
        rule=rule,
        background=background,
        order=order,
        threads=threads,
    )
    write_table(assessment.table(), out)
    if not (out_summary or out_clusters or out_pairs or out_plot or out_heat_map):
        return
    summary = summarise(assessment, promoters, rule, names)
    if out_summary:
        write_table(summary, out_summary)
    if out_clusters:
        write_table(cluster_judgement.judge_sets(summary), out_clusters)
    if out_pairs:
        means = None
        if profiles_path:
            profiles = Profiles.of(read_profiles(profiles_path, profile_rule.columns), profile_rule)
            means = profiles.means(profiles.matched(gene_sets, links))
        write_table(cluster_judgement.pair_sets(summary, gene_sets, means, rule.min_correlation), out_pairs)
    if out_plot or out_heat_map:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.assessment import plot_heat_map, plot_sample_sizes

        if out_plot:
            write_figure(plot_sample_sizes(assessment.table(), summary, rule.max_p), out_plot)
        if out_heat_map:
            write_figure(plot_heat_map(summary), out_heat_map)
