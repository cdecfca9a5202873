"""The gene lists to cluster, and the genes that they could have held."""

import logging
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from scipy import sparse

from motifgauge.core.arrays import Integers, Mask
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

    `promoters` are in order of name, and belong to the genes at `promoter_rows`.
    """

    genes: pd.Index
    members: sparse.csr_array
    promoters: Promoters | None = None
    promoter_rows: Integers | None = None

    @classmethod
    def measured(cls, genes: list[str], categories: Categories, links: GeneNames | None) -> Self:
        """All these genes, annotated or not."""
        found = match_genes(
            genes, categories.names, links, source="the selection", target="the annotations", partial=True
        )
        log.info(f"The universe is the selection's {len(genes):,} genes.")
        return cls._of(sorted(genes), {gene: name for name, gene in reversed(found.items())}, categories)

    @classmethod
    def annotated(cls, found: dict[str, str], categories: Categories) -> Self:
        """All annotated genes. Those that were `found` for the user's names go by these."""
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
        if not found or 2 * len(found) < len(genes):
            log.warning(
                f"Only {len(found):,} of the universe's {len(genes):,} genes have a promoter, too few for "
                "the q-values to allow for their make-up."
            )
            return self
        log.info(f"The q-values allow for the make-up of {len(found):,} genes' promoters.")
        own = sorted(found, key=lambda gene: (found[gene], gene))
        return replace(
            self,
            promoters=promoters.subset(map(found.__getitem__, own)),
            promoter_rows=self.genes.get_indexer(own),
        )

    def match(self, listed: Mask) -> Match:
        """A list against all other genes. A gene without a promoter keeps the weight 1."""
        match, known = Match.unweighted(listed, ~listed), self.promoter_rows
        if known is not None:
            matched = self._confounders.match(listed[known], ~listed[known])
            match.foreground[known], match.background[known] = matched.foreground, matched.background
        return match

    @cached_property
    def _confounders(self) -> Confounders:
        assert self.promoters is not None
        return Confounders.of(self.promoters)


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
        found = _annotated_among(lists.genes, categories, links, promoters)
        universe, lists = Universe.annotated(found, categories), _under_one_name(lists, found)
    if promoters is not None:
        universe = universe.with_promoters(promoters, categories, links)
    places = lists.places(universe.genes.tolist())
    return lists, universe, incidence(*places, (len(lists), len(universe.genes)))


def _annotated_among(
    genes: list[str], categories: Categories, links: GeneNames | None, promoters: Promoters | None
) -> dict[str, str]:
    """Pathways may hold few of a list's genes; only promoters can then show that its names are right."""
    if promoters is None:
        remedy = "check the organism and --gene-names or, if the categories cover few genes, give --promoters"
        return match_genes(
            genes,
            categories.names,
            links,
            source="the list",
            target="the annotations",
            partial=True,
            remedy=remedy,
        )
    found = find_genes(genes, categories.names, links)
    if 2 * len(found) < len(genes):
        match_genes(genes, promoters.names, links, source="the list", target="the promoters")
    log.info(f"{len(found):,} of {len(genes):,} genes in the list match the annotations.")
    if lacking := [gene for gene in genes if gene not in found]:
        log.debug(f"In the list but not in the annotations: {' '.join(lacking)}")
    return found


def _under_one_name(lists: GeneSets, found: dict[str, str]) -> GeneSets:
    """Lists may call a gene by different names; the universe has it under the surest."""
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
