"""The sites that belong to each pair of a motif and a gene set."""

from collections.abc import Iterable

import pandas as pd

from motifgauge.core.gene_sets import GeneSets


def sites_in_sets(sites: pd.DataFrame, gene_sets: GeneSets, pairs: Iterable[tuple[str, str]]) -> pd.DataFrame:
    """`sites` with a first column `set`, in the order of the pairs and then by gene and position."""
    wanted = [(name, motif, gene) for motif, name in pairs for gene in gene_sets[name]]
    keys = pd.DataFrame(wanted, columns=["set", "motif", "gene"], dtype=str)
    candidates = sites[sites["motif"].isin(keys["motif"].unique())].astype({"motif": str, "gene": str})
    return keys.merge(candidates.sort_values(["position", "strand"]), on=["motif", "gene"])
