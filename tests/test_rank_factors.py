from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.formats.expression import read_expression
from motifgauge.formats.motifs import read_library, read_motifs
from motifgauge.methods.factors import rank_factors
from motifgauge.methods.factors.association import NullTail
from motifgauge.methods.factors.families import pick_families
from motifgauge.methods.factors.library import exponential_scores, score_library
from motifgauge.methods.factors.own_change import factor_names
from motifgauge.methods.factors.responses import Response
from motifgauge.methods.factors.targets import target_probabilities
from motifgauge.methods.gene_selection import select_genes
from motifgauge.settings.rank_factors import RankingRule

SITE = "TGCATCGGTA"
DECOYS = ("AACCGGTA", "GGGGCGGC", "TTATAATT", "CACGTGAC", "AGGAAGTC", "CCGCCGAG", "TAGCTTAA", "GACTCTTG")


def random_sequences(count, rng, gc=0.4):
    shares = np.broadcast_to(gc, count)
    letters = [rng.choice(list("ACGT"), 300, p=np.array([1 - s, s, s, 1 - s]) / 2) for s in shares]
    return {f"G{number:04}": "".join(each) for number, each in enumerate(letters)}


def planted(sequences, genes, site=SITE, start=100):
    return sequences | {g: sequences[g][:start] + site + sequences[g][start + len(site) :] for g in genes}


def ranked(sequences, genes, *words):
    study = Study.assemble(Promoters.from_sequences(sequences), gene_sets=GeneSets({"set": genes}))
    motifs = [Motif.from_consensus(word) for word in (*words, *DECOYS)]
    return rank_factors(study, motifs).families.set_index("motif")


@pytest.fixture(scope="module")
def sequences():
    return random_sequences(600, np.random.default_rng(0))


@pytest.fixture
def inputs(test_data):
    return "--promoters", test_data / "promoters.fa", "--motifs", test_data / "motifs.meme", "--out", "out"


@pytest.mark.parametrize("genes", [3, 20, 500])
def test_equal_weights_give_the_gamma_tail(genes):
    z = np.array([1.0, 3.0, 6.0, 15.0])
    exact = stats.gamma.logsf(genes + z * np.sqrt(genes), genes)
    assert NullTail.of(np.full(genes, genes**-0.5))(z) == pytest.approx(exact, abs=0.06)


def test_unequal_weights_give_the_simulated_tail():
    weights = np.r_[1 / np.arange(6, 36), np.full(20, -0.02)]
    weights /= np.linalg.norm(weights)
    sums = (np.random.default_rng(0).standard_exponential((100_000, len(weights))) - 1) @ weights
    z = np.array([1.0, 2.0, 3.5])
    assert np.exp(NullTail.of(weights)(z)) == pytest.approx((sums[:, None] >= z).mean(axis=0), rel=0.1)


def test_scores_are_expected_order_statistics_and_ties_share_theirs():
    low, middle, high = np.sort(np.random.default_rng(0).standard_exponential((200_000, 3))).mean(axis=0)
    tied = (middle + high) / 2
    expected = np.array([[high, low, middle], [tied, tied, low]])
    assert exponential_scores(np.array([[9.0, 1, 5], [4, 4, 2]])) == pytest.approx(expected, abs=0.01)


def test_target_probabilities_match_the_share_of_true_targets():
    rng = np.random.default_rng(0)
    everywhere = rng.standard_exponential(20_000)
    scores = np.r_[rng.choice(everywhere[everywhere > 3], 200), rng.choice(everywhere, 800)]
    probabilities = target_probabilities(scores, everywhere)
    called = probabilities > 0.5
    assert called[:200].mean() > 0.9
    assert probabilities[called].mean() == pytest.approx(called[:200].sum() / called.sum(), abs=0.08)


def test_both_planted_motifs_lead_with_their_direction_and_targets(cli, inputs, test_data):
    outputs = "--out-motifs", "meme", "--out-targets", "targets", "--out-plot", "plot"
    cli.run("rank-factors", *inputs, "--selection", test_data / "selection.tsv", *outputs)
    table = cli.table("out")
    significant = table[table["q_value"] <= 0.05]
    assert dict(zip(significant["motif"], significant["direction"], strict=True)) == {
        "M1": "down",
        "M2": "up",
    }
    assert table["rank"].tolist() == list(range(1, 11))
    assert table["q_value"].is_monotonic_increasing
    assert [motif.id for motif in read_motifs(cli.folder / "meme")] == table["motif"].tolist()
    truth = set(pd.read_csv(test_data / "sites.tsv", sep="\t").query("motif == 'M1'")["gene"])
    found = set(cli.table("targets").query("motif == 'M1'")["gene"])
    assert len(found & truth) >= 0.75 * len(found | truth)
    assert (cli.folder / "plot").read_bytes().startswith(b"\x89PNG")


def test_each_cluster_gets_its_own_ranking(cli, inputs, test_data):
    cli.run("rank-factors", *inputs, "--gene-sets", test_data / "clusters.tsv")
    firsts = cli.table("out").query("rank == 1 and q_value < 0.01")
    assert dict(zip(firsts["set"], firsts["motif"], strict=True)) == {n: f"C{n}" for n in "12345"}


def test_q_values_pay_for_every_set(sequences):
    genes, motifs = list(sequences), [Motif.from_consensus(SITE)]
    promoters = Promoters.from_sequences(planted(sequences, genes[:8]))
    sets = {str(number): genes[20 * number : 20 * number + 20] for number in range(10)}
    alone, together = (
        rank_factors(Study(promoters, None, GeneSets(chosen)), motifs).families["q_value"].iloc[0]
        for chosen in ({"0": sets["0"]}, sets)
    )
    assert together == pytest.approx(10 * alone, rel=1e-6, abs=0)


def test_tables_without_p_values_and_plain_lists_work(cli, inputs, test_data):
    table = pd.read_csv(test_data / "selection.tsv", sep="\t")
    cli.write("folds", table[["gene", "log2_fold_change"]].to_csv(index=False))
    cli.write("list", "\n".join(table.loc[table["class"] == "down", "gene"]))
    for source in (("--expression", "folds"), ("--genes", "list")):
        cli.run("select-genes", *source, "--out", "selection")
        cli.run("rank-factors", *inputs, "--selection", "selection")
        assert cli.table("out").set_index("motif").loc["M1", "q_value"] < 1e-4


def test_genes_below_the_cut_off_still_count(cli, inputs, test_data):
    table = pd.read_csv(test_data / "selection.tsv", sep="\t").assign(**{"class": "other"})
    cli.write("selection", table.to_csv(sep="\t", index=False))
    cli.run("rank-factors", *inputs, "--selection", "selection")
    assert set(cli.table("out")["motif"][:2]) == {"M1", "M2"}


def test_no_gene_set_gives_empty_tables(cli, inputs):
    cli.write("sets", "set\tgene\n")
    outputs = (
        "--out-members",
        "members",
        "--out-targets",
        "targets",
        "--out-motifs",
        "meme",
        "--out-plot",
        "plot",
    )
    assert "no genes to explain" in cli.run("rank-factors", *inputs, "--gene-sets", "sets", *outputs)
    assert all(cli.table(name).empty for name in ("out", "members", "targets"))


def test_without_any_cluster_the_selection_is_ranked(cli, inputs, test_data):
    files = ["--selection", test_data / "selection.tsv", "--gene-sets", cli.write("none", "set\tgene\n")]
    cli.run("rank-factors", *inputs, *files, "--out", "out")
    assert set(cli.table("out")["motif"][:2]) == {"M1", "M2"}


def test_near_identical_motifs_form_one_family(sequences):
    genes = list(sequences)[:30]
    families = ranked(planted(sequences, genes), genes, SITE, SITE[:-1] + "W")
    assert families["factors"].iloc[0] == f"{SITE}, {SITE[:-1]}W"
    assert len(families) == 1 + len(DECOYS)


def test_a_stronger_motif_explains_one_that_overlaps_it_but_not_an_independent_one(sequences):
    genes, part, other = list(sequences)[:60], SITE[:6], "ACTTGGCATC"
    sequences = planted(planted(sequences, genes[:40]), genes[20:], other, start=200)
    families = ranked(sequences, genes, SITE, part, other)
    assert families.loc[[SITE, other], "q_value"].max() < 1e-10
    assert families.loc[part, "explained_by"] == SITE
    assert families.loc[part, "log10_q"] > families.loc[part, "log10_p_alone"] / 2


def test_copies_of_one_promoter_are_one_piece_of_evidence(sequences):
    genes = list(sequences)[:12]
    independent = planted(sequences, genes)
    copied = independent | dict.fromkeys(genes, independent[genes[0]])
    assert ranked(independent, genes, SITE).loc[SITE, "q_value"] < 1e-8
    assert ranked(copied, genes, SITE).loc[SITE, "q_value"] > 0.01


def test_equal_scores_are_no_evidence_whatever_the_order():
    sequences = {f"G{number:03}": "ACGTTGCA" + SITE for number in range(100)}
    assert (ranked(sequences, list(sequences)[:10], SITE)["q_value"] == 1).all()


def test_promoters_without_a_window_and_a_set_of_everything_are_harmless(sequences):
    genes = list(sequences)[:30]
    sequences = planted(sequences, genes) | {"empty": "", "masked": "N" * 300, "short": "ACG"}
    assert ranked(sequences, [*genes, "empty", "masked"], SITE).index[0] == SITE
    assert (ranked(sequences, list(sequences), SITE)["q_value"] == 1).all()


def test_infinite_fold_changes_count_as_the_largest(sequences):
    genes = list(sequences)[:10]
    folds = pd.Series(np.linspace(-2, 2, len(sequences)), list(sequences), name="log2_fold_change")
    selection = select_genes(folds.mask(folds.index.isin(genes), np.inf).to_frame())
    study = Study.assemble(Promoters.from_sequences(planted(sequences, genes)), selection)
    best = rank_factors(study, [Motif.from_consensus(SITE)]).families.iloc[0]
    assert best["direction"] == "up"
    assert best["q_value"] < 1e-4


def test_gc_rich_sets_give_no_more_findings_than_promised():
    rng = np.random.default_rng(1)
    gc = rng.uniform(0.3, 0.7, 1000)
    promoters = Promoters.from_sequences(random_sequences(len(gc), rng, gc))
    library = score_library([Motif.from_consensus(word) for word in DECOYS], promoters, 250)
    sets = [np.isin(np.arange(len(gc)), rng.choice(np.flatnonzero(gc > 0.6), 30, False)) for _ in range(300)]
    best = [pick_families([Response("", s, s * 1.0)], library, RankingRule())[0].log10_q for s in sets]
    assert 0.01 < np.mean(np.array(best) <= np.log10(0.1)) < 0.14


def test_the_order_of_rows_and_motifs_and_the_threads_change_nothing(sequences):
    rng = np.random.default_rng(2)
    folds = pd.Series(rng.normal(0, 0.5, len(sequences)).round(1), list(sequences), name="log2_fold_change")
    selection, promoters = select_genes(folds.to_frame()), Promoters.from_sequences(sequences)
    shuffled = replace(selection, table=selection.table.sample(frac=1, random_state=0))
    motifs = [Motif.from_consensus(word) for word in DECOYS]
    first = rank_factors(Study.assemble(promoters, selection), motifs)
    second = rank_factors(Study.assemble(promoters, shuffled), motifs[::-1], threads=2)
    pd.testing.assert_frame_equal(first.families, second.families)


def test_a_factors_own_change_is_shown_but_does_not_move_it(sequences):
    genes = list(sequences)[:30]
    promoters = Promoters.from_sequences(planted(sequences, genes), other_names={"G0599": ("FOX1",)})
    table = Selection.from_classes(dict.fromkeys([*genes, "G0599"], "down")).table
    table["log2_fold_change"] = [-1.0] * 30 + [-6.0]
    study = Study.assemble(promoters, Selection(table, has_universe=False))
    named = Motif.from_consensus(SITE, id="M", name="Other::Fox1")
    shown, unnamed = (rank_factors(study, [m]).families.iloc[0] for m in (named, replace(named, name="")))
    assert (shown["changed_factor"], shown["factor_log2_fold_change"]) == ("Fox1", -6)
    assert (unnamed["changed_factor"], unnamed["q_value"]) == ("", shown["q_value"])


@pytest.mark.parametrize(
    ("name", "factors"),
    [("A::B", ["A", "B"]), ("Gcn4(bZIP)/Yeast-ChIP-Seq", ["Gcn4"]), ("su(Hw)", ["su(Hw)"]), ("", ["id"])],
)
def test_factor_names(name, factors):
    assert factor_names(Motif.from_consensus("ACGT", id="id", name=name)) == factors


def test_yap1s_site_leads_in_yeast_without_yap1(shared, yeast_promoters):
    selection = select_genes(read_expression(shared / "recovery/cases/lewis_yap1_mock.tsv.gz"))
    study = Study.assemble(yeast_promoters.upstream(700), selection)
    best = rank_factors(study, read_library("jaspar:fungi")).families.iloc[0]
    assert "TTACTAA" in best["consensus"]
    assert (best["direction"], best["q_value"] < 1e-5) == ("down", True)
