"""Chen's functional clusters: the changed genes under each enriched term."""

import logging
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pandas as pd

from motifgauge.core.gene_names import GeneNames
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.hypergeometric import p_value
from motifgauge.core.ontology import Categories
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.errors import counted, examples
from motifgauge.methods.go.enrichment import find_clusters
from motifgauge.methods.go.universe import Universe, lists_in_universe
from motifgauge.settings.go_clusters import ClusterRule

log = logging.getLogger(__name__)


class GoClusters(NamedTuple):
    gene_sets: GeneSets
    summary: pd.DataFrame


def go_clusters(
    categories: Categories,
    selection: Selection | None = None,
    gene_sets: GeneSets | None = None,
    rule: ClusterRule = ClusterRule(),
    *,
    promoters: Promoters | None = None,
    links: GeneNames | None = None,
) -> GoClusters:
    """Clusters within each of `gene_sets` or, without them, within the selection's all, up and down genes.

    A cluster is named after its list and its rank there, as in `down_1`. With `promoters`, the q-values
    allow for their make-up and for genes that share one.
    """
    lists, universe, in_list = lists_in_universe(categories, selection, gene_sets, links, promoters)
    clusters = find_clusters(in_list, universe, rule)
    clusters["source"] = np.array(list(lists), object)[clusters["list"]]
    ranks = clusters.groupby("list").cumcount() + 1
    clusters["set"] = [f"{source}_{rank}" for source, rank in zip(clusters["source"], ranks, strict=True)]
    summary = _summary(clusters, categories.terms, universe, selection, by_direction=gene_sets is None)
    _report(summary, lists, rule)
    if promoters is None and len(summary):
        log.info("Without --promoters, the q-values do not allow for GC content or for divergent genes.")
    names = universe.genes.tolist()
    members = {c.set: [names[gene] for gene in c.members] for c in clusters[["set", "members"]].itertuples()}
    return GoClusters(GeneSets(members, summary.set_index("set")["term_name"].to_dict()), summary)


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
        log.info(f"Found {counted(len(summary), 'cluster')}: {examples(counts, 10)}.")
    elif largest < rule.min_genes:
        log.info(f"No clusters: no list has the {rule.min_genes} genes that a cluster needs (--min-genes).")
    else:
        limit = (
            f"p < {rule.cluster_p:g} (--cluster-p)"
            if rule.cutoff == "fixed"
            else f"q <= {rule.fdr:g} (--fdr)"
        )
        log.info(f"No clusters: no term with at least {rule.min_genes} of the genes has {limit}.")
