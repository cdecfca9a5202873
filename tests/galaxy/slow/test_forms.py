"""Every tool's form opens with its help. The pictures are for a person to look at."""

from histories import History
from playwright.sync_api import expect
from web_page import WebPage

from dev.layout import TEST_DATA, tool_files


def test_forms(web_page: WebPage, history: History) -> None:
    for name in ("expression.tsv", "promoters.fa", "motifs.meme", "ontology.obo"):
        history.upload(TEST_DATA / name)
    history.wait()
    web_page.page.set_viewport_size({"width": 1400, "height": 2600})
    for tool in tool_files():
        web_page.page.goto(f"/?tool_id=motifgauge_{tool.stem}")
        expect(web_page.page.locator(".form-help").get_by_text("What it does").first).to_be_visible()
        web_page.photograph(f"form-{tool.stem}", "#center")
