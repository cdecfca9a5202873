"""How much each gene counts as evidence, in one direction of an experiment or in one gene set."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtri

from motifgauge.core.arrays import Floats, Mask
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.methods.factors.library import mean_over_ties

# So that the first few genes count nearly alike, and no single one decides.
_RANK_OFFSET = 5
_LARGEST_FOLD = 30  # log2; a zero count gives an infinite one


class Response(NamedTuple):
    """`set` is a gene set's name, or `up` or `down`. Both arrays follow the study's promoters."""

    set: str
    members: Mask
    weights: Floats


def responses_to_explain(study: Study) -> list[list[Response]]:
    """One list for each ranking: a gene set alone, or both directions of the selection together."""
    genes = study.promoters.genes
    if study.gene_sets is not None:
        sets = zip(study.gene_sets, study.gene_sets.membership(genes), strict=True)
        return [[Response(name, members, members.astype(float))] for name, members in sets if members.any()]
    assert study.selection is not None
    measured = study.selection.table["log2_fold_change"].notna().any()
    responses = (_from_table if measured else _from_list)(study.selection, genes)
    return [responses] if responses else []


def _from_table(selection: Selection, genes: pd.Index) -> list[Response]:
    """Every gene that moved in a direction counts; past the selected ones the weights fall away faster."""
    table = selection.table.reindex(genes)
    folds = table["log2_fold_change"].fillna(0).clip(-_LARGEST_FOLD, _LARGEST_FOLD).to_numpy()
    certainty = np.nan_to_num(-ndtri(table["p_value"].to_numpy().clip(1e-300, 1) / 2), nan=1)
    strength = np.abs(folds) * certainty
    responses = []
    for direction, sign in (("up", 1), ("down", -1)):
        members = (table["class"] == direction).to_numpy()
        moved = np.flatnonzero(members | ((sign * folds > 0) & (strength > 0)))
        if not len(moved):
            continue
        keys = -(strength + members * (strength.max() + 1))[moved]
        order = np.argsort(keys)
        by_rank = _by_rank(len(moved))
        by_rank *= np.minimum(1, by_rank * (members.sum() + _RANK_OFFSET))
        weights = np.zeros(len(genes))
        weights[moved[order]] = mean_over_ties(by_rank, keys[order])
        responses.append(Response(direction, members, weights))
    return responses


def _from_list(selection: Selection, genes: pd.Index) -> list[Response]:
    """A list may or may not begin with its best genes, so it is tested both ways."""
    responses = []
    for direction in ("up", "down"):
        listed = genes.get_indexer(selection.genes(direction))
        if len(listed):
            weights = np.zeros(len(genes))
            weights[listed] = _by_rank(len(listed))
            members = weights > 0
            responses += [Response(direction, members, each) for each in (weights, members.astype(float))]
    return responses


def _by_rank(genes: int) -> Floats:
    return 1 / (np.arange(1, genes + 1) + _RANK_OFFSET)
