from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import fisher_exact

from motifgauge.core.alphabet import spell
from motifgauge.core.promoters import Promoters
from motifgauge.methods.words.counts import WordCounts


def counted_by_hand(sequence, length):
    counts, ends = Counter(), {}
    for start in range(len(sequence) - length + 1):
        window = sequence[start : start + length].upper()
        word = min(window, window[::-1].translate(str.maketrans("ACGT", "TGCA")))
        if set(window) <= set("ACGT") and start >= ends.get(word, 0):
            counts[word] += 1
            ends[word] = start + length
    return counts


def counted(sequences, length):
    promoters = Promoters.from_sequences({str(n): sequence for n, sequence in enumerate(sequences)})
    rows = WordCounts.of(promoters, length).by_gene.toarray()
    return [{spell(code, length): row[code] for code in row.nonzero()[0]} for row in rows]


pieces = st.sampled_from(["A", "c", "G", "T", "N", "R", "ATATAT", "AAAAA", "ACGT"])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(pieces, max_size=20).map("".join), min_size=1, max_size=4), st.integers(4, 6))
def test_counts_agree_with_brute_force(sequences, length):
    assert counted(sequences, length) == [counted_by_hand(sequence, length) for sequence in sequences]


def test_palindromes_and_repeats_count_once():
    assert counted(["TTACGCGTTT"], 6)[0]["ACGCGT"] == 1
    assert counted(["ATATATATATAT"], 7) == [{"ATATATA": 1}]


@pytest.fixture
def search(cli, test_data):
    def run(*options):
        cli.run("enrich-words", "--promoters", test_data / "promoters.fa", "--out", "words.tsv", *options)
        return cli.table("words.tsv")

    return run


def test_p_values_are_fishers_on_the_counts_shown(search, test_data):
    words = search("--gene-sets", test_data / "gene_sets.tsv")
    assert words.query("rank == 1")["word"].tolist() == ["TTACTAA", "TGACTCA"]
    for word in words.itertuples():
        inside = [word.occurrences, word.windows - word.occurrences]
        outside = [word.background_occurrences, word.background_windows - word.background_occurrences]
        expected = fisher_exact([inside, outside], alternative="greater").pvalue
        assert word.p_value == pytest.approx(expected, rel=1e-4)
    assert set(words["background_windows"]) == {460 * 694}


def test_nogo_is_strict_unless_relaxed(search, test_data):
    strict = search("--selection", test_data / "selection.tsv")
    assert strict["rank"].max() <= 2
    assert (2 * strict["genes_with_word"] > strict["genes"]).all()
    relaxed = search("--selection", test_data / "selection.tsv", "--relaxed")
    assert set(relaxed["set"]) == {"all", "up", "down"}
    assert relaxed["rank"].max() > 2


def test_no_word_is_a_result_with_its_reason(cli, test_data):
    inputs = ["--promoters", test_data / "promoters.fa", "--gene-sets", test_data / "gene_sets.tsv"]
    assert "--word-p" in cli.run("enrich-words", *inputs, "--word-p", "1e-100", "--out", "words.tsv")
    assert cli.table("words.tsv").empty


def test_a_word_length_past_the_limit_is_refused(cli, test_data):
    inputs = ["--promoters", test_data / "promoters.fa", "--selection", test_data / "selection.tsv"]
    assert "at most 10" in cli.refuse("enrich-words", *inputs, "--word-length", "30", "--out", "words.tsv")
