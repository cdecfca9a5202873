"""How far two motifs pick the same genes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Mask
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.hypergeometric import log10_upper_tail
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.errors import InputError
from motifgauge.methods.assessment.samples import Samples
from motifgauge.methods.scanning.scanner import best_scores
from motifgauge.settings.compare_motifs import OverlapRule

MAX_SET_ROWS = 2_000_000
_PAIRS_AT_ONCE = 500


@dataclass(frozen=True, eq=False)
class Picks:
    """The genes that each side of each match picks: its best-scoring ones, with their ties."""

    matches: pd.DataFrame
    genes: pd.Index
    by_motif: dict[str, Mask]
    by_match: dict[str, Mask]

    @classmethod
    def of(
        cls,
        matches: pd.DataFrame,
        motifs: Sequence[Motif],
        library: Sequence[Motif],
        promoters: Promoters,
        rule: OverlapRule,
        threads: int = 1,
    ) -> Self:
        if rule.top_genes >= len(promoters):
            raise InputError(
                f"--top-genes is {rule.top_genes:,}, of only {len(promoters):,} promoters; give less."
            )

        def picked(among: Sequence[Motif], ids: set[str]) -> dict[str, Mask]:
            scores = best_scores([motif for motif in among if motif.id in ids], promoters, threads=threads)
            return dict(
                zip(scores.columns, Samples.of(scores.to_numpy(), [rule.top_genes]).entry == 0, strict=True)
            )

        sides = picked(motifs, set(matches["motif"])), picked(library, set(matches["match"]))
        return cls(matches, promoters.genes, *sides)

    def overall(self) -> pd.DataFrame:
        """The matches, each with its overlap among all promoters."""
        overlap = self._overlap(np.ones((1, len(self.genes)), bool))
        return pd.concat([self.matches.reset_index(drop=True), overlap], axis=1)

    def within(self, gene_sets: GeneSets) -> pd.DataFrame:
        """One row a match and set in which either motif picks a gene; the population is the set."""
        if len(self.matches) * len(gene_sets) > MAX_SET_ROWS:
            raise InputError(f"Matches times gene sets may be {MAX_SET_ROWS:,}; lower --best-matches.")
        membership = gene_sets.membership(self.genes)
        sets = pd.DataFrame({"set": pd.Index(list(gene_sets), str), "genes_in_set": membership.sum(axis=1)})
        table = self.matches[["motif", "match"]].merge(sets, how="cross").join(self._overlap(membership))
        return table[table["genes"] + table["match_genes"] > 0].reset_index(drop=True)

    def _overlap(self, membership: Mask) -> pd.DataFrame:
        members = membership.T.astype(np.float32)
        counts = np.zeros((3, len(self.matches), len(membership)), np.int64)
        for start in range(0, len(self.matches), _PAIRS_AT_ONCE):
            rows = slice(start, start + _PAIRS_AT_ONCE)
            first = np.array([self.by_motif[id] for id in self.matches["motif"].iloc[rows]])
            second = np.array([self.by_match[id] for id in self.matches["match"].iloc[rows]])
            counts[:, rows] = [picks @ members for picks in (first, second, first & second)]
        genes, match_genes, shared = counts.reshape(3, -1)
        population = np.tile(membership.sum(axis=1), len(self.matches))
        return pd.DataFrame(
            {
                "genes": genes,
                "match_genes": match_genes,
                "shared_genes": shared,
                "expected_shared": (genes * match_genes / population.clip(1)).round(2),
                "jaccard": (shared / (genes + match_genes - shared).clip(1)).round(3),
                "shared_log10_p": log10_upper_tail(shared, genes, match_genes, population),
            }
        )
