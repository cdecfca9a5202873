"""The scanner against a float64 loop over every window."""

import itertools

import numpy as np
import pytest

from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.sites import with_sequences
from motifgauge.errors import InputError
from motifgauge.methods.scanning import scanner as scanning
from motifgauge.methods.scanning import sites as scan_sites

BACKGROUND = np.array([0.33, 0.2, 0.18, 0.29])
WIDTHS = [*range(1, 22), 33, 64, 99, 100]


def opposite(sequence):
    return sequence.translate(str.maketrans("ACGT", "TGCA"))[::-1]


def random_dna(random, length, letters="ACGT"):
    return "".join(random.choice(list(letters), length))


def random_counts(random, width):
    return np.array(
        [random.multinomial(random.choice([5, 50_000]), random.dirichlet([0.2] * 4)) for _ in range(width)]
    )


def windows(counts, sequence):
    """Each window's start, and its scores on the two strands."""
    cells = np.log2((counts + BACKGROUND) / (counts.sum(axis=1, keepdims=True) + 1) / BACKGROUND).tolist()
    found = {}
    for start in range(len(sequence) - len(cells) + 1):
        if "N" not in (site := sequence[start : start + len(cells)].upper()):
            found[start] = [
                sum(column["ACGT".index(base)] for column, base in zip(cells, strand, strict=True))
                for strand in (site, opposite(site))
            ]
    return found


@pytest.fixture(scope="module")
def case():
    """Sharp motifs of all widths, on sequences that are empty, short, masked or broken by N."""
    random = np.random.default_rng(1)
    counts = {f"w{width}": random_counts(random, width) for width in random.permutation(WIDTHS)}
    sequences = [random_dna(random, length) for length in (0, 1, 4, 16, 17, 33, 100, 130)]
    sequences += [random_dna(random, 150, "ACGTacgt" * 4 + "N"), "N" * 120, "A" * 110]
    sequences += ["".join("ACGT"[base] for base in counts["w100"].argmax(axis=1))]
    sequences = {f"g{number}": sequence for number, sequence in enumerate(sequences)}
    expected = {(g, m): windows(counts[m], sequences[g]) for g in sequences for m in counts}
    motifs = [Motif.from_counts(name, matrix) for name, matrix in counts.items()]
    return motifs, Promoters.from_sequences(sequences), expected


def expected_matrix(case, fold):
    motifs, promoters, expected = case
    return [[fold(w) if (w := expected[gene, m.id]) else np.nan for m in motifs] for gene in promoters.genes]


def test_best_scores_at_any_width(case):
    expected = expected_matrix(case, lambda scores: np.max(list(scores.values())))
    np.testing.assert_allclose(scanning.best_scores(*case[:2], BACKGROUND), expected, atol=0.05, rtol=0)


def test_total_affinity_at_any_width(case):
    expected = expected_matrix(case, lambda scores: np.logaddexp2.reduce(list(scores.values()), axis=None))
    np.testing.assert_allclose(scanning.total_affinity(*case[:2], BACKGROUND), expected, atol=0.05, rtol=0)


def test_weights_apply_by_a_windows_first_base(case):
    motifs, promoters, _ = case
    starts = np.concatenate([np.arange(length + 1) for length in promoters.lengths])
    found = scanning.total_affinity(motifs, promoters, BACKGROUND, weights=1 / (1 + starts))
    expected = expected_matrix(
        case,
        lambda scores: np.logaddexp2.reduce([s - np.log2(1 + i) for i, two in scores.items() for s in two]),
    )
    np.testing.assert_allclose(found, expected, atol=0.05, rtol=0)


def test_best_sites_have_the_best_scores(case):
    motifs, promoters, expected = case
    sites, scores = (
        find(motifs, promoters, BACKGROUND) for find in (scanning.best_sites, scanning.best_scores)
    )
    assert len(sites) == scores.count().sum()
    for site in sites.itertuples():
        start = site.position + len(promoters.sequence(site.gene))
        assert site.score == scores.at[site.gene, site.motif]
        assert site.score == pytest.approx(
            expected[site.gene, site.motif][start][site.strand == "-"], abs=0.05
        )


def test_sites_are_all_windows_down_to_the_weakest_listed(case):
    motifs, promoters, expected = case
    sites = scanning.find_sites(motifs, promoters, BACKGROUND, p_value=0.02)
    assert sites["motif"].nunique() > 15
    assert sites["p_value"].max() < 0.02
    for motif, own in sites.groupby("motif"):
        scores = {
            (gene, start - len(promoters.sequence(gene))): max(strands)
            for gene in promoters.genes
            for start, strands in expected[gene, motif].items()
        }
        listed = list(zip(own["gene"], own["position"], strict=True))
        assert own["score"].tolist() == pytest.approx([scores[place] for place in listed], abs=0.05)
        assert {place for place, score in scores.items() if score > own["score"].min() + 0.05} <= set(listed)


def test_scores_noted_while_finding_sites_are_the_same(case):
    scan = scanning.site_blocks(*case[:2], BACKGROUND, p_value=0.02)
    assert sum(map(len, scan))
    assert scan.best_scores().equals(scanning.best_scores(*case[:2], BACKGROUND))


@pytest.mark.parametrize("seed", range(3))
def test_p_values_are_the_chances_of_all_words_as_good(seed):
    counts = random_counts(np.random.default_rng(seed), 6)
    words = list(map("".join, itertools.product("ACGT", repeat=6)))
    scores = np.array([windows(counts, word)[0][0] for word in words])
    chances = np.array([np.prod([BACKGROUND["ACGT".index(base)] for base in word]) for word in words])
    promoters = Promoters.from_sequences({word: word for word in words})
    sites = scanning.find_sites([Motif.from_counts("m", counts)], promoters, BACKGROUND, p_value=0.03)
    for score, p in sites[["score", "p_value"]].drop_duplicates().to_numpy():
        assert chances[scores > score + 0.006].sum() < p <= chances[scores > score - 0.006].sum() * (1 + 1e-9)
    passing = [
        word
        for word, score in zip(words, scores, strict=True)
        if chances[scores > score - 0.006].sum() < 0.03
    ]
    assert passing
    assert set(passing) <= set(sites["gene"])


def test_a_site_ties_exactly_wherever_and_however_it_lies(case):
    motifs, random = case[0], np.random.default_rng(2)
    for motif in motifs:
        site = random_dna(random, motif.width)
        copies = {"a": site, "b": opposite(site), "c": f"N{site}NN", "d": f"NNN{opposite(site)}"}
        scores = scanning.best_scores([motif], Promoters.from_sequences(copies), BACKGROUND)
        assert scores[motif.id].nunique(dropna=False) == 1


def test_reversing_the_motifs_changes_no_score(case):
    motifs, promoters, _ = case
    reversed_motifs = [motif.reverse_complement() for motif in motifs]
    assert scanning.best_scores(reversed_motifs, promoters).equals(scanning.best_scores(motifs, promoters))


@pytest.mark.parametrize("find", ["best_scores", "total_affinity", "best_sites", "find_sites"])
def test_threads_and_batches_change_nothing(case, find, monkeypatch):
    random, motifs = np.random.default_rng(3), case[0]
    promoters = Promoters.from_sequences({f"g{n}": random_dna(random, n % 120) for n in range(2100)})
    expected = getattr(scanning, find)(motifs, promoters)
    monkeypatch.setattr(scan_sites, "_SITES_AT_ONCE", 100)
    assert getattr(scanning, find)(motifs, promoters, threads=3).equals(expected)


def test_of_equal_sites_the_best_is_the_nearest_to_the_start():
    promoters = Promoters.from_sequences({"g": "TGACTCATTTTGAGTCACCC"})
    sites = with_sequences(scanning.best_sites([Motif.from_consensus("TGACTCA")], promoters), promoters)
    assert sites[["position", "strand", "sequence"]].to_numpy().tolist() == [[-10, "-", "TGACTCA"]]


def test_background_counts_both_strands():
    promoters = Promoters.from_sequences({"a": "AAAAAAN", "b": "gg"})
    assert scanning.count_background(promoters) == pytest.approx(np.array([7, 3, 3, 7]) / 20)


@pytest.mark.parametrize("find", ["best_scores", "total_affinity", "best_sites", "find_sites"])
def test_nothing_to_scan_is_an_empty_table(case, find):
    assert getattr(scanning, find)([], case[1]).empty
    assert getattr(scanning, find)(case[0], Promoters.from_sequences({})).empty


@pytest.mark.parametrize("background", [[0.5, 0, 0, 0.5], [0.4], [np.nan] * 4])
def test_a_background_needs_a_share_of_each_base(case, background):
    with pytest.raises(InputError, match="a share above 0"):
        scanning.best_scores(*case[:2], background)
