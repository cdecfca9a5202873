import gzip
import io

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.errors import InputError
from motifgauge.formats import text
from motifgauge.formats.binding import read_binding
from motifgauge.formats.findings import read_groups
from motifgauge.formats.gene_lists import read_gene_list
from motifgauge.formats.gene_names import read_gene_names
from motifgauge.formats.gene_sets import read_gene_sets, write_gene_sets
from motifgauge.formats.gmt import read_gmt
from motifgauge.formats.profiles import read_profiles
from motifgauge.formats.promoters import read_promoters, write_promoters
from motifgauge.formats.scores import read_scores
from motifgauge.formats.tables import read_table
from motifgauge.formats.tsv import write_table
from motifgauge.settings.check_binding import BindingRule

CLEAN = "gene\tlogFC\tPValue\nG1\t-2.5\t0.001\nGé\t0.25\t0.9\nnan\t1\tNA\n"


def workbook(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


SAVED = {
    "commas": CLEAN.replace("\t", ","),
    "spaces": CLEAN.replace("\t", "   "),
    "decimal commas": CLEAN.replace("\t", ";").replace(".", ","),
    "quoted": '"' + CLEAN.strip().replace("\t", '","').replace("\n", '"\n"') + '"',
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "cp1252": CLEAN.encode("cp1252"),
    "gzip": gzip.compress(CLEAN.encode()),
    "title": "Table S1, all genes\n\n" + CLEAN,
    "padded title": "Table S1\t\t\n\t\t\n" + CLEAN,
    "title in cells": "Name\tmy experiment\nStrain\tby\thand\n\n" + CLEAN,
    "footnotes": CLEAN.replace("\tNA", "") + "\nlogFC\tmutant over wild type\nMade by hand\n",
    "comments": "# made today\n" + CLEAN + "# the end\n",
    "commented header": "#" + CLEAN,
    "short last row": CLEAN.replace("\tNA", ""),
    "empty rows": CLEAN.replace("\n", "\n\t\t\n\n"),
    "empty columns": CLEAN.replace("\n", "\t\t\n"),
    "typographic minus": CLEAN.replace("-", "−"),
    "workbook": workbook(
        [["S1"], [], ["gene", "logFC", "PValue"], ["G1", -2.5, 1e-3], ["Gé", 0.25, 0.9], ["nan", 1]]
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_alike_however_it_was_saved(cli, form):
    table = read_table(cli.write("table.dat", SAVED[form]))
    assert table.texts("gene").tolist() == ["G1", "Gé", "nan"]
    np.testing.assert_array_equal(table.numbers("logFC"), [-2.5, 0.25, 1])
    np.testing.assert_array_equal(table.numbers("PValue"), [0.001, 0.9, np.nan])


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("gene\tx\nG1\t1\n\nG2\tabc\n", "line 4, column x: 'abc' is not a number"),
        ("gene\tx\nG1\t٣\nG2\n", "is not a number"),
        ("gene\tx\nG1\t1,234\n", "decimal comma or a thousands mark"),
        ('gene\tx\nG1\t"1\nG2\t2\nG3\t3\n', "line 2: a quote is not closed"),
        (" \n\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not text"),
        (gzip.compress(CLEAN.encode())[:-12], "damaged or cut short"),
        ("x" * 1_000_001, "over 1,000,000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_table_is_refused_with_its_cause(cli, content, complaint):
    with pytest.raises(InputError, match=complaint):
        read_table(cli.write("table.dat", content)).numbers("x")


def test_a_file_that_unpacks_past_the_limit_is_refused(cli, monkeypatch):
    monkeypatch.setattr(text, "MAX_TEXT_BYTES", 10**6)
    with pytest.raises(InputError, match="over 1 MB"):
        read_table(cli.write("bomb.gz", gzip.compress(b"a\n" * 10**6)))


def test_a_spreadsheet_gets_no_formula_and_keeps_signs(tmp_path):
    write_table(pd.DataFrame({"set": ["=1+1", "@x", "-Leu", "+1+1", "--", "-375, -299"]}), tmp_path / "t")
    written = (tmp_path / "t").read_text().splitlines()[1:]
    assert written == ["'=1+1", "'@x", "'-Leu", "'+1+1", "--", "-375, -299"]


names = st.text("aB7=+-@#'\",;$<é ", min_size=1, max_size=6).filter(lambda name: name == name.strip())


@settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.dictionaries(names, st.sets(names, min_size=1, max_size=3), min_size=1, max_size=3))
def test_gene_sets_come_back_as_written(tmp_path, members):
    write_gene_sets(GeneSets(members), tmp_path / "sets")
    assert read_gene_sets(tmp_path / "sets") == GeneSets(members)


@pytest.mark.parametrize(
    "content",
    [
        "set\tgene\n1\tA\n1\tB\n2\tC\n",
        "orf,cluster,distance\nA,1,0.5\nB,1,0.25\nC,2,0.5\n",
        "A\t1\nB\t1\nC\t2\n",
        "1\tA\n1\tB\n2\tC\n",
        '"","x"\n"A",1\n"B",1\n"C",2\n',
        "gene\tsymbol\tk\nA\tx\t1\nB\ty\t1\nC\tz\t2\n",
        "cluster\tsize\tlocus\n1\t2\tA\n1\t2\tB\n2\t1\tC\n",
        "gene\tmoduleColor\tbiotype\nA\t1\tx\nB\t1\ty\nC\t2\ty\n",
        "gene\tk\tbiotype\nA\t1\tx\nB\t1\tx\nC\t2\tx\n",
        "gene\tset\n1\tA\t1\n2\tB\t1\n3\tC\t2\n",
        "Locus\tModule\tDescription\tStrand\nA\t1\tx\t+\nB\t1\tx\t-\nC\t2\tx\t+\n",
        "A\t1\tcoding\nB\t1\tcoding\nC\t2\tcoding\n",
        "gene\tclass\tkmeans_cluster\nA\tx\t1\nB\ty\t1\nC\ty\t2\n",
        "gene\tk\tgroup\nA\t1\tWT\nB\t1\tWT\nC\t2\tWT\n",
        ",cluster,name\nA,1,a kinase\nB,1,unknown\nC,2,unknown\n",
        '"1"\t""\t"A"\t"B"\n"2"\t""\t"C"\n',
        "1\t\tA,1.0\tB,0.5\n2\t\tC,1.0\n",
        "1\tcluster\tA\tB\n2\tcluster\tC\n",
        "# made today\n1\t\tA\tB\n2\tthe second\tC\t\n",
    ],
)
def test_gene_sets_in_their_usual_layouts(cli, content):
    assert dict(read_gene_sets(cli.write("sets", content))) == {"1": ("A", "B"), "2": ("C",)}


@pytest.mark.parametrize("genes", [("YAL001C", "YBR002W", "YCL003W", "YDR004C"), ("1956", "672", "7157")])
@pytest.mark.parametrize("separator", ["\n", ", ", " ", "\t"])
def test_a_list_is_one_set_however_it_was_typed(cli, genes, separator):
    path = cli.write("list", separator.join(genes))
    assert dict(read_gene_sets(path)) == {"genes": genes}
    assert read_gene_list(path) == list(genes)


def test_a_gmt_may_have_one_line(cli):
    sets = read_gene_sets(cli.write("sets", "MYC\tpathway\tNCL\tNPM1\n"))
    assert dict(sets) == {"MYC": ("NCL", "NPM1")}


def test_a_gmt_without_descriptions_loses_no_gene(cli):
    sets = read_gmt(cli.write("sets", "x\tA\tB\tC\ny\tB\tA\n"))
    assert dict(sets) == {"x": ("A", "B", "C"), "y": ("A", "B")}


def test_a_table_of_four_columns_is_no_gmt(cli):
    rows = "".join(f"G{n}\tS{n}\t{n % 2}\tcoding\n" for n in range(12))
    assert read_gene_sets(cli.write("sets", rows))["1"] == ("G1", "G11", "G3", "G5", "G7", "G9")


@pytest.mark.parametrize(
    "content",
    [
        "G1\tA\nG2\tB\n",
        "#tax_id\tGeneID\tSymbol\n9606\tG1\tA\n9606\tG2\tB\n",
        "name,id,symbol\n,G1,A\nNA,G2,B\n",
    ],
)
def test_a_missing_or_shared_first_cell_links_no_genes(cli, content):
    assert read_gene_names(cli.write("names", content)) == {"G1": ("A",), "G2": ("B",)}


def test_two_columns_that_could_be_the_sets_are_refused(cli):
    with pytest.raises(InputError, match=r"several columns could name the sets \(k, strand\)"):
        read_gene_sets(cli.write("sets", "gene\tk\tstrand\nA\t1\t+\nB\t1\t-\nC\t2\t+\n"))


READERS = {
    "profiles": lambda path: read_profiles(path).to_dict(),
    "scores": lambda path: read_scores(path).scores.to_dict(),
    "binding": lambda path: read_binding(path, BindingRule()).p_values.to_dict(),
    "names": read_gene_names,
    "groups": read_groups,
}


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("heading", "numbers"), [("", range(1, 13)), ("Nr", range(12)), ("X", range(900, 300, -50))]
)
def test_row_numbers_change_nothing(cli, reader, heading, numbers):
    table = pd.DataFrame(np.random.default_rng(1).random((12, 3)), pd.Index(numbers, name=heading), [*"abc"])
    table.insert(0, "gene", [f"G{n}" for n in range(12)])
    read = READERS[reader]
    assert read(cli.write("numbered", table.to_csv())) == read(cli.write("clean", table.to_csv(index=False)))


def test_numbered_experiments_are_no_row_numbers(cli):
    assert read_groups(cli.write("groups", "experiment,group\n1,x\n2,y\n3,x\n")) == {
        "1": "x",
        "2": "y",
        "3": "x",
    }


def test_a_list_with_row_numbers_is_one_set(cli):
    assert dict(read_gene_sets(cli.write("list", '"","x"\n"1","A"\n"2","B"\n'))) == {"genes": ("A", "B")}


@pytest.mark.parametrize("corner", ["", "Time (min)\t", "TIME\t"])
def test_time_points_are_a_header_and_a_rising_gene_is_not(cli, corner):
    rows = "ACTB\t1\t2\t3\nMYC\t5\t2\t4\n"
    profiles = read_profiles(cli.write("profiles", f"{corner}0\t7.5\t20\n{rows}"))
    assert (profiles.index.tolist(), profiles.columns.tolist()) == (["ACTB", "MYC"], ["0", "7.5", "20"])
    assert read_profiles(cli.write("profiles", rows)).index.tolist() == ["ACTB", "MYC"]


def test_lower_is_better_takes_a_lists_p_values(cli):
    path = cli.write("fimo", "motif_id\tsequence_name\tscore\tp-value\nM\tA\t12\t1e-5\nM\tB\t7\t1e-4\n")
    assert read_scores(path).scores["M"].tolist() == [12, 7]
    assert read_scores(path, lower_is_better=True).scores["M"].tolist() == [-1e-5, -1e-4]


def test_na_names_a_set_only_in_the_suites_own_layout(cli):
    assert list(read_gene_sets(cli.write("sets", "set\tgene\nNA\tA\n1\tB\n"))) == ["1", "NA"]
    assert list(read_gene_sets(cli.write("sets", "gene\tcluster\nA\tNA\nB\t1\n"))) == ["1"]


@pytest.mark.parametrize("width", [2, 5])
def test_one_set_a_column_is_refused(cli, width):
    rows = [[f"c{n}" for n in range(width)], *([f"G{row}{n}" for n in range(width)] for row in range(12))]
    with pytest.raises(InputError, match="one gene a row"):
        read_gene_sets(cli.write("sets", "\n".join(map("\t".join, rows))))


def test_other_programs_fasta_headers_give_the_gene_and_no_false_symbol(cli):
    headers = ["A::chr1:0-2(+)", "B(-)", "C\tTFC3; upstream", "D promoter", "E promoter"]
    promoters = read_promoters(cli.write("p.fa", "".join(f">{header}\nAC\n" for header in headers)))
    assert promoters.names == {"A": (), "B": (), "C": ("TFC3",), "D": (), "E": ()}
    assert promoters.loci == {"A": Locus("chr1", 0, 2, "+")}


@pytest.mark.parametrize("header", ["NM_1|A", "mm10_ncbiRefSeq_NM_1 range=chr1:1-2", "NM_1_up_1000_chr1_5_f"])
def test_biomarts_and_ucscs_headers_answer_to_the_gene(cli, header):
    promoters = read_promoters(cli.write("p.fa", f">{header}\nAC\n>B\nSequence unavailable\n"))
    assert [names[0] for names in promoters.names.values()] == ["NM_1"]


def test_every_real_gmt_opens(shared):
    files = sorted((shared / "data/gene_sets").glob("*.gmt"))
    expected = [sum(line[:1] not in "#\n" for line in path.read_text().splitlines(True)) for path in files]
    assert [len(read_gene_sets(path)) for path in files] == expected


def test_promoters_come_back_as_written(tmp_path):
    written = Promoters.from_sequences(
        {"A": "ACGTNACGTT", "B": "GG"},
        downstream={"A": 3},
        loci={"A": Locus("chr2", 100, 110, "-")},
        other_names={"A": ("a b|c", "ARG5,6")},
    )
    write_promoters(written, tmp_path / "p.fa.gz")
    read = read_promoters(tmp_path / "p.fa.gz")
    assert (read.loci, read.names, read.anchors.tolist()) == (written.loci, written.names, [7, 2])
    short = read.upstream(4)
    assert [short.sequence("A"), short.sequence("B")] == ["TNAC", "GG"]
    assert short.loci["A"] == Locus("chr2", 103, 107, "-")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("ACGT\n", "not FASTA"),
        (">A\nSequence unavailable\n", "no sequence for any"),
        (">A\nMEEPQ\n", "has 'E'"),
        (">A\nAC\n>A\nGT\n", "two different sequences"),
    ],
)
def test_bad_fasta_is_refused(cli, content, complaint):
    with pytest.raises(InputError, match=complaint):
        read_promoters(cli.write("p.fa", content))
