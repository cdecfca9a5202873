from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binom, hypergeom

from motifgauge.core.alphabet import reverse_complement
from motifgauge.core.motif import Motif
from motifgauge.formats.motifs import read_library
from motifgauge.methods.motifs.alignment import similarity_matrix
from motifgauge.methods.motifs.comparison import match_motifs
from motifgauge.methods.motifs.families import group_families
from motifgauge.settings.compare_motifs import MatchRule

EVERYTHING = MatchRule(best_matches=1000, match_p=1)


@pytest.fixture(scope="module")
def fungi():
    return read_library("jaspar:fungi")


def random_words(generator, number):
    return sorted({"".join(generator.choice(list("ACGT"), generator.integers(3, 12))) for _ in range(number)})


def agreements(word, other, offset):
    return sum(letter == other[i - offset] for i, letter in enumerate(word) if 0 <= i - offset < len(other))


def test_chens_words_match_their_factors(cli):
    cli.write("words", "TGACTCA\nTGCACCC\n")
    cli.run("compare-motifs", "--motifs", "words", "--library", "jaspar:fungi", "--out", "out")
    firm = cli.table("out").query("e_value < 0.1")
    gcn4, aft1 = (firm[firm["motif"] == word] for word in ("TGACTCA", "TGCACCC"))
    assert set(gcn4["match_name"]) == {"ARG81", "GCN4"}
    assert gcn4.nlargest(1, "similarity")["match_name"].item() == "GCN4"
    assert aft1[["match_name", "strand", "offset", "overlap"]].to_numpy().tolist() == [["AFT1", "+", -3, 7]]


def test_words_have_binomial_p_values_and_the_best_offset():
    words = random_words(np.random.default_rng(1), 15)
    matches = match_motifs([Motif.from_consensus(word) for word in words], None, EVERYTHING)
    assert len(matches) == len(words) * (len(words) - 1)
    for row in matches.itertuples():
        word, strands = row.motif, {"+": row.match, "-": reverse_complement(row.match)}
        offsets = range(1 - len(row.match), len(word))
        best = max(agreements(word, other, offset) for other in strands.values() for offset in offsets)
        overlaps = [min(len(word), offset + len(row.match)) - max(0, offset) for offset in offsets]
        assert agreements(word, strands[row.strand], row.offset) == best
        assert row.match_consensus == strands[row.strand]
        assert row.p_value == pytest.approx(min(1, 2 * binom.sf(best - 1, overlaps, 0.25).sum()))


def test_soft_motifs_have_the_p_values_that_enumeration_gives():
    """Twenty queries of one width fill more than a batch; targets are narrower, as wide, and wider."""
    generator = np.random.default_rng(1)
    kinds = np.array([[0.7, 0.1, 0.1, 0.1], [0.1, 0.1, 0.1, 0.7], [0.4, 0.1, 0.1, 0.4]])
    library = [Motif(str(n), kinds[generator.integers(3, size=1 + n % 9)]) for n in range(120)]
    queries = [Motif(str(n), generator.multinomial(10, [0.4, 0.1, 0.1, 0.4], 6) / 10) for n in range(20)]
    pool = np.concatenate([m.probabilities for t in library for m in (t, t.reverse_complement())])
    shares = np.array([(pool == kind).all(axis=1).mean() for kind in kinds])
    draws = np.array(list(product(range(3), repeat=6)))
    weights = shares[draws].prod(axis=1)

    def distances(left, right):
        return np.rint(np.linalg.norm(left - right, axis=-1) * 40 / 2**0.5)

    matches = match_motifs(queries, library, MatchRule(best_matches=10, match_p=1))
    assert matches["p_value"].max() < 1
    for row in matches.itertuples():
        query, target = queries[int(row.motif)].probabilities, library[int(row.match)]
        medians = np.quantile(distances(query[:, None], pool), 0.5, axis=1, method="inverted_cdf")
        oriented = (target if row.strand == "+" else target.reverse_complement()).probabilities
        found = sum(
            distances(query[i], oriented[i - row.offset]) if 0 <= i - row.offset < target.width else median
            for i, median in enumerate(medians)
        )
        drawn, expected = distances(query, kinds[draws]), 0
        for offset in range(1 - target.width, 6):
            covered = [0 <= i - offset < target.width for i in range(6)]
            expected += 2 * weights[np.where(covered, drawn, medians).sum(axis=1) <= found].sum()
        assert row.p_value == pytest.approx(expected)


def test_p_values_are_calibrated_on_shuffled_columns(fungi):
    generator = np.random.default_rng(1)
    columns = np.concatenate([motif.probabilities for motif in read_library("jaspar:vertebrates")])
    shuffled = np.array_split(generator.permutation(columns), 1000)
    library = [Motif(str(number), matrix) for number, matrix in enumerate(shuffled)]
    matches = match_motifs(fungi[:50], library, MatchRule(best_matches=1000, match_p=0.01))
    assert 0.006 < len(matches) / 50_000 < 0.011


def test_strand_order_and_threads_change_no_p_value(fungi):
    def p_values(motifs, library, threads=1):
        return match_motifs(motifs, library, MatchRule(), threads)[["motif", "match", "p_value"]]

    expected = p_values(fungi[:20], fungi)
    flipped = [motif.reverse_complement() for motif in fungi]
    pd.testing.assert_frame_equal(p_values(fungi[:20], flipped[::-1], threads=3), expected)
    pd.testing.assert_frame_equal(p_values(flipped[:20], fungi), expected)


def test_similarity_is_the_best_correlation_of_padded_matrices(fungi):
    def padded(motif, before):
        return np.pad(
            motif.probabilities, ((before, 70 - before - motif.width), (0, 0)), constant_values=0.25
        )

    motifs = fungi[:5]
    for motif, row in zip(motifs, similarity_matrix(motifs), strict=True):
        for other, found in zip(motifs, row, strict=True):
            placings = [
                padded(m, at).ravel() for m in (other, other.reverse_complement()) for at in range(50)
            ]
            assert found == pytest.approx(np.corrcoef(padded(motif, 25).ravel(), placings)[0, 1:].max())


def test_families_hold_relatives_and_ignore_order_and_strand(fungi):
    def families(motifs):
        leaders = group_families(motifs)
        return {frozenset(m.name for m in motifs if leaders[m.id] == id) for id in set(leaders.values())}

    found = families(fungi)
    assert {"GAT1", "GLN3", "GZF3", "DAL80"} in found
    assert {"FKH1", "FKH2", "HCM1", "NCU00019"} in found
    assert families([motif.reverse_complement() for motif in fungi[::-1]]) == found


def test_a_family_is_led_by_its_first_member(fungi):
    twin = replace(fungi[0].reverse_complement(), id="twin")
    assert list(group_families([twin, fungi[1], fungi[0]]).values()) == ["twin", fungi[1].id, "twin"]


def test_family_members_are_placed_on_the_typical_one(cli):
    cli.write("words", "a$\tTGCACCCA\n<b>\tGGGTGCAA\nc\tGCACCCAT\nlone\tACGCGT\n")
    plots = ["--out-plot", "matches.png", "--out-family-plot", "families.svg"]
    cli.run("compare-motifs", "--motifs", "words", "--out", "out", "--out-families", "families", *plots)
    assert cli.table("families")[["family", "motif", "strand", "offset"]].to_numpy().tolist() == [
        ["a$", "a$", "+", 0],
        ["a$", "<b>", "-", -1],
        ["a$", "c", "+", 1],
        ["lone", "lone", "+", 0],
    ]
    assert "&lt;b&gt;" in (cli.folder / "families.svg").read_text()
    assert (cli.folder / "matches.png").read_bytes().startswith(b"\x89PNG")


def test_shared_genes_are_those_that_carry_both_words(cli):
    sites = ["ACGCGT" * (gene < 12) + "AAAA" + "CGCGAAA" * (8 <= gene < 18) for gene in range(40)]
    cli.write("promoters", "".join(f">G{gene}\nTTTTTTTT{site}\n" for gene, site in enumerate(sites)))
    cli.write("sets", "set\tgene\n" + "".join(f"late\tG{gene}\n" for gene in range(10, 20)))
    cli.write("words", "ACGCGT\nCGCGAAA\n")
    inputs = ["--motifs", "words", "--promoters", "promoters", "--gene-sets", "sets"]
    cli.run(
        "compare-motifs", *inputs, "--match-p", 1, "--top-genes", 10, "--out", "out", "--out-sets", "by_set"
    )
    overall, within = cli.table("out").iloc[0], cli.table("by_set").iloc[0]
    counts = ["genes", "match_genes", "shared_genes"]
    assert overall[counts].tolist() == [12, 10, 4]
    assert 10 ** overall["shared_log10_p"] == pytest.approx(hypergeom.sf(3, 40, 12, 10), rel=1e-4)
    assert within[["set", *counts]].tolist() == ["late", 2, 8, 2]


def test_no_motifs_give_header_only_tables(cli, test_data):
    cli.write("none", "MEME version 4\n")
    inputs = ["--motifs", "none", "--library", "jaspar:fungi", "--promoters", test_data / "promoters.fa"]
    outputs = ["--out", "out", "--out-families", "families", "--out-plot", "plot", "--out-sets", "sets"]
    assert "0 of 0" in cli.run("compare-motifs", *inputs, "--gene-sets", test_data / "clusters.tsv", *outputs)
    assert all(cli.table(name).empty for name in ("out", "families", "sets"))


def test_sets_need_promoters(cli):
    outputs = ["--out", "out", "--out-sets", "sets"]
    assert "--promoters" in cli.refuse("compare-motifs", "--motifs", "jaspar:fungi", *outputs)
