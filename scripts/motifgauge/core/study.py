"""Promoters, a selection and gene sets, brought under one set of gene names."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from motifgauge.core.arrays import Mask
from motifgauge.core.gene_names import GeneNames, match_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.errors import InputError, examples

log = logging.getLogger(__name__)

Contrast = tuple[str, Mask, Mask]
"""A set's name, its genes and its background."""


@dataclass(frozen=True, eq=False)
class Study:
    """`promoters` is the universe in order of name: the selection's genes, or else all.

    The selection and the gene sets use the promoters' ids, and hold no gene outside the universe.
    """

    promoters: Promoters
    selection: Selection | None
    gene_sets: GeneSets | None

    @classmethod
    def assemble(
        cls,
        promoters: Promoters,
        selection: Selection | None = None,
        gene_sets: GeneSets | None = None,
        links: GeneNames | None = None,
    ) -> Self:
        if selection is None and gene_sets is None:
            raise InputError("There are no genes to analyse; give --selection, --gene-sets or both.")
        names = promoters.names
        universe = set(names)
        if selection is not None:
            selection = _matched_selection(selection, names, links)
            universe = set(selection.genes().tolist())
        if gene_sets is not None:
            found = match_genes(gene_sets.genes, names, links, source="the gene sets", target="the promoters")
            if outside := [name for name, gene in found.items() if gene not in universe]:
                log.warning(
                    f"{len(outside):,} genes of the sets are not in the selection, and are left out: "
                    f"{examples(outside)}"
                )
            gene_sets = gene_sets.renamed({name: gene for name, gene in found.items() if gene in universe})
        return cls(promoters.subset(sorted(universe)), selection, gene_sets)

    @property
    def searched_sets(self) -> GeneSets:
        """The gene sets or, without any (the paper's NOGO), the changed genes as a whole, up and down."""
        if self.gene_sets is not None:
            return self.gene_sets
        assert self.selection is not None
        return self.selection.directions()

    def contrasts(self) -> Iterator[Contrast]:
        """Each searched set against the selection's background, or else against all other genes."""
        genes, sets = self.promoters.genes, self.searched_sets
        background = np.ones(len(genes), bool)
        if self.selection is not None and len(unchanged := self.selection.genes("background")):
            background = genes.isin(unchanged)
        for name, members in zip(sets, sets.membership(genes), strict=True):
            yield name, members, background & ~members


def _matched_selection(selection: Selection, names: GeneNames, links: GeneNames | None) -> Selection:
    found = match_genes(
        selection.genes().tolist(), names, links, source="the selection", target="the promoters"
    )
    changed = selection.genes("up", "down").tolist()
    lost = [gene for gene in changed if gene not in found]
    if 2 * len(lost) > len(changed):
        raise InputError(
            f"{len(lost):,} of the {len(changed):,} changed genes ({examples(lost, 3)}) match no promoter "
            f"({examples(names, 3)}); link the two kinds of name with --gene-names."
        )
    if selection.has_universe:
        return selection.renamed(found)
    log.info(
        f"The selection does not say which genes were measured: the universe is all {len(names):,} promoters."
    )
    return selection.renamed(found).within(names)
