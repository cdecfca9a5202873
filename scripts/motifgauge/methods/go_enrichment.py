"""The hypergeometric test of many gene lists against all terms at once, and the clusters that it gives."""

from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse

from motifgauge.core.hypergeometric import log10_probability, log10_upper_tail
from motifgauge.settings.go_clusters import ClusterRule


def enriched_terms(lists: sparse.csr_array, members: sparse.csr_array, rule: ClusterRule) -> pd.DataFrame:
    """The terms that pass the rule, by list and then best first.

    `lists` is lists by genes and `members` is genes by terms; those genes are the universe.
    """
    overlaps = (lists @ members).tocoo()
    large = overlaps.data >= rule.min_genes
    row, term, hits = overlaps.row[large], overlaps.col[large], overlaps.data[large]
    term_sizes = members.sum(axis=0)
    counts = np.array([hits, lists.sum(axis=1)[row], term_sizes[term]])
    cutoff = np.log10(max(rule.cluster_p if rule.cutoff == "fixed" else rule.fdr, 1e-300))
    hopeful = log10_probability(*counts, members.shape[0]) <= cutoff
    tests = pd.DataFrame(counts[:, hopeful].T, columns=["genes", "list_genes", "term_genes"]).assign(
        list=row[hopeful], term=term[hopeful], log10_p=log10_upper_tail(*counts[:, hopeful], members.shape[0])
    )
    tests = tests.sort_values(["list", "log10_p", "term"], ignore_index=True)
    if rule.cutoff == "fixed":
        return tests[tests["log10_p"] < cutoff]
    tested = (term_sizes >= rule.min_genes).sum()
    adjusted = tests["log10_p"] + np.log10(tested / (tests.groupby("list").cumcount() + 1))
    return tests[adjusted[::-1].groupby(tests["list"]).cummin()[::-1] <= cutoff]


def find_clusters(lists: sparse.csr_array, members: sparse.csr_array, rule: ClusterRule) -> pd.DataFrame:
    """As `enriched_terms`, but terms that hold the same genes of a list are one row, under the best term.

    `terms` has all of them, and `members` the genes, as indices.
    """
    tests = enriched_terms(lists, members, rule)
    shared = lists[tests["list"].to_numpy()].multiply(members.T.tocsr()[tests["term"].to_numpy()]).tocsr()
    shared.sort_indices()
    genes = [tuple(shared.indices[start:stop].tolist()) for start, stop in pairwise(shared.indptr)]
    terms: dict[tuple[int, tuple[int, ...]], list[int]] = {}
    for row, term, cluster in zip(tests["list"].tolist(), tests["term"].tolist(), genes, strict=True):
        terms.setdefault((row, cluster), []).append(term)
    clusters = tests.assign(members=pd.Series(genes, tests.index, object)).drop_duplicates(
        ["list", "members"]
    )
    return clusters.assign(terms=pd.Series(terms.values(), clusters.index, object)).reset_index(drop=True)
