"""Scores each gene by motifs that were built and chosen without it."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.parallel import map_in_threads
from motifgauge.methods.refinement.stages import STAGES, Refiner
from motifgauge.methods.significance.shared_promoters import SharedPromoters


def assign_folds(members: Mask, shared: SharedPromoters, folds: int, seed: int) -> Integers:
    """Each gene's fold. The set is spread evenly, and a gene of it stays with all that share its promoter."""
    linked = members[shared.first] | members[shared.second]
    pairs = shared.first[linked], shared.second[linked]
    count, groups = connected_components(coo_array((np.ones(linked.sum()), pairs), (len(members),) * 2))
    order = np.lexsort((np.random.default_rng(seed).random(count), np.bincount(groups, members)))
    return (np.argsort(order) % folds)[groups]


def held_out_scores(refiner: Refiner, members: Mask, folds: Integers, threads: int) -> Floats:
    """Genes by stages: the share of genes that score no higher, which can be compared across folds.

    A fold's genes stay in the population as if none were in the set, so the samples keep their sizes.
    """

    def score(fold: int) -> Floats:
        taught = members & (folds != fold)
        scores = [np.nan_to_num(trial.scores, nan=-np.inf) for trial in refiner.run(taught)]
        places = [np.searchsorted(np.sort(s[~taught]), s[folds == fold], "right") for s in scores]
        return np.column_stack(places) / np.count_nonzero(~taught)

    numbers = np.unique(folds).tolist()
    shares = np.empty((len(members), len(STAGES)))
    for fold, block in zip(numbers, map_in_threads(score, numbers, threads), strict=True):
        shares[folds == fold] = block
    return shares
