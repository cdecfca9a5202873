"""How often rank-factors finds the known motif, what each part of it adds, and its false alarms."""

import argparse
import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from discovery_nulls import LEVELS, lists, shuffled_tables
from measure import print_table
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.formats.motifs import read_library
from motifgauge.methods.factors import rank_factors
from motifgauge.methods.factors.families import pick_families
from motifgauge.methods.factors.library import ScoredLibrary, score_library, site_weights
from motifgauge.methods.factors.responses import Response, responses_to_explain
from motifgauge.methods.matching import Confounders
from motifgauge.methods.scanning import best_scores, total_affinity
from motifgauge.settings.rank_factors import RankingRule
from null_sets import ORGANISMS, nulls
from recovery import SCORE_HEADER, Case, cases, ranks, scores, yeast_promoters

RULE = RankingRule()
FUNGI = sorted(read_library("jaspar:fungi"), key=lambda motif: motif.id)

Ranking = list[tuple[Motif, float]]


def summary(label: str, rankings: dict[Case, Ranking]) -> list[object]:
    motifs = {case.name: [motif for motif, _ in ranking] for case, ranking in rankings.items()}
    significant = sum(
        any(q_value <= 0.05 and case.is_known(motif) for motif, q_value in ranking)
        for case, ranking in rankings.items()
    )
    return [label, *scores(ranks(motifs, "rank_factors")), significant]


def with_defaults(case: Case) -> Ranking:
    ranking = rank_factors(Study.assemble(yeast_promoters(), case.selection()), FUNGI)
    return list(zip(ranking.motifs, ranking.families["q_value"], strict=True))


def variants(study: Study) -> Iterator[tuple[str, list[Response], ScoredLibrary]]:
    """The method, then without one part at a time."""
    (responses,) = responses_to_explain(study)
    libraries = library_variants(tuple(study.promoters.genes))
    yield from ((label, responses, library) for label, library in libraries.items())
    selected = {
        each.set: each._replace(weights=each.members * 1.0) for each in responses if each.members.any()
    }
    yield "Selected genes alike, not weighted by rank", list(selected.values()), libraries["All parts"]
    yield "None of the parts", list(selected.values()), libraries["None of the parts"]


@cache
def yeast_scores() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    promoters = yeast_promoters()
    weights = site_weights(promoters, RULE.site_distance)
    weighted, even = total_affinity(FUNGI, promoters, weights=weights), total_affinity(FUNGI, promoters)
    return weighted.to_numpy(), even.to_numpy(), best_scores(FUNGI, promoters).to_numpy()


@lru_cache(maxsize=1)
def library_variants(genes: tuple[str, ...]) -> dict[str, ScoredLibrary]:
    weighted, even, best = (matrix[yeast_promoters().indices(genes)] for matrix in yeast_scores())
    confounders = Confounders.of(yeast_promoters().subset(genes))
    alike = replace(confounders.composition, gc=np.zeros(len(genes)))
    uncorrected = replace(confounders, composition=alike, covariates=confounders.covariates[:1])
    whole, apart = ScoredLibrary.of(FUNGI, weighted, confounders), np.eye(len(FUNGI))
    unshared = whole.shared.within(np.zeros(len(genes), bool))
    plain = ScoredLibrary.of(FUNGI, best, uncorrected)
    return {
        "All parts": whole,
        "Sites count alike everywhere": ScoredLibrary.of(FUNGI, even, confounders),
        "The same, and only the best site": ScoredLibrary.of(FUNGI, best, confounders),
        "No correction for composition": ScoredLibrary.of(FUNGI, weighted, uncorrected),
        "No allowance for shared promoters": replace(whole, shared=unshared),
        "No families": replace(whole, similarity=apart),
        "Stronger families not taken out": replace(whole, correlation=apart),
        "None of the parts": replace(plain, shared=unshared, similarity=apart, correlation=apart),
    }


def ablation() -> Iterator[list[object]]:
    rankings: dict[str, dict[Case, Ranking]] = {}
    # Without families, variants of one motif would fill a list of ten.
    rule = replace(RULE, best_families=40)
    for case in cases():
        for label, responses, library in variants(Study.assemble(yeast_promoters(), case.selection())):
            families = pick_families(responses, library, rule)
            rankings.setdefault(label, {})[case] = [(FUNGI[f.centre], 10**f.log10_q) for f in families]
    return (summary(label, by_case) for label, by_case in rankings.items())


def false_alarms(organism_name: str, count: int) -> Iterator[list[object]]:
    organism = next(organism for organism in ORGANISMS if organism.name == organism_name)
    motifs, rng = read_library(organism.library), np.random.default_rng(count)
    for promoters, draws in nulls(organism, rng):
        library = score_library(motifs, promoters, RULE.site_distance)
        kinds = {name: lists(promoters, draw, count, rng) for name, draw in draws.items()}
        if "random" in draws:
            kinds["shuffled whole tables"] = shuffled_tables(promoters, count, rng)
        for name, selections in kinds.items():
            lowest = lowest_q_values(selections, promoters, library)
            yield [name, len(lowest), *(f"{(lowest <= level).mean():.1%}" for level in LEVELS)]


def lowest_q_values(
    selections: Iterable[Selection], promoters: Promoters, library: ScoredLibrary
) -> np.ndarray:
    rankings = (responses_to_explain(Study(promoters, selection, None))[0] for selection in selections)
    return 10 ** np.array([pick_families(responses, library, RULE)[0].log10_q for responses in rankings])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", action="store_true", help="leave out one part at a time")
    parser.add_argument("--nulls", choices=[organism.name for organism in ORGANISMS])
    parser.add_argument("--lists", type=int, default=1000, help="of each kind, for --nulls")
    arguments = parser.parse_args()
    logging.disable()
    if arguments.nulls:
        header = ("Genes drawn", "Lists", *(f"Any family at q ≤ {level}" for level in LEVELS))
        print_table(header, false_alarms(arguments.nulls, arguments.lists))
        return
    rows = ablation() if arguments.parts else [summary("Defaults", {c: with_defaults(c) for c in cases()})]
    print_table(("Run", *SCORE_HEADER, "Known motif at q ≤ 0.05"), rows)


if __name__ == "__main__":
    main()
