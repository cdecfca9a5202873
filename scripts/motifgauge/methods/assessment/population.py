"""Which genes an assessment ranks, and which sets it tests."""

import logging
from collections import Counter
from collections.abc import Sequence

from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.study import Study
from motifgauge.errors import InputError, examples

log = logging.getLogger(__name__)


def is_broad_partition(gene_sets: GeneSets, universe: int) -> bool:
    """Three or more sets that hardly overlap, and together hold 1,000 genes or a quarter of the universe."""
    memberships = Counter(gene for genes in gene_sets.values() for gene in genes)
    shared = sum(count > 1 for count in memberships.values())
    is_partition = len(gene_sets) >= 3 and shared <= 0.05 * len(memberships)
    return is_partition and len(memberships) >= min(1000, universe / 4)


def choose_population(study: Study, choice: str = "auto") -> list[str]:
    """The genes to rank, in order of name. `choice` is `sets`, `all` or `auto`."""
    universe, sets = study.promoters.genes.tolist(), study.searched_sets
    is_clustering = study.selection is None and is_broad_partition(sets, len(universe))
    if choice == "sets" or (choice == "auto" and is_clustering):
        log.info(f"The population is the {len(sets.genes):,} genes of the sets.")
        return sets.genes
    kind = "genes of the selection" if study.selection and study.selection.has_universe else "promoters"
    log.info(f"The population is all {len(universe):,} {kind}.")
    return universe


def genes_of(gene_sets: GeneSets, name: str | None) -> tuple[str, ...]:
    """A set's genes or, for a name such as `7+11+14`, those of all the sets that it joins.

    Without a name, there must be just one set.
    """
    if not gene_sets:
        raise InputError("The table of gene sets has no set; check the step that made it.")
    if name is None:
        if len(gene_sets) != 1:
            raise InputError(
                f"There are {len(gene_sets)} sets ({examples(gene_sets, 10)}); choose with --set."
            )
        (name,) = gene_sets
    parts = [name] if name in gene_sets else [part.strip() for part in name.split("+")]
    if unknown := [part for part in parts if part not in gene_sets]:
        raise InputError(f"There is no set {unknown[0][:60]!r}; the sets are {examples(gene_sets, 10)}.")
    return tuple(sorted({gene for part in parts for gene in gene_sets[part]}))


def with_merged(gene_sets: GeneSets, names: Sequence[str]) -> GeneSets:
    merged = {name: genes_of(gene_sets, name) for name in names}
    return GeneSets({**gene_sets, **merged}, gene_sets.descriptions)
