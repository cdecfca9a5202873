import logging
from pathlib import Path

from motifgauge.commands.common import motif_inputs, options
from motifgauge.commands.common.motif_inputs import MotifSource, load_motifs
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.compare_motifs import FamilyRule, MatchRule, OverlapRule

log = logging.getLogger(__name__)


@step
@motif_inputs.option(help="The motifs or words to look up.")
@motif_inputs.option("--library", "Without it, the motifs are compared with each other.", required=False)
@options.settings(MatchRule, "match_rule")
@options.settings(FamilyRule, "family_rule")
@options.promoters(required=False)
@options.gene_sets()
@options.gene_names
@options.settings(OverlapRule, "overlap_rule")
@options.output("--out", "Each motif's best matches.")
@options.output("--out-plot", "The logos of the best matches, in register.")
@options.output("--out-families", "The motifs, grouped into families.")
@options.output("--out-family-plot", "The logos of the largest families, in register.")
@options.output("--out-sets", "For each match, the genes that both motifs pick in each gene set.")
def compare_motifs(
    motifs_source: MotifSource,
    library_source: MotifSource | None,
    match_rule: MatchRule,
    family_rule: FamilyRule,
    promoters_path: Path | None,
    length: int | None,
    gene_sets_path: Path | None,
    gene_names_path: Path | None,
    overlap_rule: OverlapRule,
    out: Path,
    out_plot: Path | None,
    out_families: Path | None,
    out_family_plot: Path | None,
    out_sets: Path | None,
    threads: int,
) -> None:
    """Match motifs or words against a library or each other, and group them into families.

    With --promoters, each match also says how far its two motifs pick the same genes.
    """
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.motifs.comparison import match_motifs

    if out_sets and not (promoters_path and gene_sets_path):
        raise InputError("--out-sets needs both --promoters and --gene-sets.")
    motifs = load_motifs(motifs_source)
    library = load_motifs(library_source) if library_source else None
    if out_families or out_family_plot:  # first, since its limit is the lower
        from motifgauge.methods.motifs.families import family_table

        families = family_table(motifs, family_rule)
        log.info(f"The {len(motifs):,} motifs form {families['family'].nunique():,} families.")
    matches = match_motifs(motifs, library, match_rule, threads)
    matched = matches["motif"].nunique()
    log.info(f"{matched:,} of {len(motifs):,} motifs have a match at --match-p {match_rule.match_p:g}.")
    if promoters_path:
        from motifgauge.commands.common.inputs import load_promoters, load_study
        from motifgauge.methods.motifs.overlap import Picks

        study = (
            load_study(promoters_path, length, None, gene_sets_path, gene_names_path) if out_sets else None
        )
        promoters = study.promoters if study else load_promoters(promoters_path, length)
        picks = Picks.of(matches, motifs, library or motifs, promoters, overlap_rule, threads)
        matches = picks.overall()
        if out_sets and study and study.gene_sets is not None:
            write_table(picks.within(study.gene_sets), out_sets)
    write_table(matches, out)
    if out_plot or out_family_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.plots.motif_matches import plot_families, plot_matches
    if out_plot:
        write_figure(plot_matches(matches, motifs, library or motifs), out_plot)
    if out_families:
        write_table(families, out_families)
    if out_family_plot:
        write_figure(plot_families(families, motifs), out_family_plot)
