"""A simulated experiment, with its truth."""

from dataclasses import dataclass

import pandas as pd

from motifgauge.core.alphabet import Bases
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.core.selection import Selection


@dataclass(frozen=True, eq=False)
class SyntheticGenome:
    chromosomes: dict[str, Bases]
    coding_regions: dict[str, Locus]


@dataclass(frozen=True, eq=False)
class Processes:
    """`terms` has term, name, relation and parent; `annotations` has gene, term and evidence.

    `gene_sets` gives each term but the root its own genes and its descendants'.
    """

    terms: pd.DataFrame
    annotations: pd.DataFrame
    gene_sets: GeneSets


@dataclass(frozen=True, eq=False)
class Experiment:
    """What a laboratory would have, and then what only the simulator knows.

    There is no `genome` when the sites were planted in given promoters.
    """

    genome: SyntheticGenome | None
    promoters: Promoters
    deletion: pd.DataFrame
    overexpression: pd.DataFrame
    processes: Processes
    profiles: pd.DataFrame
    clusters: GeneSets
    binding: pd.DataFrame

    motifs: list[Motif]
    weak_motif: Motif
    selection: Selection
    targets: GeneSets
    sites: pd.DataFrame
