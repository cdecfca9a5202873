import io
import sys
import time

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from motifgauge.commands.common import progress
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.ontology import Categories
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.promoters import read_promoters
from motifgauge.methods.assessment.samples import assess
from motifgauge.methods.assessment.significance import assessment_q_values
from motifgauge.methods.controls.assessment import assessment_control
from motifgauge.methods.controls.clusters import cluster_control
from motifgauge.methods.controls.trials import chance_rates, empirical_p_values, run_trials
from motifgauge.methods.controls.words import word_control
from motifgauge.methods.significance.intervals import mean_count_interval, share_interval
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.words.counts import WordCounts
from motifgauge.methods.words.search import best_words, enrich_words, search_words, significant_words
from motifgauge.settings.assess_motifs import AssessmentRule
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.go_clusters import ClusterRule
from motifgauge.settings.random_controls import RandomSets

INPUTS = {
    "clusters": ["--expression", "expression.tsv", "--gmt", "processes.gmt"],
    "words": ["--promoters", "promoters.fa"],
    "assessment": ["--promoters", "promoters.fa", "--motifs", "motifs.meme", "--gene-sets", "clusters.tsv"],
}


def inputs(mode, test_data):
    return [word if word.startswith("--") else test_data / word for word in INPUTS[mode]]


def test_the_second_control_on_yeast_gives_the_known_rate(yeast_promoters):
    control = word_control(yeast_promoters.upstream(700))
    assert chance_rates(control, run_trials(control, 2000))["rate"][0] == pytest.approx(0.08, abs=0.02)


def test_the_first_control_on_yeast_gives_hardly_a_cluster(cli, shared):
    go = shared / "data/go/2003"
    cli.run(
        *("random-controls", "--expression", shared / "recovery/cases/lewis_yap1_mock.tsv.gz"),
        *("--ontology", go / "process.obo.gz", "--annotations", go / "gene_association.sgd.gz"),
        *("--trials", 4000, "--out", "rates"),
    )
    assert 0 < cli.table("rates")["rate"][0] < 0.005


def test_shuffled_clusters_come_as_often_as_the_hypergeometric_says():
    genes = [f"g{number}" for number in range(100)]
    selection = Selection.from_classes(dict.fromkeys(genes, "background") | dict.fromkeys(genes[:20], "up"))
    categories = Categories.from_gene_sets(GeneSets({"term": genes[:25]}))
    control = cluster_control(categories, selection, rule=ClusterRule(cluster_p=0.1))
    tails = stats.hypergeom.sf(np.arange(20), 100, 25, 20)
    assert run_trials(control, 4000)["findings"].mean() == pytest.approx(tails[tails < 0.1].max(), abs=0.013)


def test_a_word_trial_is_the_real_search(test_data):
    promoters = read_promoters(test_data / "promoters.fa").upstream(200)
    rule, sets = WordRule(word_p=0.002, min_presence=0.2), RandomSets(12, 12)
    control, outcomes = word_control(promoters, rule=rule, sets=sets), set()
    for seed in range(12):
        twin = np.random.default_rng(seed)
        size, genes = twin.integers(12, 13), promoters.genes[twin.choice(500, 500, replace=False)]
        words = enrich_words(Study(promoters, None, GeneSets({"set": genes[:size]})), rule)
        ((findings, significant, best),) = control.run(np.random.default_rng(seed), 1)
        assert (findings, significant) == (len(words), (words["q_value"] <= 0.05).sum())
        assert words.empty or best == words["log10_p"].min()
        outcomes.add(findings)
    assert len(outcomes) > 1


def test_an_assessment_trial_is_the_real_assessment():
    scores = pd.DataFrame(np.random.default_rng(0).integers(0, 30, (200, 6)).astype(float)).rename(index=str)
    labels, rule = np.arange(200) % 4, AssessmentRule(max_p=0.05, max_q=0.8)

    def assessed(clusters):
        return assess(
            scores, GeneSets({str(number): scores.index[clusters == number] for number in range(4)})
        )

    twin, control = np.random.default_rng(1), assessment_control(assessed(labels), None, rule)
    trials = control.run(np.random.default_rng(1), 8)
    for trial in trials:
        real = assessed(labels[twin.permutation(200)])
        passed = real.log10_p.min(axis=2) < np.log10(0.05)
        significant = passed & (assessment_q_values(real, None) <= 0.8)
        assert trial.tolist() == [passed.sum(), significant.sum(), real.log10_p.min()]
    assert trials[:, 1].any()


def test_an_empirical_p_counts_ties_and_is_never_zero():
    trials = pd.DataFrame({"best_log10_p": [-3.14159265] + [-2.0] * 98})
    judged = empirical_p_values(pd.DataFrame({"log10_p": [-9, -3.1416, -1]}), trials)
    assert judged[["hits", "trials", "empirical_p"]].to_numpy().tolist() == [
        [0, 99, 0.01],
        [1, 99, 0.02],
        [99, 99, 1],
    ]


@pytest.mark.parametrize("hits", [0, 3, 50])
def test_the_interval_of_a_share_is_the_exact_one(hits):
    assert share_interval(hits, 50)[1:] == pytest.approx(stats.binomtest(hits, 50).proportion_ci())


def test_the_interval_of_a_rate_holds_when_findings_come_in_clumps():
    rng = np.random.default_rng(0)
    runs = rng.binomial(1, 0.05, (500, 500)) * rng.integers(1, 6, (500, 500))
    covered = [low <= 0.15 <= high for _, low, high in map(mean_count_interval, runs)]
    assert 0.93 <= np.mean(covered) <= 0.99
    assert mean_count_interval(np.zeros(100, int)) == pytest.approx((0, 0, -np.log(0.025) / 100))


@pytest.mark.parametrize("mode", INPUTS)
def test_the_seed_and_not_the_thread_count_settles_the_bytes(cli, test_data, mode):
    def trials(*arguments):
        count = 1100 if mode == "clusters" else 110
        cli.run(
            "random-controls",
            *inputs(mode, test_data),
            "--trials",
            count,
            *arguments,
            "--out",
            "rates",
            "--out-per-trial",
            "t",
        )
        return (cli.folder / "t").read_bytes()

    assert trials("--threads", 1) == trials("--threads", 2) != trials("--seed", 2)


def test_real_results_get_p_values_and_a_mark(cli, test_data):
    cli.write("words", "set\tword\tgenes\tp_value\n$a$\tTGACTCA\t400\t1e-20\nb\tACGTACG\t9\t0.5\n")
    said = cli.run(
        *("random-controls", *inputs("words", test_data), "--results", "words", "--trials", 99),
        *("--out", "rates", "--out-p-values", "p", "--out-plot", "null.svg"),
    )
    assert cli.table("p")["empirical_p"].tolist() == [0.01, 1]
    assert "Real: TGACTCA in $a$" in (cli.folder / "null.svg").read_text()
    assert "9 to 400 genes" in said


def test_the_summary_of_assess_motifs_gets_p_values(cli, test_data):
    files = inputs("assessment", test_data)
    cli.run("assess-motifs", *files, "--out", "tests", "--out-summary", "summary")
    cli.run(
        "random-controls", *files, "--results", "summary", "--trials", 9, "--out", "r", "--out-p-values", "p"
    )
    assert cli.table("p")["empirical_p"].iloc[[0, -1]].tolist() == [0.1, 1]


def test_empty_lists_and_results_are_a_result(cli, test_data):
    cli.write("summary", "set\tterm\tp_value\n")
    cli.run(
        *("random-controls", *inputs("clusters", test_data), "--max-p", 0, "--results", "summary"),
        *("--out", "rates", "--out-p-values", "p", "--out-plot", "null.png"),
    )
    assert cli.table("rates")["findings"].tolist() == [0, 0]
    assert cli.table("p").empty


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--max-set", 500], "500 promoters"),
        (["--min-set", 60], "--max-set"),
        (["--trials", 10**7], "at most 1,000,000"),
        (["--mode", "assessment"], "--gene-sets"),
        (["--out-p-values", "p"], "--results"),
        (["--results", "summary"], "the words from enrich-words"),
    ],
)
def test_bad_requests_are_refused(cli, test_data, arguments, complaint):
    cli.write("summary", "set\tterm\tp_value\na\tGO:1\t0.1\n")
    assert complaint in cli.refuse(
        "random-controls", *inputs("words", test_data), *arguments, "--out", "rates"
    )


@pytest.mark.parametrize("on_terminal", [True, False])
def test_progress_shows_only_on_a_terminal(monkeypatch, on_terminal):
    screen = io.StringIO()
    screen.isatty = lambda: on_terminal
    monkeypatch.setattr(sys, "stderr", screen)
    with progress.progress(10, "trials") as advance:
        time.sleep(0.11)
        advance(4)
    assert ("4/10" in screen.getvalue()) == on_terminal


def test_the_quick_verdict_on_words_is_the_real_ones(test_data):
    promoters = read_promoters(test_data / "promoters.fa")
    counts, confounders, rule = WordCounts.of(promoters, 7), Confounders.of(promoters), WordRule(relaxed=True)
    inside = read_gene_sets(test_data / "gene_sets.tsv").membership(promoters.genes)[0]
    real = search_words(counts, confounders, [("set", inside, ~inside)], rule)
    found = best_words(counts, inside, ~inside, rule)
    for max_q in np.unique(real["q_value"]):
        quick = significant_words(found, counts, confounders, inside, ~inside, max_q)
        assert [word.log10_p for word in quick] == real.loc[real["q_value"] <= max_q, "log10_p"].tolist()
    assert real["q_value"].nunique() > 2
