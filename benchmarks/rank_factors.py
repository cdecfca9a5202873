"""How often rank-factors finds the known motif, what each part adds, its false alarms and its speed."""

import argparse
import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from discovery_nulls import LEVELS, lists, shuffled_studies
from measure import DATA, MOTIFGAUGE, WORK, homer2, measure, print_table
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.formats.motifs import read_library, write_motifs
from motifgauge.formats.promoters import write_promoters
from motifgauge.formats.selection import write_selection
from motifgauge.methods.factors import rank_factors
from motifgauge.methods.factors.families import pick_families
from motifgauge.methods.factors.library import (
    ScoredLibrary,
    confounders_as_scanned,
    score_library,
    site_weights,
)
from motifgauge.methods.factors.responses import Response, responses_to_explain
from motifgauge.methods.scanning.scanner import best_scores, total_affinity
from motifgauge.settings.rank_factors import RankingRule
from null_sets import ORGANISMS, nulls
from recovery import SCORE_HEADER, Case, cases, ranks, scores, yeast_promoters

RULE = RankingRule()
NO_PARTS = "None of the parts"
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
    yield from ((label, responses, library) for label, library in libraries.items() if label != NO_PARTS)
    selected = {
        each.set: each._replace(weights=each.members * 1.0) for each in responses if each.members.any()
    }
    yield "Selected genes alike, not weighted by rank", list(selected.values()), libraries["All parts"]
    yield NO_PARTS, list(selected.values()), libraries[NO_PARTS]


@cache
def yeast_scores() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    promoters = yeast_promoters()
    weights = site_weights(promoters, RULE.site_distance)
    weighted, even = total_affinity(FUNGI, promoters, weights=weights), total_affinity(FUNGI, promoters)
    return weighted.to_numpy(), even.to_numpy(), best_scores(FUNGI, promoters).to_numpy()


@lru_cache(maxsize=1)
def library_variants(genes: tuple[str, ...]) -> dict[str, ScoredLibrary]:
    weighted, even, best = (matrix[yeast_promoters().indices(genes)] for matrix in yeast_scores())
    promoters = yeast_promoters().subset(genes)
    confounders = confounders_as_scanned(promoters, site_weights(promoters, RULE.site_distance))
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
        NO_PARTS: replace(plain, shared=unshared, similarity=apart, correlation=apart),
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
            kinds["shuffled whole tables"] = (
                study.selection for study in shuffled_studies(promoters, count, rng)
            )
        for name, selections in kinds.items():
            lowest = lowest_q_values(selections, promoters, library)
            yield [name, len(lowest), *(f"{(lowest <= level).mean():.1%}" for level in LEVELS)]


def shuffled_clusterings(promoters: Promoters, library: ScoredLibrary, count: int) -> np.ndarray:
    """The lowest q-value of 30 random clusters of 90 genes, `count` times."""
    rng, lowest = np.random.default_rng(count), []
    for _ in range(count):
        labels = rng.permutation(len(promoters)) // 90
        sets = [[Response("", labels == n, (labels == n) * 1.0)] for n in range(30)]
        lowest.append(min(pick_families(each, library, RULE, len(sets))[0].log10_q for each in sets))
    return 10 ** np.array(lowest)


def lowest_q_values(
    selections: Iterable[Selection], promoters: Promoters, library: ScoredLibrary
) -> np.ndarray:
    rankings = (responses_to_explain(Study(promoters, selection, None))[0] for selection in selections)
    return 10 ** np.array([pick_families(responses, library, RULE)[0].log10_q for responses in rankings])


def planted_in_fly(sets: int = 100, genes: int = 60, carriers: int = 30) -> Iterator[list[object]]:
    """Each set has sites of another insect motif of at least 12 bits, one in each of its carriers."""
    fly, rng = ORGANISMS[1], np.random.default_rng(0)
    real, motifs = fly.promoters(), read_library(fly.library)
    chosen = rng.choice([motif for motif in motifs if motif.information.sum() >= 12], sets)
    rows = rng.choice(np.flatnonzero(real.lengths == fly.length), (sets, genes), replace=False)
    gene_sets = GeneSets({str(number): real.genes[members] for number, members in enumerate(rows)})
    for reach in (500, fly.length):
        bases = real.bases.copy()
        for motif, members in zip(chosen, rows, strict=True):
            for end in real.offsets[members[:carriers] + 1] - rng.integers(1, reach - motif.width, carriers):
                bases[end - motif.width : end] = rng.multinomial(1, motif.probabilities).argmax(axis=1)
        for distance in (RULE.site_distance, 0):
            study = Study(replace(real, bases=bases), None, gene_sets)
            ranking = rank_factors(study, motifs, replace(RULE, site_distance=distance))
            firsts = ranking.members[ranking.members["rank"] == 1]
            right = firsts[firsts["motif"] == [chosen[int(number)].id for number in firsts["set"]]]
            yield [reach, distance, sets, right["set"].nunique()]


def speed() -> Iterator[list[object]]:
    """HOMER tests one threshold, on the up and the down genes against the 2,000 background genes alone."""
    yap1 = next(case for case in cases() if case.name == "lewis_yap1_mock").selection()
    write_selection(yap1, WORK / "yap1.tsv")
    study = Study.assemble(yeast_promoters(), yap1)
    for name in ("up", "down", "background"):
        write_promoters(study.promoters.subset(study.selection.genes(name)), WORK / f"{name}.fa")
    for library in ("jaspar:fungi", "jaspar:vertebrates"):
        write_motifs(read_library(library), WORK / "known.homer", "homer")
        peer = [homer2(), "known", "-b", "background.fa", "-m", "known.homer", "-o", "homer.txt"]
        seconds = sum(measure([*peer, "-i", f"{name}.fa"]).cpu_seconds for name in ("up", "down"))
        inputs = "--promoters", DATA / "yeast/upstream1000.fa.gz", "--length", 700, "--selection", "yap1.tsv"
        cost = measure(
            [*MOTIFGAUGE, "rank-factors", *inputs, "--motifs", library, "--out", "ranked.tsv"], repeats=2
        )
        yield [library, cost.cpu_seconds, round(cost.peak_megabytes), seconds, seconds / cost.cpu_seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["recovery", "parts", "nulls", "clusterings", "planted", "speed"])
    parser.add_argument("--organism", choices=[organism.name for organism in ORGANISMS], default="yeast")
    parser.add_argument("--lists", type=int, default=1000, help="of each kind, for nulls")
    arguments = parser.parse_args()
    logging.disable()
    score_header = ("Run", *SCORE_HEADER, "Known motif at q ≤ 0.05")
    match arguments.what:
        case "recovery":
            print_table(score_header, [summary("Defaults", {case: with_defaults(case) for case in cases()})])
        case "parts":
            print_table(score_header, ablation())
        case "nulls":
            header = ("Genes drawn", "Lists", *(f"Any family at q ≤ {level}" for level in LEVELS))
            print_table(header, false_alarms(arguments.organism, arguments.lists))
        case "clusterings":
            library = score_library(FUNGI, yeast_promoters(), RULE.site_distance)
            lowest = shuffled_clusterings(yeast_promoters(), library, 100)
            print_table(("Clusterings", "With any q ≤ 0.05"), [(len(lowest), (lowest <= 0.05).sum())])
        case "planted":
            print_table(("Sites within", "--site-distance", "Sets", "In the first family"), planted_in_fly())
        case "speed":
            print_table(("Library", "CPU s", "Peak MB", "homer2 known, CPU s", "Ratio"), speed())


if __name__ == "__main__":
    main()
