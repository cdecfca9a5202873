import pytest

from motifgauge.core.gene_names import find_genes, match_genes
from motifgauge.errors import InputError

YEAST = {"YEL009C": ("GCN4", "AAS3", "OLD1"), "YML007W": ("YAP1", "OLD1", "GCN4")}


@pytest.mark.parametrize("name", ["YEL009C", "GCN4", "AAS3", "Gcn4", "yel009c"])
def test_id_symbol_synonym_and_case(name):
    assert find_genes([name], YEAST) == {name: "YEL009C"}


def test_a_synonym_of_two_genes_matches_neither():
    assert find_genes(["OLD1"], YEAST) == {}


def test_symbols_that_differ_by_case_stay_apart():
    assert find_genes(["dl", "Dl", "DL"], {"dl": (), "Dl": ()}) == {"dl": "dl", "Dl": "Dl"}


def test_only_ensembl_versions_are_dropped():
    genes = {"ENSG00000000003": (), "ENSG00000000005.6": (), "Y74C9A.2": ()}
    found = find_genes(["ENSG00000000003.15", "ENSG00000000005", "Y74C9A.3"], genes)
    assert found == {"ENSG00000000003.15": "ENSG00000000003", "ENSG00000000005": "ENSG00000000005.6"}


def test_links_work_in_both_directions():
    links = {"ENSG00000141510.18": ("TP53",)}
    assert find_genes(["ENSG00000141510.17"], {"TP53": ()}, links) == {"ENSG00000141510.17": "TP53"}
    assert find_genes(["TP53"], {"ENSG00000141510": ()}, links) == {"TP53": "ENSG00000141510"}


def test_a_poor_match_shows_names_from_both_sides():
    with pytest.raises(InputError, match=r"1 of 3 genes in A \(x, y\) match B \(YEL009C, YML007W\)"):
        match_genes(["x", "y", "GCN4"], YEAST, source="A", target="B")


def test_annotations_need_not_cover_most_genes():
    assert len(match_genes(["x", "y", "z", "GCN4", "YAP1"], YEAST, source="A", target="B", partial=True)) == 2


def test_unmatched_genes_are_all_listed(caplog):
    caplog.set_level("DEBUG")
    match_genes(["GCN4", "YAP1", "x"], YEAST, source="A", target="B")
    assert "2 of 3 genes in A match B (2 by symbol)" in caplog.text
    assert "In A but not in B: x" in caplog.text
