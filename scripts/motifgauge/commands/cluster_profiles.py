from pathlib import Path

from motifgauge.commands.common import options
from motifgauge.commands.common.step import step
from motifgauge.settings.cluster_profiles import KMeansRule, ProfileDisplay, ProfileRule


@step
@options.input_file("--profiles", "Genes by samples: log ratios, log expression or counts.", required=True)
@options.gene_sets()
@options.input_file("--promoters", "FASTA: use only genes that have a promoter, as the paper does.")
@options.gene_names
@options.settings(ProfileRule, "profile_rule")
@options.settings(KMeansRule, "rule")
@options.settings(ProfileDisplay, "display")
@options.output("--out", "The clusters, as gene sets.")
@options.output("--out-means", "Each cluster's mean profile.")
@options.output("--out-secondary", "The genes left out, each under its nearest cluster.")
@options.output("--out-plot", "The mean profiles.")
def cluster_profiles(
    profiles_path: Path,
    gene_sets_path: Path | None,
    promoters_path: Path | None,
    gene_names_path: Path | None,
    profile_rule: ProfileRule,
    rule: KMeansRule,
    display: ProfileDisplay,
    out: Path,
    out_means: Path | None,
    out_secondary: Path | None,
    out_plot: Path | None,
    seed: int,
    threads: int,
) -> None:
    """Cluster expression profiles, or describe the clusters given as --gene-sets."""
    from motifgauge.commands.common.inputs import load_gene_names
    from motifgauge.formats.gene_sets import read_gene_sets, write_gene_sets
    from motifgauge.formats.profiles import read_profiles
    from motifgauge.formats.promoters import read_promoters
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.profiles import clustering
    from motifgauge.methods.profiles.scaled import Profiles

    profiles = Profiles.of(read_profiles(profiles_path, profile_rule.columns), profile_rule)
    links = load_gene_names(gene_names_path)
    if promoters_path:
        names = read_promoters(promoters_path).names
        profiles, links = profiles.with_promoters(names, links), links or names
    if gene_sets_path:
        given = read_gene_sets(gene_sets_path)
        clusters = profiles.matched(given, links)
    else:
        given = clusters = clustering.cluster_profiles(profiles, rule, seed, threads)
    write_gene_sets(given, out)
    if out_means:
        write_table(profiles.means_table(clusters), out_means)
    if out_secondary:
        write_gene_sets(clustering.secondary_set(profiles, clusters), out_secondary)
    if out_plot:
        from motifgauge.formats.images import write_figure
        from motifgauge.methods.profiles.panels import choose_panels
        from motifgauge.plots.profiles import MOST_PANELS, plot_profiles

        shown, genes = choose_panels(profiles, clusters, display, links, MOST_PANELS)
        write_figure(plot_profiles(profiles.means_table(shown), genes), out_plot)
