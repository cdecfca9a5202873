import numpy as np
import pytest
from scipy.stats import hypergeom

from motifgauge.core.gene_names import find_genes
from motifgauge.errors import InputError
from motifgauge.formats.gaf import read_gaf
from motifgauge.formats.obo import read_obo
from motifgauge.formats.promoters import read_promoters
from motifgauge.methods.go.terms import go_categories
from motifgauge.settings.go_clusters import AnnotationRule


def obo(**terms):
    stanzas = (f"[Term]\nid: {id}\nname: term {id}\n{lines}\n" for id, lines in terms.items())
    return "format-version: 1.2\ndata-version: test\n\n" + "\n".join(stanzas) + "\n[Typedef]\nid: part_of\n"


def gaf_line(gene, term, qualifier="", evidence="IDA", aspect="P", fields=17):
    line = [
        "DB",
        f"id_{gene}",
        gene,
        qualifier,
        term,
        "ref",
        evidence,
        "",
        aspect,
        "",
        f"old|orf_{gene}",
        "gene",
    ]
    return "\t".join(line + [""] * (fields - len(line))) + "\n"


@pytest.fixture
def genes_by_term(cli):
    def read(ontology, annotations, **rule):
        files = read_obo(cli.write("obo", ontology)), read_gaf(cli.write("gaf", "".join(annotations)))
        categories = go_categories(*files, AnnotationRule(**rule))
        genes, columns = np.array(list(categories.names)), categories.members.toarray().T
        return {t: "".join(genes[c > 0]) for t, c in zip(categories.terms.index, columns, strict=True)}

    return read


def test_only_is_a_and_part_of_carry_genes_upward(genes_by_term):
    ontology = obo(
        A="", B="relationship: part_of A ! a", C="relationship: regulates A", D="relationship: has_part A",
        E="is_a: A\nis_a: B",
    )  # fmt: skip
    annotations = [gaf_line(term.lower(), term) for term in "BCDE"]
    assert genes_by_term(ontology, annotations)["A"] == "be"
    assert genes_by_term(ontology, annotations, regulates=True)["A"] == "bce"


def test_merged_and_replaced_terms_are_followed(genes_by_term, caplog):
    caplog.set_level("INFO")
    ontology = obo(A="alt_id: M", R="is_obsolete: true\nreplaced_by: A", C="is_obsolete: true\nconsider: A")
    assert genes_by_term(ontology, [gaf_line(term.lower(), term) for term in "MRCX"]) == {"A": "mr"}
    assert "2 annotations to obsolete or unknown terms" in caplog.text
    assert "Ontology version: test" in caplog.text


def test_not_is_excluded_in_any_gaf_version(genes_by_term):
    denied = [gaf_line(g, "A", q) for g, q in zip("abc", ["NOT", "NOT|involved_in", "x|NOT"], strict=True)]
    stated = [gaf_line("a", "A", "involved_in"), gaf_line("d", "A", fields=16), gaf_line("e", "A", fields=15)]
    assert genes_by_term(obo(A=""), denied + stated) == {"A": "ade"}


def test_aspect_and_evidence_are_chosen(genes_by_term):
    ontology = obo(P="namespace: biological_process", F="namespace: molecular_function")
    annotations = [gaf_line("a", "P"), gaf_line("b", "P", evidence="IEA"), gaf_line("c", "F", aspect="F")]
    assert genes_by_term(ontology, annotations) == {"P": "ab"}
    assert genes_by_term(ontology, annotations, exclude_evidence=("iea",)) == {"P": "a"}
    assert genes_by_term(ontology, annotations, evidence=("IEA",)) == {"P": "b"}
    assert genes_by_term(ontology, annotations, aspect="function") == {"F": "c"}


def test_a_cycle_is_refused(genes_by_term):
    with pytest.raises(InputError, match="cycle"):
        genes_by_term(obo(A="is_a: B", B="is_a: A"), [gaf_line("a", "A")])


@pytest.fixture
def cluster(cli):
    """Clusters among 400 measured genes, of which 0-9 are up and 10-11 down."""

    def run(terms, *options, genes=400, up=10, name="G{}".format):
        classes = ["up"] * up + ["down"] * 2 + ["background"] * genes
        rows = "".join(f"{name(n)}\t{classes[n]}\tmeasured\n" for n in range(genes))
        gmt = "".join(
            f"{term}\t\t" + "\t".join(f"G{n}" for n in members) + "\n" for term, members in terms.items()
        )
        inputs = [
            "--selection",
            cli.write("s", "gene\tclass\tuniverse\n" + rows),
            "--gmt",
            cli.write("gmt", gmt),
        ]
        said = cli.run("go-clusters", *inputs, "--out", "sets.tsv", "--out-summary", "summary.tsv", *options)
        return cli.table("summary.tsv").set_index("set"), said

    return run


def test_counts_polarity_containment_and_collapsing(cli, cluster):
    terms = {"wide": [*range(11), 50], "narrow": range(6), "twin": [*range(6), 60], "chance": range(7, 300)}
    summary, _ = cluster(terms, "--out-plot", "plot.png")
    assert summary.loc["all_1", ["term", "genes", "polarity", "contains"]].tolist() == [
        "wide",
        11,
        "+",
        "all_2",
    ]
    assert summary.loc["up_2", ["term", "terms", "polarity"]].tolist() == ["narrow", "narrow, twin", "++"]
    assert summary.loc["up_1", "p_value"] == pytest.approx(hypergeom.sf(9, 400, 12, 10), rel=1e-5)
    assert cli.table("sets.tsv").query("set == 'up_2'")["gene"].tolist() == [f"G{n}" for n in range(6)]
    assert list(summary.index) == ["all_1", "all_2", "up_1", "up_2"]


def test_the_false_discovery_rate_adapts_to_few_terms(cluster):
    terms = {"modest": [*range(5), *range(100, 125)], "other": range(200, 230)}
    assert cluster(terms)[0].empty
    assert set(cluster(terms, "--cutoff", "fdr")[0]["term"]) == {"modest"}


def test_a_list_is_not_enriched_against_itself(cluster):
    summary, said = cluster({"half": range(10)}, "--cluster-p", "0.99", genes=20, up=20)
    assert summary.empty
    assert "20 genes" in said


def test_no_cluster_is_a_result_that_later_tools_take(cli, cluster):
    summary, said = cluster({"few": range(3)}, "--out-plot", "plot.png", up=1)
    assert summary.empty
    assert "--min-genes" in said
    promoters = cli.write("p.fa", "".join(f">G{n}\nACGTACGTAA\n" for n in range(400)))
    outputs = [
        "--out",
        "w.tsv",
        "--out-summary",
        "p.tsv",
        "--out-motifs",
        "m.meme",
        "--out-site-map",
        "m.png",
    ]
    cli.run("enrich-words", "--promoters", promoters, "--gene-sets", "sets.tsv", "--selection", "s", *outputs)
    assert cli.table("w.tsv").empty


def test_ensembl_ids_need_and_use_gene_names(cli, cluster):
    links = cli.write("names", "".join(f"ENSG{n:011}\tG{n}\n" for n in range(400)))
    summary, _ = cluster({"term": range(8)}, "--gene-names", links, name="ENSG{:011}.7".format)
    assert summary.loc["up_1", "genes"] == 8
    assert cli.table("sets.tsv")["gene"][0] == "ENSG00000000000.7"
    assert "--gene-names" in cli.refuse(
        "go-clusters", "--selection", "s", "--gmt", "gmt", "--out", "other.tsv"
    )


def test_gene_sets_alone_are_tested_against_all_annotated_genes(cli):
    gmt = cli.write("gmt", "a\t\t" + "\t".join("ABCDEF") + "\nb\t\t" + "\t".join(map(str, range(194))))
    sets = cli.write("sets", "set\tgene\n" + "".join(f"x\t{gene}\n" for gene in "ABCDeZ"))
    cli.run(
        "go-clusters", "--gene-sets", sets, "--gmt", gmt, "--out", "sets.tsv", "--out-summary", "summary.tsv"
    )
    row = cli.table("summary.tsv").iloc[0]
    assert (row["set"], row["universe"]) == ("x_1", 200)
    assert row["p_value"] == pytest.approx(hypergeom.sf(4, 200, 6, 5), rel=1e-5)


def test_two_lists_may_spell_a_gene_differently(cli):
    rows = "".join(f"upper\tG{n}\nlower\tg{n}\n" for n in range(6))
    gmt = (
        "few\t\t"
        + "\t".join(f"G{n}" for n in range(6))
        + "\nrest\t\t"
        + "\t".join(f"H{n}" for n in range(99))
    )
    inputs = ["--gene-sets", cli.write("sets", "set\tgene\n" + rows), "--gmt", cli.write("gmt", gmt)]
    cli.run("go-clusters", *inputs, "--out", "out.tsv")
    assert cli.table("out.tsv")["set"].value_counts().to_dict() == {"lower_1": 6, "upper_1": 6}


def test_fly_promoters_match_their_annotations(shared):
    annotations = read_gaf(shared / "data/go/2019/goa_fly.gaf.gz")
    genes = read_promoters(shared / "data/fly/upstream2000.fa.gz").genes.tolist()
    assert len(find_genes(genes, annotations.names)) == pytest.approx(11_100, abs=100)
    assert len(go_categories(read_obo(shared / "data/go/2019/go.obo.gz"), annotations).terms) > 5_000


def test_one_code_in_place_of_several_is_refused():
    with pytest.raises(InputError, match="give a tuple"):
        AnnotationRule(exclude_evidence="IEA")
