"""What holds for every command."""

import errno
import subprocess
import sys

import pytest

from motifgauge.formats import images

HELP = """
import sys, click
from motifgauge.cli import main
for name in ([], *([name] for name in main.list_commands(click.Context(main)))):
    main([*name, "--help"], standalone_mode=False)
print(sorted({"numpy", "pandas", "scipy", "numba", "matplotlib", "pyarrow"} & set(sys.modules)))
"""


@pytest.fixture
def select(test_data):
    return ["select-genes", "--expression", test_data / "expression.tsv"]


def test_help_imports_nothing_heavy():
    printed = subprocess.run([sys.executable, "-c", HELP], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "[]"


def test_a_full_disk_leaves_earlier_results_and_no_new_ones(cli, select, monkeypatch):
    def fill_disk(figure, path):
        path.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(images, "write_figure", fill_disk)
    earlier = cli.write("out.tsv", "earlier")
    assert "No space left" in cli.refuse(*select, "--out", earlier, "--out-plot", "plot.png")
    assert earlier.read_text() == "earlier"


def test_no_output_overwrites_an_input_or_another_output(cli, select):
    genes = cli.write("genes.txt", "G1\n")
    assert "is an input" in cli.refuse("select-genes", "--genes", genes, "--out", "./genes.txt")
    assert "two outputs" in cli.refuse(*select, "--out", "same", "--out-plot", "same")
    assert "does not exist" in cli.refuse(*select, "--out", "nowhere/out.tsv")


def test_notes_keep_parameters_and_messages_but_no_paths(cli, select):
    cli.run(*select, "--min-fold", "2", "--out", "out.tsv", "--out-notes", "notes.tsv")
    notes = cli.table("notes.tsv")
    assert "min-fold = 2.0" in notes.query("kind == 'parameter'")["text"].tolist()
    assert notes.query("kind == 'note'")["text"].str.startswith("Columns used").any()
    assert not notes["text"].str.contains("expression.tsv").any()
