import numpy as np
import pandas as pd
import pytest
from scipy.stats import hypergeom

from motifgauge.core.gene_sets import GeneSets
from motifgauge.errors import InputError
from motifgauge.methods.assessment.samples import assess, sample_sizes


def assess_scores(cli, scores, sets, *more):
    cli.write("scores", scores)
    cli.write("sets", "set\tgene\n" + "".join(f"{name}\t{gene}\n" for name in sets for gene in sets[name]))
    said = cli.run("assess-motifs", "--scores", "scores", "--gene-sets", "sets", "--out", "out", *more)
    return cli.table("out"), said


def one_motif(scores):
    return "gene\tm\n" + "".join(f"{gene}\t{score}\n" for gene, score in scores.items())


def genes(first, stop):
    return [f"g{number}" for number in range(first, stop)]


RANKED = one_motif({gene: 100 - rank for rank, gene in enumerate(genes(0, 100))})


@pytest.fixture
def scanning(test_data):
    return ["--motifs", test_data / "motifs.meme", "--promoters", test_data / "promoters.fa"]


def test_every_test_agrees_with_scipy_under_ties_and_gaps():
    random = np.random.default_rng(1)
    scores = pd.DataFrame(random.integers(0, [3, 12, 500], (80, 3)), genes(0, 80), list("abc"), float)
    scores = scores.mask(random.random(scores.shape) < 0.2)
    sets = GeneSets({str(size): random.choice(scores.index, size, replace=False) for size in (0, 1, 15, 60)})
    table = assess(scores, sets, [1, 10, 30, 78]).table()
    assert len(table) == 3 * 4 * 4
    for row in table.itertuples():
        ranked = scores[row.motif].dropna().sort_values(ascending=False)
        sample = set(ranked.index[ranked >= ranked.iloc[: row.sample_size].min()])
        assert (row.genes_in_sample, row.hits) == (len(sample), len(sample & set(sets[row.set])))
        assert 10**row.log10_p == pytest.approx(hypergeom.sf(row.hits - 1, 80, int(row.set), len(sample)))


def test_tied_genes_give_no_enrichment_in_any_order(cli):
    for order in (genes(0, 100), genes(0, 100)[::-1]):
        table, _ = assess_scores(
            cli, one_motif(dict.fromkeys(order, 5)), {"c": genes(0, 10)}, "--sample-sizes", 10
        )
        assert table[["genes_in_sample", "hits", "log10_p"]].to_numpy().tolist() == [[100, 10, 0]]


def test_too_many_tests_are_refused_before_the_work():
    scores = pd.DataFrame(np.zeros((100, 2000)), genes(0, 100))
    with pytest.raises(InputError, match="18,000,000 tests"):
        assess(scores, GeneSets({str(number): ["g1"] for number in range(1000)}))


def test_sample_sizes_shrink_only_for_a_small_population():
    assert sample_sizes(1200).tolist() == [50, 100, 150, 200, 250, 300, 400, 500, 600]
    assert sample_sizes(120).tolist() == [5, 10, 15, 20, 25, 30, 40, 50, 60]
    assert sample_sizes(3).tolist() == [1, 2]


@pytest.mark.parametrize(
    ("sets", "more", "population"),
    [
        ({"a": genes(0, 10), "b": genes(10, 20), "c": genes(20, 40)}, [], 40),
        ({"a": genes(0, 10), "b": genes(10, 20), "c": genes(20, 40)}, ["--population", "all"], 100),
        ({"a": genes(0, 10), "b": genes(10, 20), "c": genes(20, 40)}, ["--merge", "a+b,b+c"], 40),
        ({"a": genes(0, 5), "b": genes(5, 10), "c": genes(10, 15)}, [], 100),
        ({"a": genes(0, 40), "b": genes(10, 20), "c": genes(20, 40)}, [], 100),
        ({"up": genes(0, 30), "down": genes(30, 60)}, [], 100),
        ({"up": genes(0, 30), "down": genes(30, 60)}, ["--population", "sets"], 60),
        ({"one": genes(0, 30)}, [], 100),
        ({"a": genes(0, 10), "b": genes(10, 20), "c": genes(20, 40)}, ["--selection", "selection"], 70),
    ],
)
def test_population(cli, sets, more, population):
    cli.write(
        "selection", "gene\tclass\ng0\tup\n" + "".join(f"{gene}\tbackground\n" for gene in genes(1, 70))
    )
    table, said = assess_scores(cli, RANKED, sets, *more)
    assert set(table["population"]) == {population}
    assert f" {population} " in next(line for line in said.splitlines() if line.startswith("The population"))


def test_summary_tells_strong_from_weak_and_lists_the_genes(cli):
    sets = {"top": genes(0, 8), "later": genes(15, 35), "last": genes(80, 100)}
    assess_scores(
        cli, RANKED, sets, "--population", "all", "--out-summary", "summary", "--out-clusters", "sets.out"
    )
    summary = cli.table("summary").set_index("set")
    assert summary["match"].to_dict() == {"top": "strong", "later": "weak", "last": "none"}
    assert summary.loc["top", "genes"] == ", ".join(genes(0, 8))
    assert cli.table("sets.out").set_index("set")["explained"].to_dict() == {
        "top": "yes",
        "later": "yes",
        "last": "no",
    }


def test_sets_that_share_a_motif_are_paired_best_first(cli):
    sets = {"a": genes(20, 32), "b": genes(0, 20)[::2], "c": genes(0, 20)[1::2], "d": genes(80, 100)}
    assess_scores(cli, RANKED, sets, "--population", "all", "--merge", "b+c", "--out-pairs", "pairs")
    pairs = cli.table("pairs")
    assert (pairs["set"] + pairs["other_set"]).tolist() == ["bc", "ab", "ac"]
    assert set(pairs["may_be_one"]) == {"yes"}


def test_scanning_here_and_through_the_table_give_the_same_bytes(cli, test_data, scanning):
    sets = ["--gene-sets", test_data / "clusters.tsv"]
    cli.run("scan-motifs", *scanning, "--out", "scores")
    cli.run("assess-motifs", *sets, *scanning, "--out", "direct", "--threads", 2)
    cli.run("assess-motifs", *sets, "--scores", "scores", "--out", "through")
    assert (cli.folder / "direct").read_bytes() == (cli.folder / "through").read_bytes()


@pytest.mark.parametrize(
    ("header", "line", "more"),
    [
        ("motif\tgene\tscore\n", "m\t{gene}\t{score}\n", []),
        ("gene,motif,p-value\n", "{gene},m,1e-{score}\n", ["--lower-is-better"]),
        (
            "motif_id\tmotif_alt_id\tsequence_name\tstart\tstop\tstrand\tscore\tp-value\n",
            "m\tM\t{gene}\t1\t8\t+\t{score}\t0.1\nm\tM\t{gene}\t11\t18\t-\t-3\t0.9\n",
            [],
        ),
        ("m\tgene\tremark\n7\tTotal\t\n", "{score}\t{gene}\tchecked\n", []),
        ("", "{gene}\t-4\tACGT\tm\t+\t{score}\n", []),
    ],
    ids=["list", "p-values", "FIMO", "edited matrix", "HOMER"],
)
def test_other_scanners_tables_are_read(cli, header, line, more):
    listed = header + "".join(line.format(gene=gene, score=100 - n) for n, gene in enumerate(genes(0, 100)))
    expected, _ = assess_scores(cli, RANKED, {"c": genes(3, 20)})
    assert assess_scores(cli, listed, {"c": genes(3, 20)}, *more)[0].equals(expected)


def test_genes_without_a_listed_site_stay_in_the_population(cli):
    cli.write("promoters", "".join(f">{gene}\nACGT\n" for gene in genes(0, 100)))
    listed = "motif\tgene\tstrand\tscore\n" + "".join(f"m\t{gene}\t+\t9\n" for gene in genes(0, 12))
    table, _ = assess_scores(
        cli, listed, {"c": genes(0, 10)}, "--promoters", "promoters", "--sample-sizes", 50
    )
    assert table[["genes_in_sample", "hits", "population"]].to_numpy().tolist() == [[12, 10, 100]]
    assert "Give --promoters" in assess_scores(cli, listed, {"c": genes(0, 10)})[1]


def test_scores_that_look_like_p_values_are_doubted(cli):
    scores = one_motif({gene: 1 / (n + 1) for n, gene in enumerate(genes(0, 100))})
    assert "--lower-is-better" in assess_scores(cli, scores, {"c": genes(0, 10)})[1]


@pytest.mark.parametrize(
    ("scores", "more", "complaint"),
    [
        (RANKED, ["--merge", "c+d"], "no set 'd'"),
        (RANKED, ["--sample-sizes", 101], "the population is 100"),
        (RANKED, ["--motifs", "jaspar:fungi"], "either --motifs and --promoters, or --scores"),
        (RANKED + "g1\t3\n", [], "several rows for g1"),
        (RANKED + "g100\thigh\n", [], "line 102"),
        (RANKED.replace("\ng", "\nother"), [], "match"),
    ],
    ids=["merge", "size", "both", "repeat", "text", "names"],
)
def test_refusals(cli, scores, more, complaint):
    cli.write("scores", scores)
    cli.write("sets", "set\tgene\nc\tg1\nc\tg2\n")
    assert complaint in cli.refuse(
        "assess-motifs", "--scores", "scores", "--gene-sets", "sets", "--out", "o", *more
    )


OUTPUTS = ["out", "out-summary", "out-clusters", "out-pairs", "out-plot", "out-heat-map"]
ALL_OUTPUTS = [part for name in OUTPUTS for part in (f"--{name}", name)]


def test_each_planted_motif_explains_its_cluster_and_no_decoy_does(cli, test_data, scanning):
    cli.run("assess-motifs", "--gene-sets", test_data / "clusters.tsv", *scanning, *ALL_OUTPUTS)
    matches = cli.table("out-summary").query("match != 'none'")
    assert set(zip(matches["motif"], matches["set"], strict=True)) == {(f"C{n}", str(n)) for n in range(1, 6)}
    assert cli.table("out-pairs").empty
    assert (cli.folder / "out-heat-map").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("empty", ["sets", "motifs"])
def test_nothing_to_assess_gives_headers(cli, test_data, scanning, empty):
    sets = cli.write("sets", "set\tgene\n") if empty == "sets" else test_data / "clusters.tsv"
    if empty == "motifs":
        scanning[1] = cli.write("motifs", "MEME version 4\n\nALPHABET= ACGT\n")
    profiles = ["--profiles", test_data / "profiles.tsv"]
    assert "Nothing to assess" in cli.run(
        "assess-motifs", "--gene-sets", sets, *scanning, *profiles, *ALL_OUTPUTS
    )
    assert all(cli.table(name).empty for name in OUTPUTS[:4])
