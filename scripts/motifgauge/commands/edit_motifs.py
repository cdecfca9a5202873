from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.motif_inputs import MotifSource, load_motifs
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.edit_motifs import EditRule, MotifFormat, SiteRule, SwapRule

if TYPE_CHECKING:
    from motifgauge.core.motif import Motif
    from motifgauge.methods.motifs.site_alignment import AlignedSites


@step
@motif_inputs.option(required=False)
@options.input_file("--sites", "Binding sites to build a motif from: FASTA, or one a line.")
@click.option("--consensus", help="IUPAC words to build motifs from, parted by commas or spaces.")
@click.option("--id", help="The id of the motif built from --sites or one --consensus.")
@click.option("--pick", help="The ids or names of the motifs to keep, parted by commas or spaces.")
@options.settings(SiteRule, "site_rule")
@options.settings(EditRule, "edit_rule")
@motif_inputs.option("--donor", "Another description of the motif, to swap columns in from.", required=False)
@click.option("--donor-motif", help="The donor's id or name, if its file has several motifs.")
@options.settings(SwapRule, "swap_rule")
@click.option("--format", type=click.Choice(get_args(MotifFormat)), default="meme", help="Of --out-motifs.")
@options.output("--out-motifs", "The edited motifs.")
@click.option("--out", type=options.Output(), help="Each motif's width, sites, information and consensus.")
@options.output("--out-plot", "The logos.")
@options.output("--out-alignment", "The sites as aligned.")
@options.output("--out-dependence", "A test of dependence for each pair of positions in the sites.")
@options.output("--out-dependence-plot", "Those tests, under the logo.")
def edit_motifs(
    motifs_source: MotifSource | None,
    sites_path: Path | None,
    consensus: str | None,
    id: str | None,
    pick: str | None,
    site_rule: SiteRule,
    edit_rule: EditRule,
    donor_source: MotifSource | None,
    donor_motif: str | None,
    swap_rule: SwapRule,
    format: MotifFormat,
    out_motifs: Path | None,
    out: Path | None,
    out_plot: Path | None,
    out_alignment: Path | None,
    out_dependence: Path | None,
    out_dependence_plot: Path | None,
    seed: int,
    threads: int,
) -> None:
    """Build, pick, trim, reverse, convert and draw motifs.

    Give one of --motifs, --sites and --consensus. With --donor, the result is the motif's variants with
    columns swapped in, ready for assess-motifs.
    """
    from motifgauge.formats.motifs import write_motifs
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.motifs import editing
    from motifgauge.methods.motifs.column_swaps import swap_columns

    sources = (motifs_source, sites_path, consensus)
    site_outputs = (out_alignment, out_dependence, out_dependence_plot)
    requirements = {
        "Give exactly one of --motifs, --sites and --consensus.": sum(map(bool, sources)) == 1,
        "There is nothing to write; give --out-motifs.": any((out_motifs, out, out_plot, *site_outputs)),
        "Only --sites can be aligned and tested for dependence.": sites_path or not any(site_outputs),
        "Swapping columns needs a --donor.": donor_source or not (donor_motif or swap_rule.swap_positions),
    }
    for complaint, met in requirements.items():
        if not met:
            raise InputError(complaint)
    if sites_path:
        sites = _load_sites(sites_path, site_rule)
        motifs = [sites.motif(id or "motif_1")]
        _write_site_outputs(sites, motifs[0], *site_outputs, site_rule.trials, seed, threads)
    else:
        motifs = load_motifs(motifs_source) if motifs_source else editing.from_words(consensus or "", id)
    if pick:
        motifs = editing.pick_motifs(motifs, editing.split_labels(pick, motifs))
    motifs = [editing.edit_motif(motif, edit_rule) for motif in motifs]
    if donor_source:
        donor = editing.pick_motif(load_motifs(donor_source), donor_motif, "--donor-motif")
        motifs = swap_columns(editing.pick_motif(motifs, None, "--pick"), donor, swap_rule)
    if out_motifs:
        write_motifs(motifs, out_motifs, format)
    if out:
        write_table(editing.describe_motifs(motifs), out)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.logos import plot_logos

        write_figure(plot_logos(motifs), out_plot)


def _load_sites(path: Path, rule: SiteRule) -> "AlignedSites":
    from motifgauge.formats.motifs.sites import read_sites
    from motifgauge.methods.motifs.site_alignment import align_sites

    return align_sites(read_sites(path), rule)


def _write_site_outputs(
    sites: "AlignedSites",
    motif: "Motif",
    out_alignment: Path | None,
    out_dependence: Path | None,
    out_dependence_plot: Path | None,
    trials: int,
    seed: int,
    threads: int,
) -> None:
    from motifgauge.formats.tsv import write_table

    if out_alignment:
        write_table(sites.table(), out_alignment)
    if not (out_dependence or out_dependence_plot):
        return
    from motifgauge.methods.motifs.position_dependence import position_dependence

    pairs = position_dependence(sites.bases, trials, seed, threads)
    if out_dependence:
        write_table(pairs, out_dependence)
    if out_dependence_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.position_dependence import plot_dependence

        write_figure(plot_dependence(motif, pairs), out_dependence_plot)
