"""Jakt 2001 on Tavazoie's clusters. The values are those of an independent implementation."""

import pytest

from motifgauge.core.study import Study
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.motifs import read_motifs
from motifgauge.formats.profiles import read_profiles
from motifgauge.methods.assessment.cluster_judgement import pair_sets
from motifgauge.methods.assessment.studies import assess_motifs
from motifgauge.methods.assessment.summary import summarise
from motifgauge.methods.profiles.clustering import secondary_set
from motifgauge.methods.profiles.scaled import Profiles
from motifgauge.methods.scanning.scanner import count_background
from motifgauge.settings.assess_motifs import AssessmentRule
from motifgauge.settings.cluster_profiles import ProfileRule

PAPER_BACKGROUND = [0.31, 0.19, 0.19, 0.31]
RULE = AssessmentRule(merge=("7+11+14",))


@pytest.fixture(scope="module")
def motifs(shared):
    files = ["scpd_matrix.meme", "JASPAR2026_CORE_fungi_non-redundant.jaspar"]
    known = [motif for name in files for motif in read_motifs(shared / "data/motifs" / name)]
    return [motif for motif in known if motif.id in ("MCB", "MCM1", "RAP1", "MA0330.1", "MA0296.2")]


@pytest.fixture(scope="module")
def study(shared, yeast_promoters):
    clusters = read_gene_sets(shared / "data/cell_cycle/tavazoie1999_clusters.tsv")
    return Study.assemble(yeast_promoters.upstream(600), None, clusters)


@pytest.fixture(scope="module")
def assessment(study, motifs):
    return assess_motifs(study, motifs, RULE, background=PAPER_BACKGROUND)


@pytest.fixture(scope="module")
def summary(assessment, study):
    return summarise(assessment, study.promoters, RULE)


@pytest.fixture(scope="module")
def profiles(shared, study):
    matrix = read_profiles(shared / "data/cell_cycle/spellman1998_combined_log2.tsv.gz", ["cdc28_*"])
    return Profiles.of(matrix, ProfileRule()).with_promoters(study.promoters.names, None)


def best(assessment, motif):
    return assessment.best().query("motif == @motif").set_index("set")


def test_the_population_is_the_clustered_genes_with_a_promoter(assessment):
    assert len(assessment.scores) == 2811


@pytest.mark.parametrize(
    ("motif", "cluster", "log10_p"),
    [
        ("MCB", "2", -62.1),
        ("MA0330.1", "2", -59.5),
        ("MA0330.1", "14", -7.3),
        ("MA0330.1", "23", -4.6),
        ("MCM1", "7", -6.1),
        ("RAP1", "1", -7.7),
        ("MA0296.2", "14", -8.9),
        ("MA0296.2", "11", -7.9),
        ("MA0296.2", "7", -4.7),
        ("MA0296.2", "7+11+14", -18.6),
    ],
)
def test_best_log10_p(assessment, motif, cluster, log10_p):
    assert best(assessment, motif).at[cluster, "log10_p"] == pytest.approx(log10_p, abs=0.051)


@pytest.mark.parametrize(
    ("motif", "cluster", "size", "hits"),
    [("MCB", "2", 500, 131), ("MCM1", "7", 600, 42), ("RAP1", "1", 400, 48), ("RAP1", "1", 600, 57)],
)
def test_hits(assessment, motif, cluster, size, hits):
    assert (
        assessment.table().set_index(["motif", "set", "sample_size"]).at[(motif, cluster, size), "hits"]
        == hits
    )


def test_mcb_samples_take_their_ties(assessment):
    sizes = assessment.table().query("motif == 'MCB' and set == '2'")["genes_in_sample"]
    assert sizes.tolist() == [220, 220, 220, 220, 504, 504, 504, 504, 659]


def test_mcb_passes_the_guide_in_three_clusters_and_no_other(assessment):
    assert set(best(assessment, "MA0330.1").query("log10_p < -4").index) - {"7+11+14"} == {"2", "14", "23"}


def test_the_counted_background_moves_mcm1(study, motifs):
    counted = assess_motifs(study, motifs, RULE, background=count_background(study.promoters))
    assert best(counted, "MCM1").at["7", "log10_p"] == pytest.approx(-6.8, abs=0.051)


def test_mcb_is_strong_and_mcm1_weak(summary):
    matches = summary.set_index(["motif", "set"])["match"]
    assert (matches["MCB", "2"], matches["MCM1", "7"]) == ("strong", "weak")


def test_clusters_2_and_23_may_be_one_but_14_has_another_phase(summary, study, profiles):
    means = profiles.means(profiles.matched(study.gene_sets, None))
    pairs = pair_sets(summary, study.gene_sets, means, RULE.min_correlation).set_index(["set", "other_set"])
    assert pairs.at[("2", "23"), "may_be_one"]
    assert not pairs.at[("2", "14"), "may_be_one"]


def test_the_secondary_set_mirrors_the_primary(study, motifs, profiles):
    left_out = secondary_set(profiles, profiles.matched(study.gene_sets, None))
    secondary = assess_motifs(
        Study(study.promoters, None, left_out), motifs, RULE, background=PAPER_BACKGROUND
    )
    assert len(secondary.scores) == pytest.approx(3200, abs=50)
    log10_p = best(secondary, "MCB").loc[["2", "23", "14"], "log10_p"]
    assert log10_p.tolist() == pytest.approx([-16.9, -5.9, -3.4], abs=0.051)
