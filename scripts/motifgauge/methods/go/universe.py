"""The gene lists to cluster, and the genes that they could have held."""

import logging
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy import sparse

from motifgauge.core.arrays import Mask
from motifgauge.core.gene_names import GeneNames, find_genes, match_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.ontology import Categories, incidence
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.errors import InputError, examples
from motifgauge.methods.significance.matching import Confounders, Match

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Universe:
    """The genes that could have been selected, under the user's names, and their terms (genes by terms).

    `promoters` are those of the genes in `has_promoter`, in the same order.
    """

    genes: pd.Index
    members: sparse.csr_array
    promoters: Promoters | None = None
    has_promoter: Mask | None = None

    @classmethod
    def measured(cls, genes: list[str], categories: Categories, links: GeneNames | None) -> Self:
        """All these genes, annotated or not."""
        found = _matched(genes, categories, links, "the selection")
        log.info(f"The universe is the selection's {len(genes):,} genes.")
        return cls._of(sorted(genes), {gene: name for name, gene in reversed(found.items())}, categories)

    @classmethod
    def annotated(cls, genes: list[str], categories: Categories, links: GeneNames | None) -> Self:
        """All annotated genes; those among `genes` go by the names given there."""
        found = _matched(genes, categories, links, "the list")
        names = {gene: gene for gene in categories.names if gene not in found}
        names |= {gene: name for name, gene in reversed(found.items())}
        has_terms = dict(zip(categories.names, np.diff(categories.members.indptr) > 0, strict=True))
        names = {gene: name for gene, name in names.items() if has_terms[gene]}
        log.info(f"The universe is all {len(names):,} annotated genes.")
        return cls._of(sorted(names.values()), names, categories)

    @classmethod
    def _of(cls, universe: list[str], user_names: dict[str, str], categories: Categories) -> Self:
        genes, annotated = pd.Index(universe, dtype=str), pd.Index(list(categories.names), dtype=str)
        places = genes.get_indexer(list(user_names.values())), annotated.get_indexer(list(user_names))
        return cls(genes, incidence(*places, (len(genes), len(annotated))) @ categories.members)

    def with_promoters(self, promoters: Promoters, categories: Categories, links: GeneNames | None) -> Self:
        genes, names = self.genes.tolist(), promoters.names
        found = find_genes(genes, names, links)
        # A gene that only the annotations name reaches its promoter through their synonyms.
        found |= find_genes([gene for gene in genes if gene not in found], names, categories.names)
        if 2 * len(found) < min(len(genes), len(promoters)):
            raise InputError(
                f"Only {len(found):,} of {len(genes):,} genes ({examples(genes, 3)}) match the promoters "
                f"({examples(names, 3)}); check the organism, or link the names with --gene-names."
            )
        log.info(f"The q-values allow for the make-up of {len(found):,} genes' promoters.")
        own = promoters.subset(found[gene] for gene in genes if gene in found)
        return replace(self, promoters=own, has_promoter=self.genes.isin(list(found)))

    def match(self, listed: Mask) -> Match:
        """A list against all other genes. A gene without a promoter keeps the weight 1."""
        match, known = Match.unweighted(listed, ~listed), self.has_promoter
        if known is not None:
            matched = self._confounders.match(listed[known], ~listed[known])
            match.foreground[known], match.background[known] = matched.foreground, matched.background
        return match

    @cached_property
    def _confounders(self) -> Confounders:
        assert self.promoters is not None
        return Confounders.of(self.promoters)


def _matched(
    genes: list[str], categories: Categories, links: GeneNames | None, source: str
) -> dict[str, str]:
    return match_genes(genes, categories.names, links, source=source, target="the annotations", partial=True)


def lists_in_universe(
    categories: Categories,
    selection: Selection | None,
    gene_sets: GeneSets | None,
    links: GeneNames | None,
    promoters: Promoters | None,
) -> tuple[GeneSets, Universe, sparse.csr_array]:
    """The lists to cluster, their universe, and the lists by its genes."""
    links = links or (None if promoters is None else promoters.names)
    lists = _lists(selection, gene_sets, links)
    if selection is not None and selection.has_universe:
        universe = Universe.measured(selection.genes().tolist(), categories, links)
    else:
        universe = Universe.annotated(lists.genes, categories, links)
        lists = _under_one_name(lists, categories, links)
    if promoters is not None:
        universe = universe.with_promoters(promoters, categories, links)
    places = lists.places(universe.genes.tolist())
    return lists, universe, incidence(*places, (len(lists), len(universe.genes)))


def _under_one_name(lists: GeneSets, categories: Categories, links: GeneNames | None) -> GeneSets:
    """Lists may call a gene by different names; the universe has it under the surest."""
    found = find_genes(lists.genes, categories.names, links)
    surest = {gene: name for name, gene in reversed(found.items())}
    if len(surest) == len(found):
        return lists
    return lists.renamed({name: surest[gene] for name, gene in found.items()})


def _lists(selection: Selection | None, gene_sets: GeneSets | None, links: GeneNames | None) -> GeneSets:
    if selection is None and gene_sets is None:
        raise InputError("There are no genes to cluster; give --selection or --gene-sets.")
    if gene_sets is None:
        assert selection is not None
        return selection.directions()
    if selection is None or not selection.has_universe:
        return gene_sets
    measured = dict.fromkeys(selection.genes().tolist(), ())
    return gene_sets.renamed(
        match_genes(gene_sets.genes, measured, links, source="the gene sets", target="the selection")
    )
