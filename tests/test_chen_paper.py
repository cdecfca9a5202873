"""Chen 2004 on real yeast data, against the paper and an independent implementation."""

import pandas as pd
import pytest

from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.study import Study
from motifgauge.formats.expression import read_expression
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.obo import read_obo
from motifgauge.methods.gene_selection import select_genes
from motifgauge.methods.go.clustering import go_clusters
from motifgauge.methods.go.terms import go_categories
from motifgauge.methods.words.search import enrich_words
from motifgauge.methods.words.summary import word_sites
from motifgauge.settings.enrich_words import WordRule

CLUSTERS = {
    "histones": ["YBL002W", "YBL003C", "YBR009C", "YBR010W", "YDR224C", "YDR225W", "YNL030W", "YNL031C"],
    "iron": ["YFL041W", "YKL220C", "YLR214W", "YMR058W", "YOL158C"],
    "arginine": ["YER069W", "YJL088W", "YOL058W", "YOL140W", "YOR303W"],
    "cdk": ["YBL056W", "YDL155W", "YGR108W", "YGR109C", "YMR199W", "YPL256C", "YPR119W"],
}


@pytest.fixture(scope="module")
def promoters(yeast_promoters):
    return yeast_promoters.upstream(700)


@pytest.fixture(scope="module")
def yap1(shared):
    return select_genes(read_expression(shared / "recovery/cases/lewis_yap1_mock.tsv.gz"))


def test_the_papers_clusters_give_its_words(shared, promoters):
    array = read_expression(shared / "recovery/cases/kemmeren2014_hap5.tsv.gz").index
    on_array = promoters.subset(promoters.genes.intersection(array.union(GeneSets(CLUSTERS).genes)))
    words = enrich_words(Study.assemble(on_array, gene_sets=GeneSets(CLUSTERS)), WordRule(word_p=1.2e-4))
    expected = {
        ("arginine", "CACTTAA"): 9.0e-6,
        ("arginine", "TGACTCA"): 1.4e-5,
        ("cdk", "AAATAGC"): 3.8e-5,
        ("cdk", "AAGCGAA"): 1e-4,
        ("histones", "ATGCGAA"): 2.6e-10,
        ("histones", "TATATAA"): 5.3e-10,
        ("iron", "GGGTGCA"): 1.2e-6,
        ("iron", "GAGCAAA"): 4.9e-5,
    }
    found = words.set_index(["set", "word"])["p_value"].to_dict()
    assert list(found) == list(expected)
    assert found == pytest.approx(expected, rel=0.1, abs=0)


def positions(promoters, cluster, word):
    sites = word_sites(pd.DataFrame({"word": [word]}), promoters.subset(CLUSTERS[cluster]))
    return set(zip(sites["gene"], sites["position"], sites["strand"], strict=True))


def test_table_3(promoters):
    assert positions(promoters, "histones", "ATGCGAA") == {
        ("YBL002W", -397, "-"), ("YBL003C", -309, "+"),
        ("YBR009C", -375, "+"), ("YBR009C", -299, "-"), ("YBR010W", -354, "+"), ("YBR010W", -278, "-"),
        ("YNL030W", -383, "+"), ("YNL030W", -316, "-"), ("YNL031C", -367, "+"), ("YNL031C", -300, "-"),
    }  # fmt: skip


def test_table_4(promoters):
    """The paper has -536 for YBL056W."""
    assert positions(promoters, "cdk", "AAGCGAA") == {
        ("YBL056W", -535, "-"), ("YDL155W", -225, "+"), ("YDL155W", -52, "-"),
        ("YMR199W", -185, "-"), ("YPL256C", -80, "-"), ("YPR119W", -326, "+"),
    }  # fmt: skip


def test_yap1_selection(yap1):
    assert (len(yap1.genes()), len(yap1.genes("up")), len(yap1.genes("down"))) == (5971, 99, 93)


def chain(promoters, selection, ontology, annotations):
    clusters = go_clusters(go_categories(read_obo(ontology), read_gaf(annotations)), selection)
    words = enrich_words(Study.assemble(promoters, selection, clusters.gene_sets), WordRule())
    return clusters.summary.set_index("set"), words


def test_yap1_with_todays_ontology(shared, promoters, yap1):
    go = shared / "data/go/2026"
    clusters, words = chain(promoters, yap1, go / "go-basic.obo.gz", go / "sgd.gaf.gz")
    assert clusters["direction"].value_counts()[["down", "up"]].tolist() == [9, 11]
    assert clusters.loc["down_1", ["term", "genes", "term_genes"]].tolist() == ["GO:1990748", 11, 43]
    assert clusters.loc["down_1", "p_value"] == pytest.approx(2.7e-11, rel=0.02, abs=0)
    assert words.query("word == 'TTACTAA'")["set"].str.startswith("down").sum() == 5
    assert words.query("word == 'TGACTCA'")["set"].str.startswith("up").any()


def test_yap1_with_the_ontology_of_2003(shared, promoters, yap1):
    go = shared / "data/go/2003"
    clusters, words = chain(promoters, yap1, go / "process.obo.gz", go / "gene_association.sgd.gz")
    assert clusters.loc["down_1", ["term", "genes", "term_genes"]].tolist() == ["GO:0030503", 7, 10]
    assert clusters.loc["down_1", "p_value"] == pytest.approx(2.0e-11, rel=0.03, abs=0)
    [carrier] = words.query("word == 'TTACTAA' and set.str.startswith('down')")["set"]
    assert (
        clusters.loc[carrier, "term_name"] == "oxygen and reactive oxygen species metabolism"
    )  # as in the paper
