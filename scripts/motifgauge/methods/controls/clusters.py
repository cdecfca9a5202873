"""Chen's first control: shuffle the gene labels, then select and cluster again."""

import logging
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from scipy import sparse

from motifgauge.core.arrays import Floats
from motifgauge.core.gene_names import GeneNames
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.ontology import Categories
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.errors import counted
from motifgauge.methods.controls.trials import WEAKEST_P, Control
from motifgauge.methods.go.enrichment import find_clusters, terms_below
from motifgauge.methods.go.universe import lists_in_universe
from motifgauge.settings import SIGNIFICANT_Q
from motifgauge.settings.go_clusters import ClusterRule

log = logging.getLogger(__name__)

_GENES_AT_ONCE = 100_000


def cluster_control(
    categories: Categories,
    selection: Selection | None = None,
    gene_sets: GeneSets | None = None,
    rule: ClusterRule = ClusterRule(),
    *,
    promoters: Promoters | None = None,
    links: GeneNames | None = None,
) -> Control:
    """From the arguments of `go_clusters`. A trial is one shuffle, with all of its lists.

    Selection reads only a gene's values, so shuffling its outcome is the same as shuffling the table first.
    """
    _, known, lists = lists_in_universe(categories, selection, gene_sets, links, promoters)
    count, universe = lists.shape
    known = replace(known, members=known.members[:, known.members.sum(axis=0) >= rule.min_genes])
    log.info(f"Each trial shuffles the genes' labels and clusters {counted(count, 'list')}.")
    listed, places = np.unique(lists.indices, return_inverse=True)
    weakest = max(WEAKEST_P, rule.largest_p)

    def run(rng: Generator, trials: int) -> Floats:
        labels = np.array([rng.choice(universe, len(listed), replace=False) for _ in range(trials)])
        starts = np.concatenate([[0], np.cumsum(np.tile(np.diff(lists.indptr), trials))])
        rows = (np.tile(lists.data, trials), labels[:, places].ravel(), starts)
        shuffled = sparse.csr_array(rows, shape=(trials * count, universe))
        terms = terms_below(weakest, shuffled, known.members, rule.min_genes)
        best = np.full(trials, np.log10(weakest))
        np.minimum.at(best, terms["list"].to_numpy() // count, terms["log10_p"].to_numpy())

        trial_of = np.repeat(np.arange(trials), count)
        hopeful = 10 ** best[trial_of] <= rule.largest_p * (1 + 1e-9)
        clusters = find_clusters(shuffled[hopeful], known, rule, trial_of[hopeful])
        found_in = trial_of[hopeful][clusters["list"].to_numpy()]
        significant = found_in[clusters["q_value"].to_numpy() <= SIGNIFICANT_Q]
        return np.column_stack([*(np.bincount(f, minlength=trials) for f in (found_in, significant)), best])

    max_p = rule.cluster_p if rule.cutoff == "fixed" else None
    return Control(
        "clusters", max_p, SIGNIFICANT_Q, int(np.clip(_GENES_AT_ONCE // (lists.nnz + 1), 1, 500)), run
    )
