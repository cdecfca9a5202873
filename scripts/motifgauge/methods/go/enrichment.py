"""The hypergeometric test of many gene lists against all terms at once, and the clusters that it gives."""

from itertools import pairwise

import numpy as np
import pandas as pd
from scipy import sparse

from motifgauge.core.arrays import Floats, Integers
from motifgauge.core.hypergeometric import log10_probability, log10_upper_tail
from motifgauge.methods.go.universe import Universe
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.settings.go_clusters import ClusterRule

Searches = Integers | None


def enriched_terms(
    lists: sparse.csr_array, universe: Universe, rule: ClusterRule, searches: Searches = None
) -> pd.DataFrame:
    """The terms that pass the rule, by list and then best first. `lists` is lists by the universe's genes.

    The q-values are among all the lists' tests, unless `searches` gives each list the number of a separate
    experiment.
    """
    list_sizes, term_sizes = lists.sum(axis=1), universe.members.sum(axis=0)
    possible = (term_sizes >= rule.min_genes).sum() * (list_sizes >= rule.min_genes)

    def passing(tests: pd.DataFrame, log10_p: Floats) -> pd.DataFrame:
        tests = tests.assign(q_value=_q_values(log10_p, tests["list"].to_numpy(), possible, searches))
        return tests if rule.cutoff == "fixed" else tests[tests["q_value"] <= rule.fdr]

    tests = terms_below(rule.largest_p, lists, universe.members, rule.min_genes)
    tests = passing(tests, tests["log10_p"].to_numpy())
    # Matching is costly and only raises q-values, so it is spent on the terms that pass without it.
    return tests if universe.promoters is None else passing(tests, _matched_log10_p(tests, lists, universe))


def terms_below(p: float, lists: sparse.csr_array, members: sparse.csr_array, min_genes: int) -> pd.DataFrame:
    """The paper's test. `members` is genes by terms."""
    overlaps = (lists @ members).tocoo()
    large = overlaps.data >= min_genes
    row, term, hits = overlaps.row[large], overlaps.col[large], overlaps.data[large]
    drawn, marked, genes = lists.sum(axis=1)[row], members.sum(axis=0)[term], members.shape[0]

    cutoff = np.log10(max(p, 1e-300))
    hopeful = log10_probability(hits, drawn, marked, genes) < cutoff
    columns = {"genes": hits, "list_genes": drawn, "term_genes": marked, "list": row, "term": term}
    tests = pd.DataFrame({name: values[hopeful] for name, values in columns.items()})
    tests["log10_p"] = log10_upper_tail(hits[hopeful], drawn[hopeful], marked[hopeful], genes)
    return tests[tests["log10_p"] < cutoff].sort_values(["list", "log10_p", "term"], ignore_index=True)


def _matched_log10_p(tests: pd.DataFrame, lists: sparse.csr_array, universe: Universe) -> Floats:
    """The tests again, among as many genes as each list and its matched background are worth."""
    log10_p = tests["log10_p"].to_numpy(copy=True)
    for number, rows in tests.groupby("list").indices.items():
        match = universe.match(lists[[number]].toarray()[0] > 0)
        weights = np.array([match.foreground, match.background])
        hits, others = np.rint(weights @ universe.members[:, tests["term"].to_numpy()[rows]])
        drawn, left = np.rint(weights.sum(axis=1))
        log10_p[rows] = np.maximum(log10_p[rows], log10_upper_tail(hits, drawn, hits + others, drawn + left))
    return log10_p


def _q_values(log10_p: Floats, lists: Integers, possible: Integers, searches: Searches) -> Floats:
    """`possible` is each list's number of terms that could have given a cluster."""
    searches = np.zeros(len(possible), np.int64) if searches is None else searches
    totals, q = np.bincount(searches, possible), np.ones(len(log10_p))
    for search, rows in pd.Series(log10_p).groupby(searches[lists]).indices.items():
        q[rows] = q_values(log10_p[rows], totals[search])
    return q


def find_clusters(
    lists: sparse.csr_array, universe: Universe, rule: ClusterRule, searches: Searches = None
) -> pd.DataFrame:
    """As `enriched_terms`, but terms that hold the same genes of a list are one row, under the best term.

    `terms` has all of them, and `members` the genes, as indices.
    """
    tests = enriched_terms(lists, universe, rule, searches)
    by_term = universe.members.T.tocsr()
    shared = lists[tests["list"].to_numpy()].multiply(by_term[tests["term"].to_numpy()]).tocsr()
    shared.sort_indices()
    genes = [tuple(shared.indices[start:stop].tolist()) for start, stop in pairwise(shared.indptr)]
    terms: dict[tuple[int, tuple[int, ...]], list[int]] = {}
    for row, term, cluster in zip(tests["list"].tolist(), tests["term"].tolist(), genes, strict=True):
        terms.setdefault((row, cluster), []).append(term)
    clusters = tests.assign(members=pd.Series(genes, tests.index, object)).drop_duplicates(
        ["list", "members"]
    )
    return clusters.assign(terms=pd.Series(terms.values(), clusters.index, object)).reset_index(drop=True)
