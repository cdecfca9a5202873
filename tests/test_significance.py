"""What the q-values allow for: the size of the search, shared promoters, GC content and length."""

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, sparse, special, stats

from motifgauge.core.alphabet import decode, reverse_complement
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.ontology import Categories
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.errors import InputError
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.motifs import read_library, read_motifs
from motifgauge.methods.assessment.samples import assess
from motifgauge.methods.assessment.significance import assessment_q_values, best_with_q_values
from motifgauge.methods.go.clustering import go_clusters
from motifgauge.methods.go.enrichment import enriched_terms
from motifgauge.methods.go.universe import Universe
from motifgauge.methods.scanning.scanner import best_scores
from motifgauge.methods.significance.composition import Composition
from motifgauge.methods.significance.logistic import fit_logistic
from motifgauge.methods.significance.matching import Confounders
from motifgauge.methods.words.search import enrich_words
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.go_clusters import ClusterRule

SITE = "TGACTCA"


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def dna(rng, length=300, gc=0.38):
    return decode(rng.choice(4, length, p=np.array([1 - gc, gc, gc, 1 - gc]) / 2))


def study_of(foreground, background):
    inside = {f"F{number:03}": sequence for number, sequence in enumerate(foreground)}
    outside = {f"B{number:04}": sequence for number, sequence in enumerate(background)}
    return Study.assemble(Promoters.from_sequences(inside | outside), gene_sets=GeneSets({"S": inside}))


def words_of(study):
    return enrich_words(study, WordRule(relaxed=True)).set_index("word")


def motifs_of(study):
    scores = best_scores(read_library("jaspar:fungi")[:60], study.promoters)
    return best_with_q_values(assess(scores, study.gene_sets), study.promoters)


def test_composition_against_string_counts(rng):
    sequences = [dna(rng, 149), dna(rng, 300) + dna(rng, 200, 0.9) + dna(rng, 99), "CGNNCG", ""]
    found = Composition.of(Promoters.from_sequences(dict(zip("abcd", sequences, strict=True))))
    strong = [sequence.count("C") + sequence.count("G") for sequence in sequences]
    assert found.length.tolist() == [149, 599, 4, 0]
    assert found.gc * found.length == pytest.approx(strong)
    assert found.cpg[2] == pytest.approx((2 + 1) / (4 * 0.5 * 0.5 + 1))
    assert found.peak_gc[1] == sum(base in "CG" for base in sequences[1][300:500]) / 200


def test_logistic_regression_against_scipys_optimiser(rng):
    covariates, penalties = np.vstack([np.ones(200), rng.normal(size=(2, 200))]), np.array([0, 0.1, 2])
    chosen = rng.random(200) < special.expit(4 * covariates[1] - 3)

    def loss(slopes):
        log_odds = slopes @ covariates
        return np.logaddexp(0, log_odds).sum() - log_odds @ chosen + penalties @ slopes**2 / 2

    fit = fit_logistic(covariates, np.ones((1, 200)), (covariates @ chosen)[None], penalties)
    assert fit.slopes[0] == pytest.approx(optimize.minimize(loss, np.zeros(3)).x, abs=1e-2)


def test_matching_evens_out_gc_and_length(rng):
    promoters = Promoters.from_sequences(
        {str(gene): dna(rng, rng.integers(100, 600), rng.uniform(0.3, 0.6)) for gene in range(1500)}
    )
    confounders = Confounders.of(promoters)
    gc, length = confounders.composition.gc, confounders.composition.length
    members = (gc > 0.5) & (length > 400) & (rng.random(1500) < 0.4)
    match = confounders.match(members, ~members)
    for values in (gc, length):
        gap = np.average(values, weights=match.foreground) - np.average(values, weights=match.background)
        assert abs(gap) < 0.02 * values.std()


@pytest.mark.parametrize("similar_in_background", [0, 200])
def test_gc_content_alone_gives_p_values_but_no_q_values(rng, caplog, similar_in_background):
    background = [dna(rng, gc=0.6 if gene < similar_in_background else 0.38) for gene in range(1500)]
    study = study_of([dna(rng, gc=0.6) for _ in range(60)], background)
    for found in (words_of(study), motifs_of(study)):
        assert found["log10_p"].min() < -6
        assert found["q_value"].min() > 0.2
        assert found["gc"].iloc[0] == pytest.approx(0.6, abs=0.01)
    assert "GC content differs much" in caplog.text


def test_length_alone_gives_p_values_but_no_q_values(rng, caplog):
    background = [dna(rng, rng.integers(50, 400) if gene % 10 else 1000) for gene in range(1500)]
    found = motifs_of(study_of([dna(rng, 1000) for _ in range(60)], background))
    assert found["log10_p"].min() < -6
    assert found["q_value"].min() > 0.2
    assert "promoter length differs much from the background's in S (1000 against" in caplog.text


def test_a_real_word_survives_in_a_gc_rich_set(rng):
    background = [dna(rng, gc=rng.uniform(0.3, 0.65)) for _ in range(1500)]
    words = words_of(study_of([dna(rng, gc=0.6) + SITE for _ in range(20)], background))
    assert words.loc[SITE, "q_value"] < 1e-10
    assert (words["q_value"] >= words["p_value"]).all()


def test_a_site_between_divergent_genes_counts_once(rng, caplog):
    def head_to_head(between):
        return [dna(rng, 100) + between, dna(rng, 100) + reverse_complement(between)]

    caplog.set_level("INFO")
    background = [dna(rng, 400) for _ in range(1500)]
    pairs = [head_to_head(dna(rng, 150) + SITE + dna(rng, 143)) for _ in range(6)]
    both = words_of(study_of([promoter for pair in pairs for promoter in pair], background)).loc[SITE]
    carriers = sum(SITE in promoter or reverse_complement(SITE) in promoter for promoter in background)
    six_sites = stats.hypergeom.sf(5, 1506, carriers + 6, 6)
    assert both["p_value"] < six_sites / 10_000
    assert six_sites / 3 < both["q_value"] / 8192 < six_sites * 30
    assert (both["genes"], both["independent_genes"]) == (12, 6)
    assert "near copies in 6 cases (F000 and F001" in caplog.text


def test_one_promoter_full_of_a_word_is_no_evidence(rng):
    foreground = [(SITE + "GG") * 30] + [dna(rng) for _ in range(7)]
    found = words_of(study_of(foreground, [dna(rng) for _ in range(1000)])).loc[SITE]
    assert found["p_value"] < 1e-20
    assert found["q_value"] == 1


def test_without_promoters_the_q_value_is_the_permutation_p_value(rng, caplog):
    scores = pd.DataFrame({"M": rng.integers(40, size=300).astype(float)}, [f"G{n:03}" for n in range(300)])
    sizes, chances = (10, 30, 60, 120), np.exp(scores["M"] / 25)
    members = rng.choice(scores.index, 25, replace=False, p=chances / chances.sum())
    real = assess(scores, GeneSets({"S": members}), sizes)
    shuffled = rng.permuted(np.tile(real.membership, (10_000, 1)), axis=1)
    null = real.samples.log10_p(real.samples.hits(shuffled), shuffled.sum(axis=1)).min(axis=2)
    expected = (null <= real.log10_p.min() + 1e-9).mean()
    assert 0.005 < expected < 0.5
    found = best_with_q_values(real, None)["q_value"].item()
    assert found == pytest.approx(expected, abs=3 * np.sqrt(expected / 10_000))
    assert "not for GC content" in caplog.text


@pytest.mark.parametrize("members", [[], ["a"], ["a", "b", "c"]])
def test_sets_with_nothing_to_compare_have_q_one(rng, members):
    promoters = Promoters.from_sequences({"a": dna(rng), "b": "NNNN", "c": ""})
    scores = pd.DataFrame({"M": [1.0, 1.0, 1.0]}, promoters.genes)
    assert best_with_q_values(assess(scores, GeneSets({"S": members})), promoters)["q_value"].item() == 1


def test_go_q_values_are_over_all_terms_and_lists(rng):
    members, lists = rng.random((400, 50)) < 0.1, rng.random((3, 400)) < 0.1
    lists[0] |= members[:, 7] & (rng.random(400) < 0.5)
    hits = lists.astype(int) @ members
    p = stats.hypergeom.sf(hits - 1, 400, members.sum(axis=0), lists.sum(axis=1)[:, None])
    expected = stats.false_discovery_control(np.where(hits >= 5, p, 1), axis=None).reshape(p.shape)
    given = sparse.csr_array(lists.astype(int)), Universe(pd.RangeIndex(400), sparse.csr_array(members * 1))
    found = enriched_terms(*given, ClusterRule(cutoff="fdr", fdr=0.5))
    assert len(found) == (expected <= 0.5).sum() > 0
    assert found["q_value"].to_numpy() == pytest.approx(expected[found["list"], found["term"]])
    apart = enriched_terms(*given, ClusterRule(cutoff="fdr"), searches=np.arange(3))
    assert apart["q_value"].iloc[0] == pytest.approx(found["q_value"].iloc[0] / 3)


def term_q_values(sequences, listed, terms, genes=None):
    """Each term's q-value without the promoters, and with them."""
    selection = Selection.from_classes(dict.fromkeys(listed, "up")).within(genes or sequences)
    given = Categories.from_gene_sets(GeneSets(terms)), selection, None, ClusterRule(cluster_p=0.01)
    summaries = (
        go_clusters(*given, promoters=p).summary for p in (None, Promoters.from_sequences(sequences))
    )
    return [summary.set_index("term")["q_value"] for summary in summaries]


def test_a_term_of_gc_rich_genes_is_not_significant_in_any_gc_rich_list(rng):
    sequences = {f"g{n}": dna(rng, gc=0.6 if n < 200 else 0.35) for n in range(2000)}
    genes = list(sequences)
    terms = {"rich": genes[0:200:2], "real": genes[:15] + genes[1000:1005]}
    plain, matched = term_q_values(sequences, genes[:40], terms)
    assert plain["rich"] < 1e-10
    assert matched["rich"] > 0.2
    assert matched["real"] < 1e-6


def test_divergent_genes_count_once_towards_a_term(rng):
    sequences = {f"g{n}": dna(rng) for n in range(500)}
    sequences |= {f"g{n + 1}": reverse_complement(sequences[f"g{n}"]) for n in range(0, 6, 2)}
    genes = list(sequences)
    plain, matched = term_q_values(sequences, genes[:20], {"pairs": genes[:6] + genes[100:110]})
    assert plain["pairs"] == pytest.approx(stats.hypergeom.sf(5, 500, 16, 20))
    assert 0.5 < matched["pairs"] / stats.hypergeom.sf(2, 497, 13, 17) < 2


def test_genes_without_a_promoter_still_count_towards_a_term(rng):
    sequences, others = {f"g{n}": dna(rng) for n in range(300)}, [f"rna{n}" for n in range(40)]
    plain, matched = term_q_values(sequences, others[:10], {"rna": others}, [*sequences, *others])
    assert matched["rna"] == pytest.approx(plain["rna"])
    with pytest.raises(InputError, match=r"Only 0 of 40 genes .* match the promoters"):
        term_q_values(sequences, others[:10], {"rna": others}, others)


def test_promoters_of_the_listed_genes_alone_change_no_q_value(rng, caplog):
    sequences, others = {f"g{n}": dna(rng) for n in range(20)}, [f"other{n}" for n in range(400)]
    plain, matched = term_q_values(sequences, sequences, {"term": list(sequences)[:9]}, [*sequences, *others])
    assert matched["term"] == plain["term"]
    assert "too few" in caplog.text


def test_promoters_vouch_for_a_list_of_which_pathways_hold_little(rng):
    promoters = Promoters.from_sequences({f"g{n}": dna(rng) for n in range(400)})
    genes = promoters.genes.tolist()
    pathways = Categories.from_gene_sets(GeneSets({"one": genes[:8], "other": genes[100:300]}))
    listed = Selection.from_classes(dict.fromkeys(genes[:60], "up"), has_universe=False)
    assert go_clusters(pathways, listed, promoters=promoters).summary["term"].tolist() == ["one"]
    with pytest.raises(InputError, match="give --promoters"):
        go_clusters(pathways, listed)
    with pytest.raises(InputError, match="match the promoters"):
        go_clusters(pathways, listed.renamed({gene: f"x{gene}" for gene in genes}), promoters=promoters)


def test_the_cell_cycle_motifs_stay_significant(shared, yeast_promoters):
    clusters = read_gene_sets(shared / "data/cell_cycle/tavazoie1999_clusters.tsv")
    promoters = yeast_promoters.subset(g for g in clusters.genes if g in yeast_promoters.genes).upstream(600)
    scores = best_scores(read_motifs(shared / "data/motifs/scpd_matrix.meme"), promoters)
    q = assessment_q_values(assess(scores, clusters), Confounders.of(promoters))
    found = pd.DataFrame(q, scores.columns, list(clusters))
    for motif, cluster in [("MCB", "2"), ("MCB", "14"), ("MCM1", "7"), ("RAP1", "1")]:
        assert found.loc[motif, cluster] < 0.05
