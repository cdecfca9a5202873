"""What the motifs say of a clustering: sets that none explains, and pairs of sets that may be one."""

import logging
from itertools import combinations

import numpy as np
import pandas as pd

from motifgauge.core.gene_sets import GeneSets
from motifgauge.errors import examples
from motifgauge.methods.assessment.summary import matches_of

log = logging.getLogger(__name__)

_PAIR_COLUMNS = {
    "set": str, "other_set": str, "shared_motifs": int, "motif": str, "name": str,
    "log10_p": float, "other_log10_p": float, "shared_genes": int, "profile_correlation": float,
}  # fmt: skip


def judge_sets(summary: pd.DataFrame) -> pd.DataFrame:
    """One row a set: whether any motif explains it, how many do, and its best motif."""
    best = pd.concat([matches_of(summary), summary]).drop_duplicates("set").sort_values("set")
    counts = matches_of(summary)["set"].value_counts().reindex(best["set"], fill_value=0).to_numpy()
    verdicts = best.assign(explained=counts > 0, matching_motifs=counts)
    if unexplained := verdicts["set"][~verdicts["explained"]].tolist():
        log.info(
            f"No motif explains {len(unexplained):,} of {len(best):,} sets: {examples(unexplained, 30)}."
        )
    columns = ["set", "genes_in_set", "explained", "matching_motifs", "motif", "name", "log10_p", "q_value"]
    return verdicts[columns].reset_index(drop=True)


def pair_sets(
    summary: pd.DataFrame, gene_sets: GeneSets, means: pd.DataFrame | None, min_correlation: float
) -> pd.DataFrame:
    """One row a pair of `gene_sets` that a motif matches both of, with its best such motif; best first.

    `means` is the sets' mean profiles. Without them, every such pair may be one set.
    """
    matches = matches_of(summary)
    names = dict(zip(matches["motif"], matches["name"], strict=True))
    log10_p: dict[str, dict[str, float]] = {name: {} for name in gene_sets}
    for motif, name, value in matches.loc[
        matches["set"].isin(log10_p), ["motif", "set", "log10_p"]
    ].to_numpy():
        log10_p[name][motif] = value
    explained = [name for name in gene_sets if log10_p[name]]
    members = {name: set(gene_sets[name]) for name in explained}
    correlations = {} if means is None else means.loc[explained].T.corr().stack().to_dict()
    rows = []
    for one, other in combinations(explained, 2):
        if shared := sorted(log10_p[one].keys() & log10_p[other].keys()):
            motif = min(shared, key=lambda motif: max(log10_p[one][motif], log10_p[other][motif]))
            evidence = (len(shared), motif, names[motif], log10_p[one][motif], log10_p[other][motif])
            overlap, correlation = len(members[one] & members[other]), correlations.get((one, other), np.nan)
            rows.append((one, other, *evidence, overlap, correlation))
    pairs = pd.DataFrame(rows, columns=list(_PAIR_COLUMNS)).astype(_PAIR_COLUMNS)
    weaker = pairs[["log10_p", "other_log10_p"]].max(axis=1)
    pairs = pairs.iloc[weaker.argsort(kind="stable")].reset_index(drop=True)
    pairs["may_be_one"] = (pairs["profile_correlation"] >= min_correlation) | (means is None)
    if len(alike := pairs[pairs["may_be_one"]]):
        shared_things = "a motif" if means is None else "a motif and a profile"
        listed = examples(alike["set"] + " and " + alike["other_set"], 10)
        log.info(f"Sets that share {shared_things}, and so may be one: {listed}.")
    return pairs
