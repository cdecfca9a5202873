"""Gene sets, binding data and what else is known, brought under one set of gene names."""

import logging
from dataclasses import dataclass
from typing import Self

from motifgauge.core.binding import Binding
from motifgauge.core.gene_names import GeneNames, match_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.errors import InputError

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class BindingStudy:
    """The rows of `binding` are the universe, and so are the promoters, in the same order."""

    binding: Binding
    gene_sets: GeneSets
    selection: Selection | None
    promoters: Promoters | None

    @classmethod
    def assemble(
        cls,
        binding: Binding,
        gene_sets: GeneSets | None,
        selection: Selection | None = None,
        promoters: Promoters | None = None,
        links: GeneNames | None = None,
    ) -> Self:
        """Without gene sets, the sets are the selection's changed genes: all, up and down."""
        if promoters is not None:
            study = Study.assemble(promoters, selection, gene_sets, links)
            binding = binding.matched(promoters.names, links).of(study.promoters.genes)
            return cls(binding, study.searched_sets, study.selection, study.promoters)
        if gene_sets is None:
            if selection is None:
                raise InputError("There are no genes to check; give --gene-sets, --selection or both.")
            gene_sets = selection.directions()

        if selection is not None and selection.has_universe:
            target = "the selection"
            binding = binding.matched(_as_names(selection.genes().tolist()), links, target)
        elif binding.complete:
            target, selection = "the binding data", None
        else:
            target, selection = "the gene sets", None
            log.warning(
                "A list of targets does not say which genes were measured, so each set is compared only with "
                "the other sets. Give --promoters or --selection to compare it with all genes."
            )
            binding = binding.matched(_as_names(gene_sets.genes), links, target)
        names = _as_names(binding.bound.index.tolist())
        found = match_genes(gene_sets.genes, names, links, source="the gene sets", target=target)
        return cls(binding, gene_sets.renamed(found), selection, None)


def _as_names(genes: list[str]) -> GeneNames:
    return dict.fromkeys(sorted(genes), ())
