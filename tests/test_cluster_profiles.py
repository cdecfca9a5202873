import numpy as np
import pandas as pd
import pytest
from scipy.stats import zscore

from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.profiles import read_profiles
from motifgauge.methods.profiles.panels import choose_panels
from motifgauge.methods.profiles.scaled import Profiles
from motifgauge.settings.cluster_profiles import ProfileDisplay, ProfileRule

SHAPES = np.array([[2, 1, 0, -1, -2, 0], [-2, -1, 0, 1, 2, 0], [0, 2, -2, 2, -2, 0]])
PLANTED = {frozenset(f"g{n}" for n in range(shape, 60, 3)) for shape in range(3)}


@pytest.fixture
def matrix():
    """Gene n has shape n mod 3: at full size up to 60, and after that at a fifth."""
    sizes = np.repeat([1, 0.2], 60)[:, None]
    values = sizes * (np.tile(SHAPES, (40, 1)) + np.random.default_rng(1).normal(0, 0.2, (120, 6)))
    return pd.DataFrame(
        values, pd.Index([f"g{n}" for n in range(120)], name="gene"), [f"t{n}" for n in range(6)]
    )


def cluster(cli, matrix, *more):
    matrix.to_csv("profiles", sep="\t", na_rep="NA")
    said = cli.run("cluster-profiles", "--profiles", "profiles", "--clusters", 3, "--out", "out", *more)
    return set(map(frozenset, read_gene_sets("out").values())), said


def test_the_variable_genes_fall_into_their_shapes_despite_gaps(cli, matrix):
    gappy = matrix.mask(np.arange(120)[:, None] % 7 == np.arange(6))
    assert cluster(cli, gappy, "--out-secondary", "secondary")[0] == PLANTED
    primary, secondary = read_gene_sets("out"), read_gene_sets("secondary")
    for name in primary:
        assert {f"g{int(gene[1:]) + 60}" for gene in primary[name]} == set(secondary[name])


def test_counts_are_logged_and_freed_of_library_size(cli, matrix):
    counts = (500 * 2**matrix * [1, 9, 1, 30, 2, 1]).round().astype(int)
    clusters, said = cluster(cli, counts.assign(Length=1000 + np.arange(120), Chr="I"))
    assert clusters == PLANTED
    assert "taken for counts" in said


def test_plain_ratios_are_doubted(cli, matrix):
    assert "unusual for logarithms" in cluster(cli, 2**matrix)[1]


def test_only_the_seed_settles_the_clusters(cli, matrix):
    first = cluster(cli, matrix, "--clusters", 12, "--threads", 1)[0]
    assert cluster(cli, matrix[::-1], "--clusters", 12, "--threads", 3)[0] == first
    assert cluster(cli, matrix, "--clusters", 12, "--seed", 2)[0] != first


def test_means_of_given_clusters_agree_with_scipy(cli, matrix):
    matrix.iloc[0, 0] = np.nan
    cli.write("sets", "set\tgene\na\tg0\na\tg3\na\tg4\nb\tg1\nb\tunmeasured\n")
    given, _ = cluster(cli, matrix, "--gene-sets", "sets", "--out-means", "means")
    assert frozenset(["g1", "unmeasured"]) in given
    scaled, means = (
        zscore(matrix.iloc[[0, 3, 4]], axis=1, nan_policy="omit"),
        cli.table("means").query("set == 'a'"),
    )
    np.testing.assert_allclose(means["mean"], np.nanmean(scaled, axis=0), atol=1e-5)
    np.testing.assert_allclose(means["sd"], np.nanstd(scaled, axis=0, ddof=1), atol=1e-5)
    assert means["genes"].tolist() == [2, 3, 3, 3, 3, 3]


def test_flat_and_gappy_profiles_are_counted_and_repeats_joined(cli, matrix):
    matrix.loc["g118"], matrix.loc["g119", "t0":"t3"] = 1.5, np.nan
    clusters, said = cluster(cli, pd.concat([matrix, matrix[:1]]), "--most-variable", 1)
    assert sum(map(len, clusters)) == 118
    assert "1 profiles with too many gaps (--max-missing) and 1 flat" in said
    assert "several rows" in said


def test_columns_by_pattern_name_and_number(cli, matrix):
    matrix.set_axis(["a_1", "a_2", "b[1]", "b2", "c", "d"], axis=1).to_csv("profiles")
    assert read_profiles("profiles", ["a_*", "b[1]", "7"]).columns.tolist() == ["a_1", "a_2", "b[1]", "d"]


def test_a_named_gene_is_drawn_over_its_own_cluster_or_the_nearest(cli, matrix):
    cli.write("sets", "set\tgene\na\tg0\na\tg3\na\tg4\n$b<\tg1\n")
    _, said = cluster(
        cli, matrix, "--gene-sets", "sets", "--show-genes", "g4,g61,nothing", "--out-plot", "plot"
    )
    assert "No profile to draw for nothing" in said
    display = ProfileDisplay(show_genes=("g4", "G61"))
    _, drawn = choose_panels(Profiles.of(matrix, ProfileRule()), read_gene_sets("sets"), display, None, 10)
    assert {name: genes.index.tolist() for name, genes in drawn.items()} == {"a": ["g4"], "$b<": ["G61"]}


def test_no_clusters_give_headers(cli, matrix):
    cli.write("sets", "set\tgene\n")
    cluster(cli, matrix, "--gene-sets", "sets", "--out-means", "m", "--out-secondary", "s", "--out-plot", "p")
    assert all(cli.table(name).empty for name in ("out", "m", "s"))


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        (["--clusters", 61], "60 genes are too few"),
        (["--columns", "t0,t1"], "at least 3 columns"),
        (["--columns", "x*"], "no column 'x*'"),
        (["--values", "counts"], "not counts"),
    ],
)
def test_refusals(cli, matrix, more, complaint):
    matrix.to_csv("profiles")
    assert complaint in cli.refuse("cluster-profiles", "--profiles", "profiles", "--out", "out", *more)
