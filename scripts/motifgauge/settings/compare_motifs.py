from dataclasses import dataclass

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class MatchRule(Settings):
    best_matches: int = setting(5, "Matches to keep for each motif.", low=1, high=100_000)
    match_p: float = setting(0.01, "A match's p-value must be at most this.", low=0, high=1)


@dataclass(frozen=True)
class FamilyRule(Settings):
    family_similarity: float = setting(
        0.8, "Groups of motifs join a family when their mean similarity is at least this.", low=0, high=1
    )


@dataclass(frozen=True)
class OverlapRule(Settings):
    top_genes: int = setting(200, "A motif picks this many best-scoring genes, and their ties.", low=1)
