"""The manual's examples run, and its links lead somewhere."""

import doctest
import re

import pytest

import motifgauge
from dev.layout import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_api_examples_run(test_data, monkeypatch):
    monkeypatch.chdir(test_data)
    result = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False)
    assert result.attempted
    assert not result.failed


def test_the_api_page_lists_just_the_public_names():
    table = "\n".join(
        line for line in (ROOT / "docs/api.md").read_text().splitlines() if line.startswith("|")
    )
    assert set(re.findall(r"`(\w+)`", table)) == set(motifgauge.__all__)
    assert all(callable(getattr(motifgauge, name)) for name in motifgauge.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
