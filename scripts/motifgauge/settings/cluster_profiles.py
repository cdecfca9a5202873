from dataclasses import dataclass
from typing import Literal

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class ProfileRule(Settings):
    columns: tuple[str, ...] = setting(
        (), "The profiles' columns, by name, number or pattern, such as cdc28_*. By default all numeric ones."
    )
    values: Literal["auto", "log", "counts"] = setting(
        "auto",
        "Counts (or TPM, or intensities) are normalised and logged. Auto: none negative, some over 50.",
    )
    max_missing: float = setting(0.5, "The largest share of a profile that may be missing.", low=0, high=1)


@dataclass(frozen=True)
class KMeansRule(Settings):
    clusters: int = setting(30, "Clusters to make, when no --gene-sets are given.", low=2, high=1000)
    most_variable: float = setting(0.5, "The share of genes to cluster, the most variable.", low=0, high=1)
    restarts: int = setting(10, "Runs of k-means; the tightest is kept.", low=1, high=1000)


@dataclass(frozen=True)
class ProfileDisplay(Settings):
    show_sets: tuple[str, ...] = setting((), "The clusters to plot, such as 2,7,11,14. By default all.")
    show_genes: tuple[str, ...] = setting((), "Genes to draw over the mean profiles, such as HCM1,FKH1.")
