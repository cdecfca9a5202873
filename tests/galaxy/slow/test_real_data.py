"""The papers' findings, on real yeast data."""

from pathlib import Path

from histories import History
from playwright.sync_api import expect
from web_page import WebPage

YAP1_TABLE = "recovery/cases/lewis_yap1_mock.tsv.gz"


def test_tutorial(web_page: WebPage, history: History, shared: Path, installed_yeast: str) -> None:
    web_page.upload(shared / YAP1_TABLE)
    history.wait()
    web_page.open_workflow(history.import_workflow("expression-to-motifs"))
    web_page.choose("Organism", installed_yeast)
    web_page.choose("Known motifs", "Fungi")
    web_page.photograph("tutorial-form")
    web_page.run_workflow()
    invocation = history.finished_invocation()

    web_page.open_invocation_report(invocation["id"], images=2)
    web_page.photograph("tutorial-result")
    best = history.rows(invocation["outputs"]["New motifs"])[0]
    matches = history.rows(invocation["outputs"]["Matches to known motifs"])
    assert best["direction"] == "down"
    assert any(row["motif"] == best["motif"] and row["match_name"].startswith("YAP") for row in matches)
    assert best["consensus"] in web_page.read_pdf("Download the report")


def test_chen_finds_yap1s_site(
    web_page: WebPage, history: History, shared: Path, yeast_files: dict[str, Path]
) -> None:
    files = {"Expression table": shared / YAP1_TABLE, **yeast_files}
    web_page.upload(*files.values())
    history.wait()
    web_page.open_workflow(history.import_workflow("expression-to-words"))
    for label, path in files.items():
        web_page.choose(label, path.stem)
    web_page.photograph("words-form")
    web_page.run_workflow()
    invocation = history.finished_invocation()

    web_page.open_invocation_report(invocation["id"], images=5)
    word = web_page.page.get_by_role("cell", name="TTACTAA").first
    expect(word).to_be_visible()
    word.scroll_into_view_if_needed()
    web_page.photograph("words-result")
    words = history.rows(invocation["outputs"]["Words by cluster"])
    assert sum(row["word"] == "TTACTAA" and row["set"].startswith("down") for row in words) >= 4


def test_jakt_on_tavazoies_clusters(history: History, shared: Path) -> None:
    results = history.run_workflow(
        "assess-clusters",
        {
            "Clusters": history.upload(shared / "data/cell_cycle/tavazoie1999_clusters.tsv"),
            "Expression profiles": history.upload(
                shared / "data/cell_cycle/spellman1998_combined_log2.tsv.gz"
            ),
            "Profile columns": "cdc28_*",
            "Promoters": history.upload(shared / "data/yeast/upstream1000.fa.gz"),
            "Motifs": history.upload(shared / "data/motifs/scpd_matrix.meme"),
        },
    )

    def log10_p(output: str, motif: str, cluster: str) -> float:
        rows = history.rows(results[output])
        return next(float(row["log10_p"]) for row in rows if (row["motif"], row["set"]) == (motif, cluster))

    assert log10_p("Motifs by cluster", "MCB", "2") < -55
    assert log10_p("Motifs by cluster", "MCM1", "7") < -6
    assert log10_p("Motifs by cluster", "RAP1", "1") < -6
    assert log10_p("Motifs by cluster in the secondary set", "MCB", "2") < -14
