from dataclasses import dataclass

from motifgauge.errors import InputError
from motifgauge.settings import Settings, setting

MOST_BASES = 400_000_000


@dataclass(frozen=True)
class Design(Settings):
    consensus: str = setting("SMTTACTAAK", "The factor's motif in IUPAC letters, unless --motifs gives it.")
    indirect_consensus: str = setting("RRTGACTCAY", "The motif of the indirect targets.")
    genes: int = setting(3000, "Genes in a synthetic genome.", low=50, high=200_000)
    promoter_length: int = setting(700, "Bases in a synthetic promoter.", low=100, high=20_000)
    gc: float = setting(0.38, "Share of G and C in a synthetic genome.", low=0.05, high=0.95)
    divergent: float = setting(
        0.2, "Share of synthetic genes that lie head to head and share a promoter.", low=0, high=1
    )
    direct_targets: int = setting(40, "Genes that the factor activates.", low=0, high=200_000)
    indirect_targets: int = setting(40, "Genes that respond through another motif.", low=0, high=200_000)
    bystanders: int = setting(20, "Genes that change without any motif.", low=0, high=200_000)
    carriers: float = setting(0.85, "Share of a group's genes that get a site of its motif.", low=0, high=1)
    effect: float = setting(2.0, "Typical log2 fold change of a target.", low=0, high=20)
    noise: float = setting(0.2, "Standard error of a well-measured log2 fold change.", low=0.001, high=20)
    clusters: int = setting(5, "Co-expression clusters, each with its own motif.", low=0, high=1000)
    cluster_size: int = setting(60, "Genes in a co-expression cluster.", low=2, high=200_000)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.genes * self.promoter_length > MOST_BASES:
            raise InputError(f"--genes times --promoter-length is over {MOST_BASES:,} bases; lower one.")


@dataclass(frozen=True)
class PowerRule(Settings):
    power: bool = setting(False, "Instead of one experiment: how often would the motif have been found?")
    set_sizes: tuple[int, ...] = setting(
        (5, 10, 20, 40, 80, 160),
        "Power: the numbers of genes to try, beside --direct-targets.",
        low=1,
        high=2000,
    )
    trials: int = setting(100, "Power: simulations for each number of genes.", low=1, high=100_000)
    discovery: bool = setting(False, "Power: also try discover-motifs, which takes minutes.")
