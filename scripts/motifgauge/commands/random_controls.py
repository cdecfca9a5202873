from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.assess_motifs import AssessmentRule, ScoreOrder
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.go_clusters import AnnotationRule, ClusterRule
from motifgauge.settings.random_controls import DEFAULT_TRIALS, ControlRule, RandomSets
from motifgauge.settings.scan_motifs import BackgroundRule
from motifgauge.settings.select_genes import SelectionRule, TableChoice

if TYPE_CHECKING:
    import pandas as pd

    from motifgauge.methods.controls.trials import Control


@step
@options.settings(ControlRule, "rule")
@options.input_file("--results", "The real step's summary or words, to be given empirical p-values.")
@options.selection()
@options.gene_sets()
@options.gene_names
@options.experiment
@options.categories
@options.promoters(required=False)
@motif_inputs.option(required=False)
@options.input_file("--scores", "Instead of --motifs: the table of scan-motifs, or of any other scanner.")
@click.option("--max-p", type=float, help="As in select-genes or in assess-motifs, and with their defaults.")
@options.settings(SelectionRule, "selection_rule", without=("max_p",))
@options.settings(TableChoice, "choice")
@options.settings(ClusterRule, "cluster_rule")
@options.settings(AnnotationRule, "annotation_rule")
@options.settings(WordRule, "word_rule")
@options.settings(RandomSets, "random_sets")
@options.settings(AssessmentRule, "assessment_rule", without=("max_p", "min_correlation"))
@options.settings(BackgroundRule, "background")
@options.settings(ScoreOrder, "order")
@options.output("--out", "The rate of chance findings, with its interval.")
@options.output("--out-p-values", "An empirical p-value for each of --results.")
@options.output("--out-per-trial", "Each trial's findings.")
@options.output("--out-plot", "What chance gives, with the real results marked.")
def random_controls(
    rule: ControlRule,
    results_path: Path | None,
    selection_path: Path | None,
    gene_sets_path: Path | None,
    gene_names_path: Path | None,
    expression_path: Path | None,
    genes_path: Path | None,
    universe_path: Path | None,
    ontology_path: Path | None,
    annotations_path: Path | None,
    gmt_path: Path | None,
    promoters_path: Path | None,
    length: int | None,
    motifs_source: motif_inputs.MotifSource | None,
    scores_path: Path | None,
    max_p: float | None,
    selection_rule: SelectionRule,
    choice: TableChoice,
    cluster_rule: ClusterRule,
    annotation_rule: AnnotationRule,
    word_rule: WordRule,
    random_sets: RandomSets,
    assessment_rule: AssessmentRule,
    background: BackgroundRule,
    order: ScoreOrder,
    seed: int,
    threads: int,
    out: Path,
    out_p_values: Path | None,
    out_per_trial: Path | None,
    out_plot: Path | None,
) -> None:
    """Measure how often a step finds something in random data.

    Give the inputs and options of the real step. For go-clusters, the gene labels are shuffled; for
    enrich-words, random genes are drawn; for assess-motifs, the cluster labels are permuted.
    """
    mode = rule.mode_for(
        categories=bool(ontology_path or gmt_path), motifs=bool(motifs_source or scores_path)
    )
    if out_p_values and not results_path:
        raise InputError("--out-p-values needs the real step's table; give it as --results.")
    if selection_path and (expression_path or genes_path):
        raise InputError("Give either --selection, or the --expression or --genes to select from.")
    if max_p is not None:
        selection_rule = replace(selection_rule, max_p=max_p)
        assessment_rule = replace(assessment_rule, max_p=max_p)

    from motifgauge.commands.common.category_inputs import load_categories
    from motifgauge.commands.common.experiment_inputs import load_experiment
    from motifgauge.commands.common.inputs import (
        load_gene_names,
        load_gene_sets,
        load_promoters,
        load_selection,
    )
    from motifgauge.commands.common.progress import progress
    from motifgauge.formats.results import read_results
    from motifgauge.methods.controls.trials import empirical_p_values, run_trials

    results = read_results(results_path, mode) if results_path else None
    links = load_gene_names(gene_names_path)
    gene_sets = load_gene_sets(gene_sets_path)
    promoters = load_promoters(promoters_path, length)
    selection = load_selection(selection_path)
    if expression_path or genes_path:
        selection = load_experiment(expression_path, genes_path, universe_path, choice, selection_rule, seed)

    if mode == "clusters":
        from motifgauge.methods.controls.clusters import cluster_control

        categories = load_categories(ontology_path, annotations_path, gmt_path, annotation_rule)
        control = cluster_control(
            categories, selection, gene_sets, cluster_rule, promoters=promoters, links=links
        )
    elif mode == "words" and promoters is not None:
        from motifgauge.methods.controls.words import warn_of_other_sizes, word_control

        control = word_control(promoters, selection, word_rule, random_sets, links)
        warn_of_other_sizes(results, random_sets)
    elif mode == "assessment" and gene_sets is not None:
        from motifgauge.commands.common.assessment_inputs import load_assessment
        from motifgauge.methods.controls.assessment import assessment_control

        real = load_assessment(
            gene_sets,
            selection,
            links,
            motifs_source=motifs_source,
            promoters=promoters,
            scores_path=scores_path,
            rule=assessment_rule,
            background=background,
            order=order,
            threads=threads,
        )
        control = assessment_control(real.assessment, real.promoters, assessment_rule)
    else:
        raise InputError(
            f"The control for {mode} needs {'--promoters' if mode == 'words' else '--gene-sets'}."
        )

    count = rule.trials or DEFAULT_TRIALS[mode]
    with progress(count, "trials") as advance:
        trials = run_trials(control, count, seed, threads, advance)
    judged = None if results is None else empirical_p_values(results, trials)
    _write(control, trials, judged, out, out_p_values, out_per_trial, out_plot)


def _write(
    control: "Control",
    trials: "pd.DataFrame",
    judged: "pd.DataFrame | None",
    out: Path,
    out_p_values: Path | None,
    out_per_trial: Path | None,
    out_plot: Path | None,
) -> None:
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.controls.trials import chance_rates

    write_table(chance_rates(control, trials), out)
    if out_p_values:
        write_table(judged, out_p_values)
    if out_per_trial:
        write_table(trials, out_per_trial)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.null_distribution import plot_null

        write_figure(plot_null(trials, control.finding, control.max_p, judged), out_plot)
