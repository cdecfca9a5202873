"""Which genes a factor was seen to bind."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import pandas as pd

from motifgauge.core.gene_names import GeneNames, match_genes


@dataclass(frozen=True, eq=False)
class Binding:
    """Genes by factors.

    `bound` is 1 or 0, or NaN where a gene was not measured; `p_values` has the factors that came with some.
    Without `complete` only bound genes are listed, and any other gene counts as unbound.
    """

    bound: pd.DataFrame
    p_values: pd.DataFrame
    complete: bool = True

    @classmethod
    def from_targets(cls, targets: Mapping[str, list[str]]) -> Self:
        genes = pd.Index(sorted(set().union(*targets.values())), dtype=str)
        bound = pd.DataFrame(
            {factor: genes.isin(found) for factor, found in targets.items()}, genes, dtype=float
        )
        return cls(bound, pd.DataFrame(index=genes), complete=False)

    @property
    def factors(self) -> list[str]:
        return self.bound.columns.tolist()

    def of(self, genes: pd.Index) -> Self:
        return replace(self, bound=self.bound.loc[genes], p_values=self.p_values.loc[genes])

    def matched(self, names: GeneNames, links: GeneNames | None, target: str = "the promoters") -> Self:
        """One row for each gene of `names`. Of two rows that name one gene, the surer match counts."""
        found = match_genes(
            self.bound.index.tolist(), names, links, source="the binding data", target=target, partial=True
        )
        old_names = {new: old for old, new in reversed(found.items())}
        genes = pd.Index(list(names), str, name="gene")
        rows = self.bound.index.get_indexer([old_names.get(gene) for gene in names])
        bound, p_values = (
            table.reset_index(drop=True).reindex(rows).set_axis(genes)
            for table in (self.bound, self.p_values)
        )
        return replace(
            self, bound=bound if self.complete else bound.fillna(0), p_values=p_values, complete=True
        )
