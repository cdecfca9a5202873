from dataclasses import dataclass

from motifgauge.settings import Settings, setting
from motifgauge.settings.compare_motifs import FamilyRule


@dataclass(frozen=True)
class RankingRule(Settings):
    max_q: float = setting(
        0.05, "A family with at most this q-value is always listed, and gets target genes.", low=0, high=1
    )
    best_families: int = setting(10, "List at least this many families.", low=10, high=10_000)
    site_distance: int = setting(
        250, "Sites count most at about this distance from the start site; with 0, everywhere alike.", low=0
    )
    family_similarity: float = setting(
        FamilyRule.family_similarity,
        "A family is a motif and those at least this similar to it.",
        low=0.5,
        high=1,
    )
