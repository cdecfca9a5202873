import os
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

from dev.layout import ROOT
from motifgauge.cli import main
from motifgauge.formats.promoters import read_promoters


@pytest.fixture(scope="session")
def shared():
    """The real data. Without it a test is skipped, except in CI."""
    folder = ROOT.parent / "shared"
    if not (folder / "data").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the real data is not at ../shared")
    return folder


@pytest.fixture(scope="session")
def test_data():
    return ROOT / "test-data"


@pytest.fixture(scope="session")
def yeast_promoters(shared):
    return read_promoters(shared / "data/yeast/upstream1000.fa.gz")


@dataclass
class Session:
    """The real command line, in process, in an empty folder."""

    folder: Path

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run(self, *arguments):
        """What the command said; it must succeed."""
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    def refuse(self, *arguments):
        """The command's complaint; it must fail with one line and leave no file."""
        before = set(self.folder.iterdir())
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 1, result.output
        assert len(result.stderr.splitlines()) == 1, result.stderr
        assert set(self.folder.iterdir()) == before
        return result.stderr

    def table(self, name):
        text_columns = dict.fromkeys(["gene", "set", "motif"], str)
        frame = pd.read_csv(self.folder / name, sep="\t", dtype=text_columns, keep_default_na=False)
        others = [column for column in frame if column not in text_columns]
        frame[others] = pd.read_csv(self.folder / name, sep="\t", keep_default_na=False, na_values="NA")[
            others
        ]
        return frame


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Session(tmp_path)
