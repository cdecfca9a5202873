"""The counting and the statistics under discover-motifs, against plain loops."""

import itertools
import math

import numpy as np
import pandas as pd
import pytest

from motifgauge.core.alphabet import IUPAC, LETTERS, decode, reverse_complement
from motifgauge.core.promoters import Promoters
from motifgauge.methods.discovery import patterns
from motifgauge.methods.discovery.duplicates import seen_before
from motifgauge.methods.discovery.evidence import Evidence
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.positions import ZONE, Profiles
from motifgauge.methods.discovery.responses import Response
from motifgauge.methods.discovery.seeds import SEED_PROFILES, count_seeds, spell_seed
from motifgauge.methods.discovery.universe import Universe

PATTERNS = ["ACGTA", "ACGCGT", "AAAAA", "RYNNSWK", "CGGNNNNNNNNNNNCCG", "WWWWW"]


def random_dna(rng, length, unknown=0.0):
    return decode(rng.choice(5, length, p=[(1 - unknown) / 4] * 4 + [unknown]).astype(np.uint8))


@pytest.fixture(scope="module")
def ragged():
    """Of many lengths, with unknown bases, and with start sites inside some."""
    rng = np.random.default_rng(0)
    sequences = {f"g{i}": random_dna(rng, rng.integers(300, 700), 0.01) for i in range(40)}
    edges = {"empty": "", "site": "ACGTA", "run": "A" * 23, "left": "TTCGGAAAA", "right": "AAAAAACCGTT"}
    return Promoters.from_sequences(edges | sequences | {"last": "CCTACGT"}, downstream={"g1": 90, "g2": 250})


def windows(promoters, width):
    """Each window's promoter, index in it, strand and letters."""
    for row, gene in enumerate(promoters.genes):
        sequence = promoters.sequence(gene)
        for start in range(len(sequence) - width + 1):
            yield row, start, 0, sequence[start : start + width]
            yield row, start, 1, reverse_complement(sequence[start : start + width])


def mismatches(pattern, window):
    return [
        i
        for i, (symbol, base) in enumerate(zip(pattern, window, strict=True))
        if symbol != "N" and base not in IUPAC[symbol]
    ]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_matches_are_those_of_a_plain_loop(ragged, pattern):
    faults = {
        2 * (ragged.offsets[row] + start) + strand: len(mismatches(pattern, window))
        for row, start, strand, window in windows(ragged, len(pattern))
    }
    index = PatternIndex(ragged)
    assert index.matches(pattern).tolist() == [code for code, count in faults.items() if count == 0]
    assert index.matches(pattern, near=True).tolist() == [
        code for code, count in faults.items() if count <= 1
    ]


def test_no_match_is_lost_when_there_are_very_many():
    index = PatternIndex(Promoters.from_sequences({"g": "A" * 50_000}))
    assert len(index.matches("WWWWW")) == 2 * (50_000 - 4)
    assert len(index.sites("WWWWW")) == 10_000


@pytest.mark.parametrize("pattern", ["ACGCGT", "AAAAA"])
def test_sites_and_pairs_are_weighted_by_position_and_do_not_overlap(ragged, pattern):
    weights, found, free_from = Profiles.of(ragged).weights, [[] for _ in ragged.genes], {}
    for row, start, _, window in windows(ragged, len(pattern)):
        if window == pattern and start >= free_from.get(row, 0):
            free_from[row] = start + len(pattern)
            found[row].append(weights[abs(start + len(pattern) // 2 - ragged.anchors[row]) // ZONE, 2])
    singles, pairs = PatternIndex(ragged).site_sums(pattern, weights)
    assert singles[:, 2] == pytest.approx([sum(sites) for sites in found], rel=1e-5)
    expected = [sum(a * b for a, b in itertools.permutations(sites, 2)) for sites in found]
    assert pairs[:, 2] == pytest.approx(expected, rel=1e-5)


def test_column_counts_are_the_matches_of_each_changed_pattern():
    rng = np.random.default_rng(1)
    padded = {f"g{i}": "N" * 8 + random_dna(rng, 3000, 0.01) + "N" * 8 for i in range(3)}
    index = PatternIndex(Promoters.from_sequences(padded))
    counts = index.column_counts("ACNRT", np.ones(200, np.float32))
    frame = patterns.framed("ACNRT")
    for column, (base, letter) in itertools.product(range(len(frame)), enumerate(LETTERS)):
        changed = (frame[:column] + letter + frame[column + 1 :]).strip("N")
        by_gene = np.bincount(index.rows(index.matches(changed)), minlength=3)
        assert counts[:, column, base].tolist() == by_gene.tolist()


def test_exposure_sums_the_weights_of_known_bases(ragged):
    profiles = Profiles.of(ragged)
    for row, exposure in enumerate(profiles.exposure(ragged)):
        positions = np.flatnonzero(ragged[row] < 4) - ragged.anchors[row]
        assert exposure == pytest.approx(profiles.weights[np.abs(positions) // ZONE].sum(axis=0), rel=1e-4)


def test_seeds_are_counted_on_both_strands():
    sequence = "TTCGG" + "ATCATTACTAA" + "CCGTT"
    index = PatternIndex(
        Promoters.from_sequences({"a": sequence, "b": reverse_complement(sequence), "c": sequence})
    )
    counts = count_seeds(index, np.array([1, 0.5, 0], np.float32), np.ones((4, SEED_PROFILES), np.float32))[
        :, 0
    ]
    by_seed = {spell_seed(seed): counts[seed] for seed in np.flatnonzero(counts)}
    assert by_seed["CGGNNNNNNNNNNNCCG"] == by_seed["TTACTAA"] == 1.5
    assert all(len(index.matches(seed)) for seed in by_seed)


def test_the_prior_spends_no_more_than_its_share_on_words_of_five():
    either_strand = {
        min(w, reverse_complement(w)) for w in map("".join, itertools.product("ACGTRYSWKM", repeat=5))
    }
    spent = sum(math.exp(-patterns.cost.__wrapped__(word)) for word in sorted(either_strand)[::7]) * 7
    unspaced_share = 0.3 / 9.4 * 0.85**4
    assert 0.6 * unspaced_share < spent < unspaced_share


def test_repeats_cost_less_than_other_dyads_and_runs_cost_more():
    other = patterns.cost("CGGNNNNNNTCA")
    assert patterns.cost("CGGNNNNNNCCG") < other - 2
    assert patterns.cost("CGGNNNNNNCGG") < other - 2
    assert patterns.cost("ATATATA") == pytest.approx(patterns.cost("ATCGATA") + 3)
    assert patterns.cost("TGACTCAY") == pytest.approx(patterns.cost("RTGAGTCA"))


def test_only_the_later_copy_of_a_shared_stretch_is_hidden():
    rng = np.random.default_rng(2)
    stretch, own = random_dna(rng, 200), [random_dna(rng, 200) for _ in range(2)]
    promoters = Promoters.from_sequences({"a": own[0] + stretch, "b": own[1] + reverse_complement(stretch)})
    first, second = seen_before(promoters).reshape(2, -1)
    assert not first.any()
    assert not second[:190].any()
    assert second[210:390].all()


@pytest.mark.parametrize("pattern", ["ACGTA", "AAAAA", "CCSGG"])
def test_a_random_genes_likelihood_ratio_averages_at_most_one(pattern):
    """This is what makes the Bayes factor an e-value, even where counts are far from Poisson."""
    rng = np.random.default_rng(3)
    clumped = (
        "".join(random_dna(rng, 14) + pattern.replace("S", "C") for _ in range(rng.poisson(0.3) ** 3))
        for _ in range(300)
    )
    sequences = {
        f"g{i:03}": random_dna(rng, rng.integers(30, 500)) + clump for i, clump in enumerate(clumped)
    }
    universe = Universe.of(Promoters.from_sequences(sequences))
    everyone = Response.of("all", "up", pd.Index(list(sequences)), 300, ranked=False)
    evidence = Evidence(universe, everyone)
    fit = evidence.fit(pattern, evidence.members)
    assert -0.05 < fit.excess.mean() < 1e-3
    by_hand = [
        sum(math.log(1 + share * excess) for excess in fit.excess) for share in evidence.chances[:, 0, 0]
    ]
    assert fit.log_factors[:, fit.profile, 0] == pytest.approx(by_hand, rel=1e-3)
