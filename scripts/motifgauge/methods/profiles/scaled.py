"""Expression profiles with missing values: their scaling, their means, and the nearest mean."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats
from motifgauge.core.gene_names import GeneNames, match_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.errors import InputError, examples
from motifgauge.settings.cluster_profiles import ProfileRule

log = logging.getLogger(__name__)


_LARGEST_LOGARITHM = 50
_AS_GOOD_AS_INFINITE = 1e50
_FEWEST_VALUES = 3


@dataclass(frozen=True, eq=False)
class Profiles:
    """`scaled` is genes, in order of name, by samples; each row has mean 0 and variance 1, or NaN in gaps.

    `variation` is each gene's standard deviation before scaling.
    """

    scaled: pd.DataFrame
    variation: Floats

    @classmethod
    def of(cls, matrix: pd.DataFrame, rule: ProfileRule) -> Self:
        matrix = matrix.where(matrix.abs() < _AS_GOOD_AS_INFINITE)
        if not matrix.index.is_unique:
            repeated = sorted(set(matrix.index[matrix.index.duplicated()]))
            log.info(f"Genes on several rows get their medians: {len(repeated):,} ({examples(repeated)}).")
        logged = _logarithms(matrix.groupby(level=0).median(), rule.values)
        known = logged.count(axis=1)
        complete = (known >= _FEWEST_VALUES) & (logged.shape[1] - known <= rule.max_missing * logged.shape[1])
        variation = logged.std(axis=1, ddof=0)
        usable = complete & (variation > 1e-9)
        if not usable.any():
            raise InputError("Every profile is flat or has too many gaps; check --columns and --max-missing.")
        if not usable.all():
            log.info(
                f"Left out {(~complete).sum():,} profiles with too many gaps (--max-missing) "
                f"and {(complete & ~usable).sum():,} flat ones."
            )
        logged, variation = logged[usable], variation[usable]
        return cls(logged.sub(logged.mean(axis=1), axis=0).div(variation, axis=0), variation.to_numpy())

    @property
    def names(self) -> GeneNames:
        return dict.fromkeys(self.scaled.index.tolist(), ())

    def with_promoters(self, promoters: GeneNames, links: GeneNames | None) -> Self:
        """Only the genes that have one of these promoters."""
        found = match_genes(self.names, promoters, links, source="the profiles", target="the promoters")
        kept = self.scaled.index.isin(list(found))
        return replace(self, scaled=self.scaled[kept], variation=self.variation[kept])

    def matched(self, gene_sets: GeneSets, links: GeneNames | None) -> GeneSets:
        """The sets under the profiles' gene names, without the genes that have no profile."""
        found = match_genes(gene_sets.genes, self.names, links, source="the gene sets", target="the profiles")
        return gene_sets.renamed(found)

    def means(self, gene_sets: GeneSets) -> pd.DataFrame:
        """Sets by samples."""
        means = [self.scaled.loc[list(genes)].mean() for genes in gene_sets.values()]
        return pd.DataFrame(means, pd.Index(list(gene_sets), str), self.scaled.columns, dtype=float)

    def means_table(self, gene_sets: GeneSets) -> pd.DataFrame:
        """One row a set and sample: the mean, the standard deviation and the genes that have a value."""
        rows: list[tuple[object, ...]] = []
        for name, genes in gene_sets.items():
            own = self.scaled.loc[list(genes)]
            rows += zip([name] * own.shape[1], own.columns, own.mean(), own.std(), own.count(), strict=True)
        return pd.DataFrame(rows, columns=["set", "sample", "mean", "sd", "genes"])

    def nearest(self, genes: Sequence[str], gene_sets: GeneSets) -> pd.Series:
        """For each gene, the set with the nearest mean profile."""
        means = self.means(gene_sets).dropna(how="all")
        distances = Distances(self.scaled.loc[list(genes)].to_numpy())
        nearest = distances.to(means.fillna(0).to_numpy()).argmin(axis=1) if len(means) else []
        return pd.Series(means.index[nearest], list(genes)[: len(nearest)])


class Distances:
    """Squared Euclidean distances from these profiles, each over the samples that it has."""

    def __init__(self, profiles: Floats) -> None:
        self.values, self.known = np.nan_to_num(profiles), np.isfinite(profiles).astype(np.float64)
        self._terms = np.column_stack([self.values, self.known, np.square(self.values).sum(axis=1)])

    def to(self, centres: Floats) -> Floats:
        """Profiles by centres."""
        return self._terms @ np.column_stack([-2 * centres, np.square(centres), np.ones(len(centres))]).T


def _logarithms(matrix: pd.DataFrame, kind: str) -> pd.DataFrame:
    lowest, highest = matrix.min(axis=None), matrix.max(axis=None)
    if kind == "counts" and lowest < 0:
        raise InputError(f"The profiles go down to {lowest:g}, so they are not counts; use --values log.")
    if kind == "counts" or (kind == "auto" and lowest >= 0 and highest > _LARGEST_LOGARITHM):
        log.info("The values are taken for counts: each column is normalised, then logged as log2(x + 1).")
        return np.log2(matrix / _size_factors(matrix) + 1)
    if kind == "auto" and (highest > _LARGEST_LOGARITHM or (lowest >= 0 and matrix.median(axis=None) < 2)):
        log.warning(
            f"The values run from {lowest:g} to {highest:g}, which is unusual for logarithms. They are used "
            "as they are: log them first if they are plain ratios, or choose --values counts."
        )
    return matrix


def _size_factors(counts: pd.DataFrame) -> pd.Series:
    """Each column's median ratio to the genes' geometric means, which a few abundant genes cannot sway."""
    logged = np.log(counts.where(counts > 0))
    everywhere = logged[~(counts == 0).any(axis=1)]
    logged = everywhere if len(everywhere) else logged
    return np.exp(logged.sub(logged.mean(axis=1), axis=0).median().fillna(0))
