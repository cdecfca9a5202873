import html
import re

import pytest

DISCOVERED = (
    "rank\tmotif\tconsensus\tq_value\tdirection\tset\tgenes\tgenes_with_site\tshare_with_site_elsewhere\t"
    "median_position\ttargets\tbest_targets\tprocesses\tstrongest_in\n"
    "1\tm\tTTACTAA\t{q}\tdown\t{set}\t40\t30\t0.1\t-180\t1\tSIM0001\t{process}\t{part}\n"
)


@pytest.fixture
def report(cli):
    def run(*options, q=1e-9, set="down", process="stress", part="all"):
        discovered = cli.write("discovered", DISCOVERED.format(q=q, set=set, process=process, part=part))
        cli.run("report", "--discovered", discovered, "--out", "report.html", *options)
        return (cli.folder / "report.html").read_text()

    return run


def words_of(page):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


def test_it_opens_with_the_answer(report, test_data):
    page = words_of(
        report("--selection", test_data / "selection.tsv", "--gene-names", test_data / "promoters.fa")
    )
    assert page.index("The best candidate is TTACTAA") < page.index("New motifs")
    assert "30 of the 40 genes that went down: 75%, against 10% of other genes (q = 1×10⁻⁹)" in page
    assert "SYN1" in page


@pytest.mark.parametrize(
    ("part", "genes"),
    [
        ("top 40", "genes that went down most"),
        ("down_3", "genes that went down in cluster down_3"),
        ("bound", "bound genes that went down"),
    ],
)
def test_it_says_which_genes_were_counted(report, part, genes):
    assert f"30 of the 40 {genes}: 75%" in words_of(report(part=part))


def test_a_doubtful_motif_is_no_answer(report):
    page = words_of(report(q=0.4))
    assert "No motif stands out" in page
    assert "the best had q = 0.4" in page


def test_names_stay_text_in_every_layout(cli, report):
    name = "<script>$\\x{$</b>&"
    options = ["--title", name, "--out-overview", "overview.png"]
    assert name not in (page := report(*options, set=name, process=name))
    assert words_of(page).count(name) >= 4
    cli.run("report", "--discovered", "discovered", "--title", name, "--out", "report.pdf")
    assert (cli.folder / "report.pdf").read_bytes().startswith(b"%PDF")


def test_the_page_needs_no_other_file(report):
    assert set(re.findall(r'(?:src|href)="(\w+)', report())) == {"data"}


def test_the_wrong_file_is_refused(cli, test_data):
    table = test_data / "selection.tsv"
    assert "discover-motifs" in cli.refuse("report", "--discovered", table, "--out", "report.html")
    assert "nothing to report" in cli.refuse("report", "--selection", table, "--out", "report.html")
    words = ["--words", test_data / "words.tsv"]
    assert "PNG" in cli.refuse("report", *words, "--site-map", table, "--out", "report.html")
