"""The report's opening: what was found, in plain words, or that nothing was, and why."""

from collections.abc import Iterator

import pandas as pd

from motifgauge.report.blocks import Answer
from motifgauge.report.results import Results
from motifgauge.report.wording import carriers, genes_of, listed, q_is, signed

_FEW_GENES = 15
_MOST_NAMED = 4


def answer(results: Results) -> Answer:
    sentences = [*_new_motifs(results), *_known_factors(results), *_words(results), *_assessed(results)]
    warnings = results.notes.query("kind == 'warning'")["text"].drop_duplicates().tolist()
    if sentences:
        return Answer(_headline(results), sentences, warnings)
    return Answer("No motif stands out", list(_why_nothing(results)), warnings)


def _headline(results: Results) -> str:
    if found := results.significant(results.discovered):
        if results.selection is None:
            return f"New motifs stand out in {len({row['set'] for row in found})} of the gene sets"
        known = results.known_as(found[0]["motif"])
        return f"The best candidate is {found[0]['consensus']}" + (
            f", like the known motif of {listed(known[:3]).replace(' and ', ' or ')}" if known else ""
        )
    if found := results.significant(results.ranked):
        return f"The known motif of {listed(found[0]['factors'].split(', '), 3)} explains the genes best"
    if found := results.significant(results.words):
        return f"The best word is {min(found, key=lambda row: row['q_value'])['word']}"
    sets = {row["set"] for row in results.significant(results.assessment)}
    return f"Known motifs explain {len(sets)} of the gene sets"


def _new_motifs(results: Results) -> Iterator[str]:
    found = results.significant(results.discovered)
    if not found:
        if results.discovered is not None and results.significant(results.ranked):
            yield "The search for new motifs, which must allow for far more candidates, found none."
        return
    first, *others = found
    where, q = carriers(first, results.is_list), q_is(first["q_value"])
    yield f"{first['consensus']} is in the promoters of {where} ({q})."
    if others:
        yield f"Also found: {listed([_in_brief(row, results) for row in others], _MOST_NAMED)}."
        if results.selection is not None:
            yield "One experiment cannot prove which of them the factor binds; the others may be indirect."


def _in_brief(row: pd.Series, results: Results) -> str:
    like = "".join(f"like {name}; " for name in results.known_as(row["motif"])[:1])
    genes = genes_of(row, results.is_list)
    return f"{row['consensus']} in the {genes} ({like}{q_is(row['q_value'])})"


def _known_factors(results: Results) -> Iterator[str]:
    if not (found := results.significant(results.ranked)):
        return
    best = min(found, key=lambda row: (row["rank"], row["q_value"]))
    yield (
        f"Among known factors, the family of {listed(best['factors'].split(', '), _MOST_NAMED)} best "
        f"explains the {genes_of(best, results.is_list)} ({q_is(best['q_value'])})."
    )
    if best["changed_factor"] and abs(change := best["factor_log2_fold_change"]) > 0.5:
        yield f"{best['changed_factor']} itself changed, by {signed(change, 1)} in log2."


def _words(results: Results) -> Iterator[str]:
    if found := sorted(results.significant(results.words), key=lambda row: row["q_value"]):
        words = list(dict.fromkeys(row["word"] for row in found))
        best = q_is(found[0]["q_value"])
        yield f"Words enriched beyond chance: {listed(words)} (the best at {best})."


def _assessed(results: Results) -> Iterator[str]:
    best: dict[str, str] = {}
    for row in results.significant(results.assessment):
        best.setdefault(row["set"], f"{row['name'] or row['motif']} in set {row['set']}")
    if best:
        yield f"The best known motif of each explained set: {listed(list(best.values()))}."


def _why_nothing(results: Results) -> Iterator[str]:
    changed = len(results.selection.genes("up", "down")) if results.selection else None
    if changed == 0:
        yield "No gene passed the thresholds for a change, so there was nothing to search."
        yield "Check the contrast and the columns used (below), or lower the least fold change."
        return
    tables = (results.discovered, results.ranked, results.words, results.assessment)
    q_values = [table["q_value"].min() for table in tables if table is not None and len(table)]
    yield f"Nothing reached q ≤ {results.max_q:g}" + (
        f"; the best had {q_is(min(q_values))}, which random genes often give." if q_values else "."
    )
    if changed is not None and changed < _FEW_GENES:
        yield f"With only {changed} genes, a motif must be long and in nearly all of them to stand out."
    yield (
        "The factor may be inactive in this condition, most changes may be indirect, or its sites may lie "
        "outside the searched promoters."
    )
