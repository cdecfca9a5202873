import numpy as np
import pytest

from motifgauge.core.alphabet import decode, reverse_complement
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.methods.significance.shared_promoters import SharedPromoters


def dna(length, seed):
    return decode(np.random.default_rng(seed).integers(4, size=length, dtype=np.uint8))


def shared_among(*sequences, loci=None):
    named = {f"G{number}": sequence for number, sequence in enumerate(sequences)}
    return SharedPromoters.of(Promoters.from_sequences(named, loci=loci))


def pairs(shared):
    return list(zip(shared.first.tolist(), shared.second.tolist(), strict=True))


@pytest.mark.parametrize("other_strand", [False, True])
def test_a_common_stretch_is_found_on_either_strand(other_strand):
    stretch = dna(300, 0)
    copy = reverse_complement(stretch) if other_strand else stretch
    shared = shared_among(dna(400, 1) + stretch, dna(700, 2), dna(400, 3) + copy)
    assert pairs(shared) == [(0, 2)]
    assert shared.longest() == pytest.approx([300, 0, 300], abs=100)


def test_loci_give_the_exact_overlap_however_short():
    loci = {"G0": Locus("I", 0, 100, "+"), "G1": Locus("I", 93, 193, "-"), "G2": Locus("II", 0, 100, "+")}
    shared = shared_among(dna(100, 0), dna(100, 1), dna(100, 2), loci=loci)
    assert (pairs(shared), shared.bases.tolist()) == ([(0, 1)], [7])


@pytest.mark.parametrize("repeat", ["A" * 200, "AT" * 100, "CA" * 100, "N" * 200])
def test_simple_repeats_and_gaps_link_nothing(repeat):
    assert not pairs(shared_among(dna(300, 0) + repeat, dna(300, 1) + repeat))


@pytest.mark.parametrize("sequences", [(), ("",), ("ACGT", "ACGT")])
def test_next_to_no_sequence(sequences):
    assert shared_among(*sequences).groups().tolist() == list(range(len(sequences)))


def test_a_chain_of_neighbours_does_not_become_one_group():
    chromosome = dna(3000, 0)
    shared = shared_among(*(chromosome[start : start + 700] for start in range(0, 2400, 400)))
    assert shared.groups().tolist() == [0, 0, 2, 2, 4, 4]
    members = np.array([False, True, True, False, True, True])
    assert np.flatnonzero(shared.independent(members)).tolist() == [1, 4]


def test_many_copies_give_a_linear_number_of_pairs():
    shared = shared_among(*[dna(200, 0)] * 1000)
    assert len(shared.first) < 25_000
    assert shared.independent(np.ones(1000, bool)).sum() <= 40


def test_sequence_alone_finds_the_overlaps_of_real_loci(yeast_promoters):
    promoters = yeast_promoters.upstream(700)
    chromosomes, starts, ends, _ = map(np.array, zip(*map(promoters.loci.get, promoters.genes), strict=True))
    expected = set()
    for rows in (np.flatnonzero(chromosomes == name) for name in set(chromosomes)):
        overlaps = np.minimum.outer(ends[rows], ends[rows]) - np.maximum.outer(starts[rows], starts[rows])
        expected |= set(map(tuple, rows[np.argwhere(np.triu(overlaps, 1) >= 100)].tolist()))
    found = set(pairs(shared_among(*map(promoters.sequence, promoters.genes))))
    assert len(expected) > 1500
    assert len(expected & found) > 0.99 * len(expected)
