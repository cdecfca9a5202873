import numpy as np
import pytest

from motifgauge.core.alphabet import decode, reverse_complement
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.methods.motifs.matrix_refinement import Candidates, refine_matrix
from motifgauge.methods.scanning.scanner import find_sites

EVEN = np.full(4, 0.25)
TRUTH = 0.88 * Motif.from_consensus("RTGACTCAY").probabilities + 0.03


def planted(count):
    rng, sequences = np.random.default_rng(0), {}
    for gene in range(count):
        site = "".join(rng.choice(list("ACGT"), p=column) for column in TRUTH)
        left, right = (decode(rng.integers(4, size=40, dtype=np.uint8)) for _ in range(2))
        sequences[f"g{gene}"] = left + (reverse_complement(site) if gene % 2 else site) + right
    return Promoters.from_sequences(sequences)


def refined(seed, promoters, **options):
    sites = find_sites([seed], promoters, EVEN, p_value=0.01)
    return refine_matrix(seed, promoters, Candidates.from_sites(sites, promoters), EVEN, **options)


def test_a_word_grows_into_the_planted_matrix_and_no_further():
    motif = refined(Motif.from_consensus("TGACTCA"), planted(400), target_priors=0.9, flank=5)
    assert motif.consensus == "RTGACTCAY"
    assert motif.probabilities == pytest.approx(TRUTH, abs=0.1)


def test_without_candidates_the_seed_is_returned():
    motif = refined(Motif.from_consensus("TGACNCA"), Promoters.from_sequences({"g": "N" * 30}), flank=3)
    assert motif.consensus == "TGACNCA"


def test_flanks_do_not_reach_into_the_next_promoter():
    promoters = Promoters.from_sequences({f"g{gene}": "TGACTCAT" for gene in range(50)})
    assert refined(Motif.from_consensus("TGACTCAT"), promoters, flank=6).consensus == "TGACTCAT"
