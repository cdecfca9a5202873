from pathlib import Path

import click

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.summarise_experiments import RecurrenceRule


@step
@options.input_file(
    "--results",
    "An experiment's table from discover-motifs or enrich-words; repeat it.",
    required=True,
    multiple=True,
)
@click.option(
    "--name", "names", multiple=True, help="A name for each of --results; by default from its path."
)
@options.input_file("--groups", "Two columns: each experiment and its group, such as the factor perturbed.")
@motif_inputs.option("--library", "To name the motifs.", required=False)
@options.settings(RecurrenceRule, "rule")
@options.output("--out", "Each family of motifs, and whether it is a general response.")
@options.output("--out-findings", "Each experiment's motifs, with their families.")
@options.output("--out-plot", "Families by experiments.")
def summarise_experiments(
    results_paths: tuple[Path, ...],
    names: tuple[str, ...],
    groups_path: Path | None,
    library_source: motif_inputs.MotifSource | None,
    rule: RecurrenceRule,
    out: Path,
    out_findings: Path | None,
    out_plot: Path | None,
) -> None:
    """Compare many experiments' motifs, and mark those that recur in unrelated ones."""
    from motifgauge.formats.findings import read_findings, read_groups
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods import recurrence

    names = names or _names_of(results_paths)
    if not len(set(names)) == len(names) == len(results_paths):
        raise InputError("Each of --results needs a --name of its own.")
    summary = recurrence.summarise_experiments(
        {name: read_findings(path) for name, path in zip(names, results_paths, strict=True)},
        rule,
        read_groups(groups_path) if groups_path else None,
        motif_inputs.load_motifs(library_source) if library_source else (),
    )
    write_table(summary.families, out)
    if out_findings:
        write_table(summary.findings, out_findings)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.recurrence import plot_recurrence

        write_figure(plot_recurrence(*summary, names), out_plot)


def _names_of(paths: tuple[Path, ...]) -> tuple[str, ...]:
    """The files' names or, where those are alike as `analyse` leaves them, their folders'."""
    stems = tuple(path.stem for path in paths)
    return stems if len(set(stems)) == len(stems) else tuple(path.resolve().parent.name for path in paths)
