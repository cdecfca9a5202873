"""Which genes changed in an experiment, and which were measured."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

import pandas as pd

from motifgauge.core.gene_sets import GeneSets

CLASSES = ("up", "down", "background", "other")
DIRECTIONS = {"all": ("up", "down"), "up": ("up",), "down": ("down",)}


@dataclass(frozen=True, eq=False)
class Selection:
    """`table` is indexed by gene, with `class`, `log2_fold_change` and `p_value` (NaN where unknown).

    The genes of a plain list are `up`, in list order. Without `has_universe` the rows are not all the
    genes that were measured, and the universe must come from elsewhere.
    """

    table: pd.DataFrame
    has_universe: bool = True

    @classmethod
    def from_classes(cls, classes: Mapping[str, str], *, has_universe: bool = True) -> Self:
        table = pd.DataFrame(
            {"class": list(classes.values())}, pd.Index(list(classes), str, name="gene"), dtype=str
        )
        return cls(table.assign(log2_fold_change=float("nan"), p_value=float("nan")), has_universe)

    def genes(self, *classes: str) -> pd.Index:
        return self.table.index[self.table["class"].isin(classes or CLASSES)]

    def directions(self) -> GeneSets:
        """All changed genes, the up genes and the down genes; `all` only where it differs from both."""
        sets = {name: self.genes(*classes) for name, classes in DIRECTIONS.items()}
        if sets["up"].empty or sets["down"].empty:
            del sets["all"]
        return GeneSets({name: genes.tolist() for name, genes in sets.items() if len(genes)})

    def renamed(self, new_names: Mapping[str, str]) -> Self:
        """Only the genes with a new name; where two share one, the earlier in `new_names` is kept."""
        old_names = {new: old for old, new in reversed(list(new_names.items()))}
        table = self.table[self.table.index.isin(list(old_names.values()))]
        return replace(self, table=table.rename(index=new_names))

    def within(self, universe: Iterable[str]) -> Self:
        """With the rest of `universe` added as background."""
        rest = sorted(set(universe).difference(self.table.index.tolist()))
        added = Selection.from_classes(dict.fromkeys(rest, "background")).table
        return replace(self, table=pd.concat([self.table, added]), has_universe=True)
