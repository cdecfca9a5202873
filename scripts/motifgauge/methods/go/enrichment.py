"""The hypergeometric test of many gene lists against all terms at once, and the clusters that it gives."""

from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse

from motifgauge.core.arrays import Floats, Integers
from motifgauge.core.hypergeometric import log10_probability, log10_upper_tail
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.settings.go_clusters import ClusterRule

Searches = Integers | None


def enriched_terms(
    lists: sparse.csr_array, members: sparse.csr_array, rule: ClusterRule, searches: Searches = None
) -> pd.DataFrame:
    """The terms that pass the rule, by list and then best first.

    `lists` is lists by genes and `members` is genes by terms; those genes are the universe. The q-values are
    among all the lists' tests, unless `searches` gives each list the number of a separate experiment.
    """
    overlaps = (lists @ members).tocoo()
    large = overlaps.data >= rule.min_genes
    row, term, hits = overlaps.row[large], overlaps.col[large], overlaps.data[large]
    list_sizes, term_sizes = lists.sum(axis=1), members.sum(axis=0)
    drawn, marked, universe = list_sizes[row], term_sizes[term], members.shape[0]
    cutoff = np.log10(max(rule.cluster_p if rule.cutoff == "fixed" else rule.fdr, 1e-300))
    hopeful = log10_probability(hits, drawn, marked, universe) <= cutoff
    columns = {"genes": hits, "list_genes": drawn, "term_genes": marked, "list": row, "term": term}
    tests = pd.DataFrame({name: values[hopeful] for name, values in columns.items()})
    tests["log10_p"] = log10_upper_tail(hits[hopeful], drawn[hopeful], marked[hopeful], universe)
    tests = tests.sort_values(["list", "log10_p", "term"], ignore_index=True)
    if rule.cutoff == "fixed":
        tests = tests[tests["log10_p"] < cutoff]
    possible = (term_sizes >= rule.min_genes).sum() * (list_sizes >= rule.min_genes)
    tests = tests.assign(q_value=_q_values(tests, possible, searches))
    return tests if rule.cutoff == "fixed" else tests[tests["q_value"] <= rule.fdr]


def _q_values(tests: pd.DataFrame, possible: Integers, searches: Searches) -> Floats:
    """`possible` is each list's number of terms that could have given a cluster."""
    searches = np.zeros(len(possible), np.int64) if searches is None else searches
    totals, log10_p, q = np.bincount(searches, possible), tests["log10_p"].to_numpy(), np.ones(len(tests))
    for search, rows in tests.groupby(searches[tests["list"].to_numpy()]).indices.items():
        q[rows] = q_values(log10_p[rows], totals[search])
    return q


def find_clusters(
    lists: sparse.csr_array, members: sparse.csr_array, rule: ClusterRule, searches: Searches = None
) -> pd.DataFrame:
    """As `enriched_terms`, but terms that hold the same genes of a list are one row, under the best term.

    `terms` has all of them, and `members` the genes, as indices.
    """
    tests = enriched_terms(lists, members, rule, searches)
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
