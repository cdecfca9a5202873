"""Galaxy's web page, used as a person would."""

from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, expect
from pypdf import PdfReader

from dev.layout import ROOT

SCREENSHOTS = ROOT / "build" / "screenshots"


@dataclass(frozen=True)
class WebPage:
    page: Page

    def upload(self, *paths: Path) -> None:
        self.page.goto("/")
        self.page.click("#activity-upload")
        with self.page.expect_file_chooser() as chooser:
            self.page.click("#btn-local:visible")
        chooser.value.set_files(paths)
        self.page.click("#btn-start:visible")
        expect(self.page.locator(".upload-row.upload-success")).to_have_count(len(paths))

    def open_workflow(self, workflow_id: str) -> None:
        self.page.goto(f"/workflows/run?id={workflow_id}")
        self.page.wait_for_selector("#run-workflow")

    def choose(self, label: str, option: str) -> None:
        field = self.page.locator(f'[data-label="{label}"] .multiselect').first
        field.click()
        field.get_by_role("option").filter(has_text=option).first.click()

    def run_workflow(self) -> None:
        self.page.click("#run-workflow")
        self.page.wait_for_url("**/workflows/invocations/**")

    def open_invocation_report(self, invocation_id: str, images: int) -> None:
        self.page.goto(f"/workflows/invocations/report?id={invocation_id}")
        pictures = self.page.locator(".markdown-wrapper img")
        expect(pictures).to_have_count(images)
        for picture in pictures.all():
            expect(picture).not_to_have_js_property("naturalWidth", 0)

    def read_pdf(self, link: str) -> str:
        with self.page.expect_download() as download:
            self.page.get_by_text(link).click()
        return " ".join(page.extract_text() for page in PdfReader(download.value.path()).pages)

    def photograph(self, name: str, part: str = "body") -> None:
        self.page.locator(part).screenshot(path=SCREENSHOTS / f"{name}.png", animations="disabled")
