"""Motifs across experiments, like Chen's Table 2. One in unrelated mutants is a general response."""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError, examples
from motifgauge.methods.motifs.comparison import clear_matches, match_motifs
from motifgauge.methods.motifs.families import group_families
from motifgauge.settings.compare_motifs import MatchRule
from motifgauge.settings.summarise_experiments import RecurrenceRule

log = logging.getLogger(__name__)

_FINDING_COLUMNS = ["experiment", "rank", "consensus", "direction", "q_value", "family", "general_response"]


class Recurrence(NamedTuple):
    families: pd.DataFrame
    findings: pd.DataFrame


def summarise_experiments(
    experiments: Mapping[str, pd.DataFrame],
    rule: RecurrenceRule = RecurrenceRule(),
    groups: Mapping[str, str] | None = None,
    library: Sequence[Motif] = (),
) -> Recurrence:
    """Each experiment's table has `consensus`, `direction` and `q_value`, the likeliest direct motif first.

    Experiments are related if `groups` says so or, without it, if their first motifs are of one family.
    """
    if groups is not None and (lacking := [name for name in experiments if name not in groups]):
        raise InputError(f"The groups lack the experiments {examples(lacking)}; give each a group.")
    found = pd.concat(
        [table.assign(experiment=name) for name, table in experiments.items()], ignore_index=True
    )
    found = found[found["q_value"] <= rule.max_q].drop_duplicates(["experiment", "consensus"])
    found["rank"] = found.groupby("experiment").cumcount() + 1
    strongest_first = found.sort_values(["q_value", "consensus"])["consensus"].unique()
    motifs = [Motif.from_consensus(consensus) for consensus in strongest_first]
    found["family"] = found["consensus"].map(group_families(motifs))
    found["group"] = found["experiment"].map(groups or found.groupby("experiment")["family"].first())
    families = _families(found, rule)
    heads = [motif for motif in motifs if motif.id in families.index]
    known = clear_matches(match_motifs(heads, library, MatchRule()))
    families.insert(0, "resembles", [", ".join(known.get(family, ())) for family in families.index])
    found["general_response"] = found["family"].isin(families.index[families["general_response"]])
    _report(
        families, [name for name in experiments if name not in set(found["experiment"])], len(experiments)
    )
    return Recurrence(families.reset_index(), found[_FINDING_COLUMNS].reset_index(drop=True))


def _families(found: pd.DataFrame, rule: RecurrenceRule) -> pd.DataFrame:
    once = found.drop_duplicates(["family", "experiment"])
    families = once.groupby("family").agg(
        experiments=("experiment", "size"),
        unrelated=("group", "nunique"),
        first_in=("rank", lambda ranks: (ranks == 1).sum()),
        best_q_value=("q_value", "min"),
        found_in=("experiment", ", ".join),
    )
    families.insert(0, "general_response", families["unrelated"] >= rule.min_unrelated)
    return families.sort_values(["unrelated", "experiments", "best_q_value"], ascending=[False, False, True])


def _report(families: pd.DataFrame, silent: list[str], experiments: int) -> None:
    general = families.index[families["general_response"]]
    log.info(f"{experiments} experiments gave {len(families)} families of motifs.")
    log.info(f"General responses: {examples(general, 10) or 'none'}.")
    if silent:
        log.info(f"No motif passed --max-q in {len(silent)}: {examples(silent, 30)}.")
