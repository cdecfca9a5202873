"""An ontology, its annotations, and the categories of genes that they or a GMT file define."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse

from motifgauge.core.gene_names import GeneNames
from motifgauge.core.gene_sets import GeneSets


@dataclass(frozen=True, eq=False)
class Ontology:
    terms: pd.DataFrame
    """Current terms by id, with `name` and `namespace`."""
    edges: pd.DataFrame
    """`child`, `relation` and `parent`."""
    successors: Mapping[str, str]
    """The current term for an alternative or replaced id."""
    version: str


@dataclass(frozen=True, eq=False)
class Annotations:
    rows: pd.DataFrame
    """`gene`, `term`, `evidence` and `aspect` of each positive annotation."""
    names: GeneNames
    version: str


@dataclass(frozen=True, eq=False)
class Categories:
    """`members` is genes by terms, with the genes in the order of `names`; `terms` is each id's name."""

    names: GeneNames
    terms: pd.Series
    members: sparse.csr_array

    @classmethod
    def from_gene_sets(cls, sets: GeneSets) -> Self:
        genes = sets.genes
        columns, rows = sets.places(genes)
        members = incidence(rows, columns, (len(genes), len(sets)))
        return cls(dict.fromkeys(genes, ()), pd.Series(sets.descriptions, dtype=str), members)


def incidence(rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int]) -> sparse.csr_array:
    """A matrix with 1 at each of the given places, however often it is given."""
    places = np.asarray(rows, np.int32), np.asarray(columns, np.int32)
    return sparse.csr_array((np.ones(len(places[0]), bool), places), shape).astype(np.int32)
