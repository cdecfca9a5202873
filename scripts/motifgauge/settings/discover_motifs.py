from dataclasses import dataclass

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class DiscoveryRule(Settings):
    min_motifs: int = setting(10, "Report at least this many motifs, significant or not.", low=1, high=100)
    max_q: float = setting(0.05, "Beyond those, report the motifs with at most this q-value.", low=0, high=1)
    ranked: bool = setting(
        True, "Give more weight to the genes that changed most, or that stand first in a plain list."
    )
    positional: bool = setting(True, "Learn how far from the start site a motif's sites lie.")
