"""The whole ranking, and its three tables."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from motifgauge.core.gene_names import GeneNames
from motifgauge.core.hypergeometric import p_value
from motifgauge.core.motif import Motif
from motifgauge.core.study import Study
from motifgauge.errors import InputError
from motifgauge.methods.factors.families import Family, pick_families
from motifgauge.methods.factors.library import ScoredLibrary, score_library
from motifgauge.methods.factors.own_change import own_changes
from motifgauge.methods.factors.responses import Response, responses_to_explain
from motifgauge.methods.factors.targets import target_probabilities
from motifgauge.methods.motifs.alignment import MAX_MOTIFS
from motifgauge.settings.rank_factors import RankingRule

log = logging.getLogger(__name__)

_FAMILY_COLUMNS = {
    "rank": int, "motif": str, "name": str, "consensus": str, "q_value": float, "set": str, "direction": str,
    "factors": str, "changed_factor": str, "factor_log2_fold_change": float, "targets": int, "genes": int,
    "log10_q": float, "log10_p_alone": float, "explained_by": str,
}  # fmt: skip
_MEMBER_COLUMNS = {
    "set": str, "rank": int, "family": str, "motif": str, "consensus": str, "similarity": float,
    "log10_p_alone": float,
}  # fmt: skip
_TARGET_COLUMNS = {
    "set": str, "rank": int, "motif": str, "gene": str, "probability": float, "promoter_percentile": float,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class FactorRanking:
    """One row a family, a family's factor, or a target. `motifs` are the families' centres, each once."""

    families: pd.DataFrame
    members: pd.DataFrame
    targets: pd.DataFrame
    motifs: list[Motif]


def rank_factors(
    study: Study,
    motifs: Sequence[Motif],
    rule: RankingRule = RankingRule(),
    *,
    links: GeneNames | None = None,
    threads: int = 1,
) -> FactorRanking:
    """Ranks the library for each of the study's gene sets or, without any, for its selection.

    `links` helps to find the gene that a factor's name stands for.
    """
    if len(motifs) > MAX_MOTIFS:
        raise InputError(f"The library has {len(motifs):,} motifs; give at most {MAX_MOTIFS:,}.")
    if study.selection is not None and not study.gene_sets:  # as when go-clusters found none
        study = replace(study, gene_sets=None)
    motifs = sorted(motifs, key=lambda motif: motif.id)  # so that the file's order cannot settle a tie
    tables = _Tables(study, own_changes(motifs, study, links), rule)
    if motifs and (rankings := responses_to_explain(study)):
        library = score_library(motifs, study.promoters, rule.site_distance, threads)
        for responses in rankings:
            for rank, family in enumerate(pick_families(responses, library, rule, len(rankings)), 1):
                tables.add(rank, family, responses[family.response], library)
    ranking = tables.finished()
    _report(ranking.families, len(motifs), study, rule)
    return ranking


class _Tables:
    def __init__(self, study: Study, factors: pd.DataFrame, rule: RankingRule) -> None:
        self._study, self._factors, self._rule = study, factors, rule
        self._families: list[dict[str, object]] = []
        self._members: list[tuple[object, ...]] = []
        self._targets: list[tuple[object, ...]] = []
        self._motifs: dict[str, Motif] = {}

    def add(self, rank: int, family: Family, response: Response, library: ScoredLibrary) -> None:
        centre, q_value = library.motifs[family.centre], float(p_value(family.log10_q))
        place = (response.set, rank, centre.id)
        self._motifs.setdefault(centre.id, centre)
        for member, log10_p in zip(family.members, family.member_log10_p, strict=True):
            motif, similarity = library.motifs[member], library.similarity[family.centre, member]
            self._members.append((*place, motif.id, motif.consensus, round(similarity, 3), round(log10_p, 2)))
        targets = self._find_targets(family, response, library) if q_value <= self._rule.max_q else []
        self._targets += [(*place, *target) for target in targets]
        self._families.append(
            {
                "rank": rank,
                "motif": centre.id,
                "name": centre.name,
                "consensus": centre.consensus,
                "q_value": q_value,
                "set": response.set,
                "direction": response.set if self._study.gene_sets is None else "",
                "targets": len(targets),
                "genes": response.members.sum(),
                "log10_q": round(family.log10_q, 2),
                "log10_p_alone": round(family.member_log10_p.min(), 2),
                "explained_by": "" if family.explained_by is None else library.motifs[family.explained_by].id,
            }
        )

    def _find_targets(
        self, family: Family, response: Response, library: ScoredLibrary
    ) -> list[tuple[str, float, float]]:
        if not response.members.any():
            return []
        all_scores = library.scores[family.members[0]].astype(np.float64)
        genes, scores = self._study.promoters.genes[response.members], all_scores[response.members]
        probabilities = target_probabilities(scores, all_scores).round(3)
        percentiles = (100 * -np.expm1(-scores)).round(2)
        order = np.argsort(-scores, kind="stable")[: np.count_nonzero(probabilities > 0.5)]
        return list(zip(genes[order], probabilities[order], percentiles[order], strict=True))

    def finished(self) -> FactorRanking:
        members = _frame(self._members, _MEMBER_COLUMNS).join(self._factors, on="motif")
        members = members.reset_index(drop=True)
        families = pd.DataFrame(self._families, columns=list(_FAMILY_COLUMNS)).set_index(["set", "rank"])
        distinct = members.drop_duplicates(["set", "rank", "factor"])
        families["factors"] = distinct.groupby(["set", "rank"])["factor"].agg(", ".join)
        changed = members[members["class"].isin(["up", "down"])]
        changed = changed.sort_values("log2_fold_change", key=abs, ascending=False, kind="stable")
        changed = changed.drop_duplicates(["set", "rank"]).set_index(["set", "rank"])
        families["changed_factor"] = changed["factor"]
        families["factor_log2_fold_change"] = changed["log2_fold_change"]
        families = families.reset_index()[list(_FAMILY_COLUMNS)].astype(_FAMILY_COLUMNS)
        targets = _frame(self._targets, _TARGET_COLUMNS)
        return FactorRanking(
            families.fillna({"changed_factor": ""}), members, targets, list(self._motifs.values())
        )


def _frame(rows: list[tuple[object, ...]], columns: dict[str, type]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(columns)).astype(columns)


def _report(families: pd.DataFrame, motifs: int, study: Study, rule: RankingRule) -> None:
    if families.empty:
        log.info(f"No ranking: {'there are no genes to explain' if motifs else 'the library has no motifs'}.")
        return
    significant = families[families["q_value"] <= rule.max_q]
    best = families.loc[families["log10_q"].idxmin()]
    where = f"the {best['set']} genes" if study.gene_sets is None else f"set {best['set']}"
    log.info(
        f"Ranked {motifs:,} motifs. Families at q ≤ {rule.max_q:g}: {len(significant):,}. "
        f"The best is {best['factors']} ({best['consensus']}) in {where}, at q = {best['q_value']:.2g}."
    )
