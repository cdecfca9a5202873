import numpy as np
import pandas as pd
import pytest

from motifgauge.core.alphabet import reverse_complement
from motifgauge.formats.motifs import read_motifs
from motifgauge.formats.promoters import read_promoters
from motifgauge.formats.scan_results import write_scores
from motifgauge.formats.scores import read_scores
from motifgauge.methods.scanning.scanner import best_scores, find_sites, total_affinity


def jaspar(name, consensus, sites=3):
    rows = (" ".join(str(sites * (letter == base)) for letter in consensus) for base in "ACGT")
    return f">{name}\n" + "".join(f"{base} [{row}]\n" for base, row in zip("ACGT", rows, strict=True))


def scan(cli, motifs, sequences, *more):
    cli.write("motifs", motifs)
    cli.write("promoters", "".join(f">{gene}\n{sequence}\n" for gene, sequence in sequences.items()))
    said = cli.run("scan-motifs", "--motifs", "motifs", "--promoters", "promoters", "--out", "out", *more)
    return cli.table("out").set_index("gene"), said


@pytest.fixture
def simulated(test_data):
    return ["scan-motifs", "--motifs", test_data / "motifs.meme", "--promoters", test_data / "promoters.fa"]


MATCH, MISMATCH = np.log2(3.25 / 4 / 0.25), np.log2(0.25 / 4 / 0.25)


def test_case_is_ignored_and_no_window_crosses_an_n(cli):
    sequences = {"lower": "acgt", "broken": "ACNTACGT", "across": "ACNGT", "unknown": "NNNNNNNN"}
    scores, said = scan(cli, jaspar("m", "ACGT"), sequences, "--background", 0.5)
    np.testing.assert_allclose(scores["m"], [4 * MATCH, 4 * MATCH, np.nan, np.nan], atol=0.002)
    assert "2 promoters are too short, or have too many N" in said


def test_a_base_never_seen_has_a_finite_score(cli):
    scores, _ = scan(cli, jaspar("m", "ACGT"), {"g": "ACGA"}, "--background", "0.25,0.25,0.25,0.25")
    assert scores.at["g", "m"] == pytest.approx(3 * MATCH + MISMATCH, abs=0.002)


def test_the_last_window_is_scanned(cli):
    scores, _ = scan(
        cli, jaspar("m", "ACGG"), {"exact": "ACGG", "end": "TTACGG", "short": "AC"}, "--background", 0.5
    )
    np.testing.assert_allclose(scores["m"], [4 * MATCH, 4 * MATCH, np.nan], atol=0.002)


def test_a_palindrome_is_one_site(cli):
    options = ["--background", 0.5, "--site-p", 0.001, "--out-sites", "sites", "--out-bed", "bed"]
    scan(cli, jaspar("m", "ACGCGT"), {"g": "TTACGCGTTT"}, *options)
    (site,) = cli.table("sites").itertuples()
    assert (site.position, site.strand, site.sequence) == (-8, "+", "ACGCGT")
    assert site.p_value == pytest.approx(4**-6, rel=0.005)
    assert (cli.folder / "bed").read_text() == "g\t2\t8\tm|g\t102\t+\n"


def test_a_motif_too_short_for_any_site_is_named(cli):
    _, said = scan(cli, jaspar("tiny", "ACGCGT"), {"g": "TTACGCGTTT"}, "--out-sites", "sites")
    assert cli.table("sites").empty
    assert "1 motifs can have no site" in said
    assert "tiny" in said


def test_names_stay_text(cli):
    genes = ["=1+1", "007", "NA", "é" * 50]
    scan(cli, jaspar("gene", "ACGT") + jaspar("@SUM", "TTTT"), dict.fromkeys(genes, "ACGTT"))
    assert (cli.folder / "out").read_text().startswith("gene\tgene\t'@SUM\n'=1+1\t")
    assert read_scores(cli.folder / "out").scores.index.tolist() == genes


@pytest.mark.parametrize("background", ["0", "0.3,0.3", "0.5,0.5,0,0", "0.4,0.4,0.4,0.4", "nan"])
def test_a_background_must_be_shares(cli, simulated, background):
    assert "--background" in cli.refuse(*simulated, "--out", "out", "--background", background)


@pytest.mark.parametrize(("score", "method"), [("best", best_scores), ("affinity", total_affinity)])
def test_the_table_holds_the_scores_exactly(cli, simulated, score, method):
    cli.run(*simulated, "--out", "out", "--score", score)
    expected = method(read_motifs(simulated[2]), read_promoters(simulated[4]))
    pd.testing.assert_frame_equal(read_scores("out").scores.astype(np.float32), expected, check_exact=True)


def test_scores_of_any_size_survive_the_table(tmp_path):
    steps = np.random.default_rng(1).integers(-2_000_000, 200_000, (300, 4)) // [1, 100, 10_000, 1_000_000]
    scores = pd.DataFrame(
        steps.astype(np.float32) / np.float32(1000), [f"g{n}" for n in range(300)], list("abcd")
    )
    write_scores(scores, tmp_path / "scores")
    assert (read_scores(tmp_path / "scores").scores.to_numpy() == steps / 1000).all()


def test_sites_lie_where_the_table_and_the_bed_say(cli, simulated, test_data):
    from Bio import SeqIO
    from xopen import xopen

    cli.run(*simulated, "--out", "out", "--out-sites", "sites", "--out-bed", "bed")
    promoters, sites = read_promoters(simulated[4]), cli.table("sites")
    expected = find_sites(read_motifs(simulated[2]), promoters)
    np.testing.assert_allclose(sites[["score", "p_value"]], expected[["score", "p_value"]], rtol=0.005)
    with xopen(test_data / "genome.fa.gz") as file:
        genome = {record.id: str(record.seq) for record in SeqIO.parse(file, "fasta")}
    bed = pd.read_csv("bed", sep="\t", names=["chromosome", "start", "end", "name", "score", "strand"])
    assert set(sites["strand"] + bed["strand"]) == {"++", "+-", "-+", "--"}
    for site, row in zip(sites.itertuples(), bed.itertuples(), strict=True):
        both_strands = {"+": site.sequence, "-": reverse_complement(site.sequence)}
        assert promoters.sequence(site.gene)[site.position :][: site.width] == both_strands[site.strand]
        assert genome[row.chromosome][row.start : row.end] == both_strands[row.strand]


def test_best_sites_are_one_a_gene_and_motif(cli, simulated):
    cli.run(*simulated, "--out", "out", "--sites", "best", "--out-sites", "sites")
    best = cli.table("sites").pivot(index="gene", columns="motif", values="score")
    pd.testing.assert_frame_equal(
        best, cli.table("out").set_index("gene"), check_like=True, check_names=False
    )


def test_site_tests_find_the_planted_distance(cli, simulated, test_data):
    cli.run(
        *simulated, "--out", "out", "--gene-sets", test_data / "gene_sets.tsv", "--out-site-tests", "tests"
    )
    direct = cli.table("tests").set_index(["motif", "set"]).loc["M1", "direct"]
    assert direct["window_start"] < -180 < direct["window_end"]
