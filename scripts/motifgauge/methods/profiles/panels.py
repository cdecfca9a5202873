"""Which clusters a plot of profiles shows, and over which of them each named gene is drawn."""

import logging

import pandas as pd

from motifgauge.core.gene_names import GeneNames, find_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.errors import examples
from motifgauge.methods.assessment.population import genes_of
from motifgauge.methods.profiles.scaled import Profiles
from motifgauge.settings.cluster_profiles import ProfileDisplay

log = logging.getLogger(__name__)


def choose_panels(
    profiles: Profiles, clusters: GeneSets, display: ProfileDisplay, links: GeneNames | None, most: int
) -> tuple[GeneSets, dict[str, pd.DataFrame]]:
    """A gene is drawn over its own cluster if that is shown, and else over the nearest that is."""
    names = display.show_sets or tuple(clusters)
    if len(names) > most:
        log.info(
            f"The plot shows the first {most} of {len(names):,} clusters; choose others with --show-sets."
        )
    shown = GeneSets({name: genes_of(clusters, name) for name in names[:most]})
    found = find_genes(display.show_genes, profiles.names, links)
    if unknown := [name for name in display.show_genes if name not in found]:
        log.warning(f"No profile to draw for {examples(unknown, 10)}; --gene-names links symbols to ids.")
    nearest = profiles.nearest(sorted(set(found.values())), shown)
    panels: dict[str, dict[str, pd.Series]] = {}
    for name, gene in found.items():
        if home := next((cluster for cluster, genes in shown.items() if gene in genes), nearest.get(gene)):
            panels.setdefault(home, {})[name] = profiles.scaled.loc[gene]
    return shown, {cluster: pd.DataFrame(genes).T for cluster, genes in panels.items()}
