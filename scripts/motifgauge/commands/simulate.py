from pathlib import Path

import click

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.simulate import Design, PowerRule


@step
@options.promoters(required=False)
@motif_inputs.option(help="Holds the motif to plant.", required=False)
@click.option("--motif", "motif_name", help="Its id or name, if --motifs has several.")
@options.settings(Design, "design")
@options.settings(PowerRule, "rule")
@options.output(
    "--out-dir",
    "The experiment's files or, with --power, power.tsv and power.png.",
    varying=("genome.fa.gz", "annotation.gff3.gz", "power.tsv", "power.png"),
)
def simulate(
    promoters_path: Path | None,
    length: int | None,
    motifs_source: motif_inputs.MotifSource | None,
    motif_name: str | None,
    design: Design,
    rule: PowerRule,
    seed: int,
    threads: int,
    out_dir: Path,
) -> None:
    """Simulate an experiment whose truth is known, or the chance of finding a motif.

    Sites are planted in --promoters, or else in a synthetic genome.
    """
    if motif_name and not motifs_source:
        raise InputError("--motif picks from --motifs; give that too, or give the letters as --consensus.")
    if length and not promoters_path:
        raise InputError("--length shortens --promoters; for a synthetic genome, give --promoter-length.")
    if rule.discovery and not rule.power:
        raise InputError("--discovery adds a method to --power; give that too.")

    from motifgauge.commands.common.inputs import load_promoters
    from motifgauge.methods.motifs.editing import pick_motif

    promoters = load_promoters(promoters_path, length)
    motif = (
        pick_motif(motif_inputs.load_motifs(motifs_source), motif_name, "--motif") if motifs_source else None
    )
    if rule.power:
        from motifgauge.commands.common.progress import progress
        from motifgauge.formats.images import write_figure
        from motifgauge.formats.tsv import write_table
        from motifgauge.methods.simulation.power import power_curve
        from motifgauge.plots.power import plot_power

        with progress(rule.trials, "trials") as advance:
            curve = power_curve(design, rule, motif, promoters, seed, threads, advance)
        write_table(curve, out_dir / "power.tsv")
        write_figure(plot_power(curve), out_dir / "power.png")
    else:
        from motifgauge.formats.experiment import write_experiment
        from motifgauge.methods import simulation

        write_experiment(simulation.simulate(design, motif, promoters, seed), out_dir)
