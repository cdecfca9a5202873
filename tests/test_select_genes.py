import numpy as np
import pytest

from motifgauge.formats.gene_lists import read_gene_list
from motifgauge.formats.selection import read_selection


@pytest.fixture
def select(cli):
    def run(table, *options):
        cli.write("in.dat", table.replace(" / ", "\n").replace(" ", "\t").replace("~", " "))
        said = cli.run("select-genes", "--expression", "in.dat", "--out", "out.tsv", *options)
        return cli.table("out.tsv").set_index("gene"), said

    return run


# In each, G1 is four times lower with p = 0.001, and G2 is unchanged.
LAYOUTS = {
    "Galaxy DESeq2": "G1 100 -2 0.2 -15 0.001 0.01 / G2 90 0 0.2 0 0.9 NA",
    "Galaxy DESeq2, annotated": "G1 100 -2 0.2 -15 0.001 0.01 I gene / G2 90 0 0.2 0 0.9 0.9 II gene",
    "R row names": "baseMean log2FoldChange pvalue / G1 50 -2 0.001 / G2 9 0 0.9",
    "DESeq2": "id baseMean log2FoldChange lfcSE stat pvalue padj / G1 5 -2 1 3 0.001 0.3 / G2 9 0 1 0 0.9 1",
    "IWC": "GeneID Base~mean log2(FC) StdErr Wald-Stats P-value P-adj / "
    "G1 5 -2 1 3 0.001 0.3 / G2 9 0 1 0 0.9 1",
    "edgeR": "GeneID SYMBOL logFC logCPM F PValue FDR / G1 a -2 5 9 0.001 0.3 / G2 b 0 5 0 0.9 1",
    "GEO2R": "ID adj.P.Val P.Value t B logFC Gene.symbol / 1_at 0.3 0.001 3 1 -2 G1 / 2_at 1 0.9 0 -4 0 G2",
    "sleuth": "target_id pval qval b se_b mean_obs / G1 0.001 0.3 -1.386294 0.1 5 / G2 0.9 1 0 0.1 5",
    "Seurat": "p_val avg_log2FC pct.1 pct.2 p_val_adj / G1 0.001 -2 0.1 0.5 0.3 / G2 0.9 0 0.5 0.5 1",
    "Seurat 3": "p_val avg_logFC pct.1 pct.2 p_val_adj / G1 0.001 -1.386294 0.1 0.5 0.3 / G2 0.9 0 0.5 0.5 1",
    "Cuffdiff": "test_id gene_id gene sample_1 sample_2 status log2(fold_change) test_stat p_value q_value / "
    "XLOC_1 XLOC_1 G1 a b OK -2 3 0.001 0.3 / XLOC_2 XLOC_2 G2 a b OK 0 0 0.9 1 / "
    "XLOC_3 XLOC_3 G3 a b NOTEST 0 0 1 1",
    "Rosetta": "Systematic~Name Log10(Intensity) Log10(Ratio) P-value / G1 1 -0.60206 0.001 / G2 1 0 0.9",
    "plain ratios": "gene FoldChange p / G1 0.25 0.001 / G2 1 0.9",
    "totals": "gene logFC p / G1 -2 0.001 / G2 0 0.9 / Total -2 0.001",
    "scanpy": " names scores logfoldchanges pvals / 0 G1 -9 -2 0.001 / 1 G2 0 0 0.9",
    "ranks in front": "Rank Locus logFC PValue / 1 G1 -2 0.001 / 2 G2 0 0.9",
    "sorted by pandas": " locus logFC PValue / 812 G1 -2 0.001 / 77 G2 0 0.9",
    "read back by R": "X symbol logFC PValue / G1 a -2 0.001 / G2 NA 0 0.9",
    "BioMart": "Gene~stable~ID Gene~name logFC p / G1 a -2 0.001 / G2  0 0.9",
    "missing symbols": "symbol logFC p / G1 -2 0.001 / NA 3 0.001 / G2 0 0.9 / NA 2 0.001",
    "arrows": "gene FC direction p / G1 4 ↓ 0.001 / G2 1 ↑ 0.9",
    "GEO2R volcano": "Symbol log2(fold~change) -log10(Pvalue) / G1 -2 3 / G2 0 0.05",
    "CLC": "Name Log₂~fold~change Fold~change P-value / G1 -2 -4 0.001 / G2 0 1 0.9",
    "GeneSpring": "gene FC~(abs) Regulation p / G1 4 down 0.001 / G2 1 up 0.9",
    "base in words": "gene Log~ratio~(base~10) p / G1 -0.60206 0.001 / G2 0 0.9",
    "natural log": "gene lnFC p / G1 -1.386294 0.001 / G2 0 0.9",
    "lymph node": "gene LN~log2FC p / G1 -2 0.001 / G2 0 0.9",
    "log phase": "gene Fold~change~(log~phase) p / G1 -4 0.001 / G2 1 0.9",
    "signed ratios": "gene Fold~change p-value / G1 -4 0.001 / G2 1 0.9",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_tables_are_recognised(select, layout):
    selection, _ = select(LAYOUTS[layout])
    assert selection["class"].to_dict() == {"G1": "down", "G2": "background"}
    assert selection.loc["G1", ["log2_fold_change", "p_value"]].tolist() == pytest.approx([-2, 0.001], 1e-5)


@pytest.mark.parametrize(
    "table",
    [
        "gene a~logFC a~p.value b~logFC b~p.value / G1 0 0.9 -2 0.001 / G2 3 0.001 0 0.9",
        " a  b  / ORF Log10(Ratio) P-value Log10(Ratio) P-value / G1 0 0.9 -1 0.001 / G2 1 0.001 0 0.9",
        "gene a~logFC a~p gene b~logFC b~p / G2 3 0.001 G1 -2 0.001 / G1 0 0.9 G2 0 0.9",
        "gene cluster avg_log2FC p_val / G1 a 0 0.9 / G2 a 3 0.001 / G1 b -2 0.001 / G2 b 0 0.9",
        "gene a~logFC b~logFC pvalue~(b~vs~wt) pvalue~(a~vs~wt) / G1 0 -2 0.001 0.9 / G2 3 0 0.9 0.001",
    ],
)
def test_one_of_several_comparisons_must_be_chosen(cli, select, table):
    selection, _ = select(table, "--contrast", "b")
    assert selection["class"].to_dict() == {"G1": "down", "G2": "background"}
    assert "--contrast" in cli.refuse("select-genes", "--expression", "in.dat", "--out", "other.tsv")


@pytest.mark.parametrize("labels", [("a", "b"), ("15", "60")])
def test_stacked_comparisons_are_found_under_any_heading(cli, select, labels):
    rows = [
        f"G{n} {strain} {fold * (n < 3)} 0.01"
        for strain, fold in zip(labels, (2, -2), strict=True)
        for n in range(12)
    ]
    selection, _ = select(" / ".join(["gene strain logFC p", *rows]), "--contrast", labels[1])
    assert list(selection.index[selection["class"] == "down"]) == ["G0", "G1", "G2"]
    assert "--contrast" in cli.refuse("select-genes", "--expression", "in.dat", "--out", "other.tsv")


@pytest.mark.parametrize(
    ("table", "remedy"),
    [
        ("gene,t,P.Value\nG1,-9,0.001\nG2,0,0.9", "--fold-column"),
        ("gene,logFC,Significance\nG1,-2,0.001\nG2,1,0.9", "--p-column"),
        ("gene,a logFC,a pvalue,b logFC\nG1,-2,0.001,0\nG2,0,0.9,3", "--p-column"),
        ("gene,abs_log2FC,p\nG1,2,0.001\nG2,0,0.9", "signed"),
        ("gene,logFC,in heat\nG1,2,down\nG2,3,up", "'direction'"),
        ("gene,FC,direction\nG1,2,Down in mutant\nG2,3,Up in mutant", "'direction'"),
        ("gene,FC,p\nG1,2,0.01\nDown-regulated genes,,\nG2,3,0.01", "signed"),
        ("chr,locus,logFC\n" + "".join(f"I,G{n},{n - 9}\n" for n in range(30)), "--gene-column"),
    ],
    ids=lambda text: text[:24],
)
def test_a_column_is_not_guessed(cli, table, remedy):
    arguments = ["--expression", cli.write("in.csv", table), "--contrast", "b", "--out", "out.tsv"]
    assert remedy in cli.refuse("select-genes", *arguments)


def test_a_verdict_between_comparisons_is_no_gene_column(select):
    rows = [f"{gene} 0 0.9 TRUE {fold} 0.01" for gene, fold in (("ACTB", 0), ("JUNB", -2), ("EGFR", 0))]
    selection, _ = select(" / ".join(["gene a~logFC a~p hit b~logFC b~p", *rows]), "--contrast", "b")
    assert selection.loc["JUNB", "class"] == "down"


def test_a_p_value_given_as_a_bound_is_below_it(select):
    selection, _ = select("gene logFC p / G1 2 <0.05 / G2 2 0.05 / G3 0 0.9")
    assert list(selection.index[selection["class"] == "up"]) == ["G1"]


@pytest.mark.parametrize(("halved", "unchanged", "failed"), [(0.5, 0.95, -0.3), (-2, -1.05, 0)])
def test_a_failed_spot_does_not_turn_ratios_into_logarithms(select, halved, unchanged, failed):
    rows = [f"A {halved}", f"B {failed}", *(f"G{n} {unchanged if n % 2 else 1.05}" for n in range(60))]
    selection, said = select(" / ".join(["gene Fold~change", *rows]))
    assert selection["class"].value_counts().to_dict() == {"background": 60, "down": 1}
    assert "missing value: 1 (B)" in said


def test_a_short_table_filtered_by_fold_change_has_no_universe(select):
    selection, _ = select(
        "gene logFC p / A 2 0.3" + "".join(f" / G{n} {(-1) ** n * 2} 0.01" for n in range(30))
    )
    assert set(selection["universe"]) == {"unknown"}


def test_a_few_unnamed_positive_values_could_be_either(cli, select):
    selection, _ = select("G1 0.25 / G2 1.1 / G3 4", "--log-base", "none")
    assert selection["class"].tolist() == ["down", "background", "up"]
    assert "--log-base" in cli.refuse("select-genes", "--expression", "in.dat", "--out", "other.tsv")


def test_galaxys_deseq2_table_is_in_logarithms_even_if_all_genes_rose(select):
    selection, _ = select(" / ".join(f"G{n} 50 {1 + n / 10} 0.1 9 0.001 0.01" for n in range(30)))
    assert selection.loc["G10", "log2_fold_change"] == 2


@pytest.mark.parametrize(
    "typed",
    [
        "G1, G2\nG3\nG4\n",
        "G1, G2\nG3, G4\n",
        "G1\tG2\nG3\tG4\n",
        ",DEG\n812,G1\n77,G2\n5,G3\n410,G4\n",
        "G1\nG2, G3, G4\nG2, G3, G4\n",
        "G1\nG2\tB\nG3\tC\nG4\tD\n",
        '"","x"\n1,G1\n2,G2\n3,G3\n4,G4\n',
    ],
)
def test_no_gene_of_an_untidy_list_is_lost(cli, typed):
    cli.run("select-genes", "--genes", cli.write("list", typed), "--out", "out.tsv")
    assert cli.table("out.tsv")["gene"].tolist() == ["G1", "G2", "G3", "G4"]


@pytest.mark.parametrize(
    "typed", ['"","x"\n1,672\n2,1956\n3,4609\n4,7157\n5,999\n6,1017\n', "672, 1956, 4609\n7157, 999, 1017\n"]
)
def test_entrez_ids_are_neither_row_numbers_nor_values(cli, typed):
    assert read_gene_list(cli.write("list", typed)) == ["672", "1956", "4609", "7157", "999", "1017"]


def test_symbols_with_commas_between_are_no_title(cli):
    assert read_gene_list(cli.write("list", "Sox2, Myc\nFos\nJun\nAtf3\n")) == [
        "Sox2",
        "Myc",
        "Fos",
        "Jun",
        "Atf3",
    ]


def test_a_selection_cut_down_to_its_changed_genes_has_no_universe(cli, select):
    selection, _ = select(LAYOUTS["edgeR"])
    assert read_selection(cli.folder / "out.tsv").has_universe
    assert not read_selection(
        cli.write("cut.csv", selection.query("`class` == 'down'").to_csv())
    ).has_universe


def test_columns_and_base_can_be_chosen(select):
    options = ["--gene-column", "2", "--fold-column", "x", "--p-column", "y", "--log-base", "10"]
    selection, said = select("a b x y / n G1 0.2 0.01 / m G2 0 0.9", *options)
    assert selection.loc["G1", "class"] == "up"
    assert "genes b; log10 fold change x; p y" in said


def test_only_the_p_value_in_use_must_be_there(select):
    table = "G1 2 1.5 1 1.5 0.13 NA / G2 0 NA NA NA NA NA / G3 9 0 1 0 0.9 0.9"
    assert list(select(table)[0].index) == ["G1", "G3"]
    adjusted, said = select(table, "--p-kind", "adjusted")
    assert list(adjusted.index) == ["G3"]
    assert "missing value: 2" in said


def test_no_adjusted_p_at_all_is_an_empty_selection(cli, select, test_data):
    selection, said = select("G1 2 1.5 1 1.5 0.13 NA / G2 0 NA NA NA NA NA", "--p-kind", "adjusted")
    assert selection.empty
    assert "missing value: 2" in said
    cli.run(
        "discover-motifs", "--selection", "out.tsv", "--promoters", test_data / "promoters.fa", "--out", "m"
    )
    assert cli.table("m").empty


def test_fasta_is_no_gene_list(cli, test_data):
    assert "FASTA" in cli.refuse("select-genes", "--genes", test_data / "promoters.fa", "--out", "out.tsv")


def test_ids_stay_as_typed_and_dates_are_flagged(select):
    selection, said = select("gene logFC / nan 2 / NA 0 / 11304 0 / 007 0 / 2-Sep 0")
    assert set(selection.index) == {"nan", "NA", "11304", "007", "2-Sep"}
    assert "2-Sep" in said
    assert "Excel" in said


def test_several_rows_of_a_gene_do_not_favour_the_strongest(select):
    selection, said = select("G1 2.0 0.001 / G1 -0.1 0.9 / G2 0 0.9")
    assert selection["class"].to_dict() == {"G1": "background", "G2": "background"}
    assert "medians" in said


def test_background_is_the_least_changed_and_ignores_row_order(select):
    rows = [f"G{n} 0 0.9" for n in range(50)] + ["A 0 0.3", "B 0.1 0.9"]
    forward, backward = (select(" / ".join(r), "--background-size", "10")[0] for r in (rows, rows[::-1]))
    assert forward.equals(backward)
    chosen = forward.index[forward["class"] == "background"]
    assert len(chosen) == 10
    assert set(chosen) != set(sorted(f"G{n}" for n in range(50))[:10])
    filled, _ = select(" / ".join(rows), "--background-size", "51")
    assert list(filled.index[filled["class"] == "other"]) == ["A"]


def test_a_filtered_table_has_no_universe(select):
    selection, said = select("gene logFC PValue / G1 2 0.001 / G2 -1 0.002 / G3 0.3 0.01")
    assert selection["class"].tolist() == ["up", "down", "other"]
    assert set(selection["universe"]) == {"unknown"}
    assert "looks filtered" in said


def test_plain_ratios_are_never_taken_for_logarithms(cli, select):
    ratios = 2 ** np.random.default_rng(1).normal(0, 0.15, 200)
    rows = " / ".join(f"G{n} {ratio:.3f}" for n, ratio in enumerate([0.25, *ratios]))
    selection, _ = select(rows)
    assert selection["class"].value_counts().to_dict() == {"background": 200, "down": 1}
    cli.write("in.dat", "gene log2FC\n" + rows.replace(" / ", "\n"))
    assert "--log-base" in cli.refuse("select-genes", "--expression", "in.dat", "--out", "other.tsv")


@pytest.mark.parametrize(
    "typed", ["\ufeffG2\r\nG1 \r\n\r\n", "gene\nG2\nG1\nG2\n", "G2, G1", "G2\t5.5\nG1\t4.5\n"]
)
def test_a_list_keeps_its_order(cli, typed):
    cli.run("select-genes", "--genes", cli.write("list", typed), "--out", "out.tsv", "--out-plot", "plot.png")
    assert cli.table("out.tsv")[["gene", "class", "universe"]].to_numpy().tolist() == [
        ["G2", "up", "unknown"],
        ["G1", "up", "unknown"],
    ]


def test_a_universe_becomes_the_background(cli):
    files = ["--genes", cli.write("list", "g2\n"), "--universe", cli.write("all", "G1\nG2\nG3\n")]
    cli.run("select-genes", *files, "--out", "out.tsv")
    assert cli.table("out.tsv")["class"].tolist() == ["up", "background", "background"]


def test_the_plot_takes_infinite_values_and_dollar_signs(cli, select):
    select("gene logFC p / $a_{$ inf 0 / G2 -2 0.001 / G3 0 0.9", "--out-plot", "plot.svg")
    assert "$a_{$" in (cli.folder / "plot.svg").read_text()


@pytest.mark.parametrize(
    ("name", "options", "genes"),
    [
        ("deseq2_R_rownames_yeast_velum.csv", [], 5876),
        ("deseq2_yeast_msn24.tsv", [], 5622),
        ("edger_toptags_yeast_msn24.tsv", [], 5615),
        ("limma_toptable_yeast_msn24.tsv", [], 5615),
        ("galaxy_deseq2_headerless_fly_mirna.tabular", [], 153),
        ("excel_export_multicontrast_yeast_msn24.txt", ["--contrast", "unstressed"], 5756),
        ("excel_export_multicontrast_yeast_msn24.txt", ["--contrast", "EtOH absolute"], 5756),
        ("supplement_yeast_heatshock.xlsx", ["--sheet", "edgeR QL", "--contrast", "Phenol HS"], 5870),
    ],
)
def test_real_tables_open(cli, shared, name, options, genes):
    cli.run("select-genes", "--expression", shared / "data/as_saved" / name, "--out", "out.tsv", *options)
    assert len(cli.table("out.tsv")) == genes


def test_the_damaged_workbook_is_refused(cli, shared):
    damaged = shared / "data/as_saved/deleteome_fkh_damaged_by_excel.xlsx"
    complaint = cli.refuse("select-genes", "--expression", damaged, "--out", "out.tsv")
    assert "line 332, column fkh1-del vs. wt p_value" in complaint
