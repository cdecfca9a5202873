"""Keeps what users of this version may store, for later tests: `python -m dev.store_release`."""

import contextlib
import gzip
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, parse

import click
from galaxy.util.xml_macros import load

import motifgauge
from dev.layout import ROOT, tool_files
from motifgauge.cli import main

STORED = ROOT / "tests" / "stored"

_COMMANDS = (
    "simulate --genes 200 --promoter-length 200 --clusters 2 --cluster-size 30 --out-dir input",
    "analyse --expression input/expression.tsv --genome input/genome.fa.gz --length 200 "
    "--annotation input/annotation.gff3.gz --gmt input/processes.gmt "
    "--motifs input/motifs.meme --out-dir kept",
    "enrich-words --promoters kept/promoters.fa --selection kept/selection.tsv --out kept/words.tsv",
    "scan-motifs --promoters kept/promoters.fa --motifs kept/factors.meme --out kept/scores.tsv",
    "assess-motifs --scores kept/scores.tsv --gene-sets kept/gene_sets.tsv --out all.tsv "
    "--out-summary kept/assessment.tsv",
)


def interface() -> Iterator[str]:
    """Every name that a script, a workflow or a server's data tables can depend on."""
    yield from (f"python {name}" for name in motifgauge.__all__)
    context = click.Context(main)
    for name in main.list_commands(context):
        options = main.get_command(context, name).params
        yield from (
            f"command {name} {flag}" for option in options for flag in (*option.opts, *option.secondary_opts)
        )
    for tool in (load(path).getroot() for path in tool_files()):
        yield from (f"field {tool.get('id')} {field}" for field in _fields(tool.find("inputs")))
        yield from (f"output {tool.get('id')} {output.get('name')}" for output in tool.xpath("outputs/*"))
    for table in parse(ROOT / "tool_data_table_conf.xml.sample").getroot():
        yield f"table {table.get('name')} {table.findtext('columns')}"


def _fields(group: Element, prefix: str = "") -> Iterator[str]:
    for element in group:
        name = element.get("name") or element.get("argument", "").lstrip("-").replace("-", "_")
        if element.tag == "param":
            yield prefix + name
            yield from (f"{prefix}{name}={option.get('value')}" for option in element.findall("option"))
        else:
            yield from _fields(element, f"{prefix}{name}|" if name else prefix)


def store(folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / "interface.txt").write_text("".join(f"{line}\n" for line in sorted(set(interface()))))
    with tempfile.TemporaryDirectory() as work, contextlib.chdir(work):
        for command in _COMMANDS:
            main(command.split(), standalone_mode=False)
        shutil.copy("kept/notes/go-clusters.tsv", "kept/notes.tsv")
        for file in Path("kept").glob("*.*"):
            if file.suffix not in (".html", ".png"):
                (folder / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))


if __name__ == "__main__":
    store(STORED / motifgauge.__version__)
