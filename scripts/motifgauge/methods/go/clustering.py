"""Chen's functional clusters: the changed genes under each enriched term."""

import logging
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from scipy import sparse

from motifgauge.core.gene_names import GeneNames, find_genes, match_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.hypergeometric import p_value
from motifgauge.core.ontology import Categories, incidence
from motifgauge.core.selection import Selection
from motifgauge.errors import InputError, examples
from motifgauge.methods.go.enrichment import find_clusters
from motifgauge.settings.go_clusters import ClusterRule

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Universe:
    """The genes that could have been selected, under the user's names, and their terms (genes by terms)."""

    genes: pd.Index
    members: sparse.csr_array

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


def _matched(
    genes: list[str], categories: Categories, links: GeneNames | None, source: str
) -> dict[str, str]:
    return match_genes(genes, categories.names, links, source=source, target="the annotations", partial=True)


class GoClusters(NamedTuple):
    gene_sets: GeneSets
    summary: pd.DataFrame


def go_clusters(
    categories: Categories,
    selection: Selection | None = None,
    gene_sets: GeneSets | None = None,
    rule: ClusterRule = ClusterRule(),
    links: GeneNames | None = None,
) -> GoClusters:
    """Clusters within each of `gene_sets` or, without them, within the selection's all, up and down genes.

    A cluster is named after its list and its rank there, as in `down_1`.
    """
    lists, universe, in_list = lists_in_universe(categories, selection, gene_sets, links)
    clusters = find_clusters(in_list, universe.members, rule)
    clusters["source"] = np.array(list(lists), object)[clusters["list"]]
    ranks = clusters.groupby("list").cumcount() + 1
    clusters["set"] = [f"{source}_{rank}" for source, rank in zip(clusters["source"], ranks, strict=True)]
    summary = _summary(clusters, categories.terms, universe, selection, by_direction=gene_sets is None)
    _report(summary, lists, rule)
    names = universe.genes.tolist()
    members = {c.set: [names[gene] for gene in c.members] for c in clusters[["set", "members"]].itertuples()}
    return GoClusters(GeneSets(members, summary.set_index("set")["term_name"].to_dict()), summary)


def lists_in_universe(
    categories: Categories, selection: Selection | None, gene_sets: GeneSets | None, links: GeneNames | None
) -> tuple[GeneSets, Universe, sparse.csr_array]:
    """The lists to cluster, their universe, and the lists by its genes."""
    lists = _lists(selection, gene_sets, links)
    if selection is not None and selection.has_universe:
        universe = Universe.measured(selection.genes().tolist(), categories, links)
    else:
        universe = Universe.annotated(lists.genes, categories, links)
        lists = _under_one_name(lists, categories, links)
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


def _summary(
    clusters: pd.DataFrame,
    terms: pd.Series,
    universe: Universe,
    selection: Selection | None,
    by_direction: bool,
) -> pd.DataFrame:
    ids, names = terms.index.to_numpy(), terms.to_numpy()
    classes = (selection.table["class"] if selection else pd.Series(dtype=str)).reindex(universe.genes)
    is_up, is_down = (classes == "up").to_numpy(), (classes == "down").to_numpy()
    up, down = ([int(mask[list(genes)].sum()) for genes in clusters["members"]] for mask in (is_up, is_down))
    return pd.DataFrame(
        {
            "set": clusters["set"].astype(str),
            "direction": clusters["source"].astype(str) if by_direction else "all",
            "term": ids[clusters["term"]],
            "term_name": names[clusters["term"]],
            "genes": clusters["genes"],
            "p_value": p_value(clusters["log10_p"]),
            "q_value": clusters["q_value"],
            "polarity": list(map(_polarity, up, down, clusters["genes"])),
            "up": up,
            "down": down,
            "contains": _contained(clusters),
            "source": clusters["source"].astype(str),
            "list_genes": clusters["list_genes"],
            "term_genes": clusters["term_genes"],
            "universe": len(universe.genes),
            "log10_p": clusters["log10_p"],
            "terms": [", ".join(ids[found]) for found in clusters["terms"]],
            "term_names": [" | ".join(names[found]) for found in clusters["terms"]],
        }
    )


def _polarity(up: int, down: int, genes: int) -> str:
    """Chen's signs: doubled where all genes agree, single where at least 80% do."""
    sign, agreeing = ("+", up) if up > down else ("-", down)
    return sign * 2 if agreeing == genes else sign if 5 * agreeing >= 4 * genes else ""


def _contained(clusters: pd.DataFrame) -> list[str]:
    """For each cluster, the others of its list that lie wholly within it."""
    contained = []
    for _, rows in groupby(clusters[["list", "set", "members"]].itertuples(), lambda row: row.list):
        sets = {row.set: frozenset(row.members) for row in rows}
        contained += [
            ", ".join(name for name, inner in sets.items() if inner < outer) for outer in sets.values()
        ]
    return contained


def _report(summary: pd.DataFrame, lists: GeneSets, rule: ClusterRule) -> None:
    largest = max(map(len, lists.values()), default=0)
    if len(summary):
        counts = (f"{n} in {name}" for name, n in summary["source"].value_counts(sort=False).items())
        log.info(f"Found {len(summary):,} clusters: {examples(counts, 10)}.")
    elif largest < rule.min_genes:
        log.info(f"No clusters: no list has the {rule.min_genes} genes that a cluster needs (--min-genes).")
    else:
        limit = (
            f"p < {rule.cluster_p:g} (--cluster-p)"
            if rule.cutoff == "fixed"
            else f"q <= {rule.fdr:g} (--fdr)"
        )
        log.info(f"No clusters: no term with at least {rule.min_genes} of the genes has {limit}.")
