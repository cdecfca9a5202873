"""Named sets of genes, which may overlap."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import Self

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Integers, Mask


def natural_order(name: str) -> tuple[list[str], str]:
    """A sort key under which cluster 2 comes before cluster 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)], name


class GeneSets(Mapping[str, tuple[str, ...]]):
    """Sets and their genes are held in order of name, so that no result depends on a file's row order."""

    def __init__(
        self, members: Mapping[str, Iterable[str]], descriptions: Mapping[str, str] | None = None
    ) -> None:
        names = sorted(members, key=natural_order)
        self._members = {name: tuple(dict.fromkeys(sorted(members[name]))) for name in names}
        self.descriptions = {name: (descriptions or {}).get(name, "") for name in names}

    def __getitem__(self, name: str) -> tuple[str, ...]:
        return self._members[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    @property
    def genes(self) -> list[str]:
        return sorted(set().union(*self.values()))

    def renamed(self, new_names: Mapping[str, str]) -> Self:
        """The same sets without the genes that have no new name; a set may be left empty."""
        members = {name: [new_names[g] for g in genes if g in new_names] for name, genes in self.items()}
        return type(self)(members, self.descriptions)

    def membership(self, genes: pd.Index) -> Mask:
        """Sets by `genes`."""
        matrix = np.zeros((len(self), len(genes)), bool)
        matrix[self.places(genes.tolist())] = True
        return matrix

    def places(self, genes: Sequence[str]) -> tuple[Integers, Integers]:
        """The rows and columns at which `membership` is true."""
        column_of = {gene: column for column, gene in enumerate(genes)}
        columns = np.fromiter(map(column_of.get, chain.from_iterable(self.values()), repeat(-1)), np.intp)
        rows = np.repeat(np.arange(len(self)), [len(members) for members in self.values()])
        return rows[columns >= 0], columns[columns >= 0]

    def to_table(self) -> pd.DataFrame:
        rows = [(name, gene, self.descriptions[name]) for name, genes in self.items() for gene in genes]
        table = pd.DataFrame(rows, columns=["set", "gene", "description"], dtype=str)
        return table if any(self.descriptions.values()) else table[["set", "gene"]]
