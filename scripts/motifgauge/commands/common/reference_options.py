"""Options that the reference command and the data manager share."""

from pathlib import Path

import click

from motifgauge.commands.common import options
from motifgauge.errors import InputError
from motifgauge.settings.reference import ORGANISMS

sources = options.together(
    click.option("--organism", type=click.Choice(ORGANISMS), help="Download this organism's data."),
    options.input_file("--promoters", "Take these promoters; do not download any."),
    options.input_file("--ontology", "With --annotations: take this OBO; do not download one."),
    options.input_file("--annotations", "With --ontology: take this GAF; do not download one."),
    click.option(
        "--mirror",
        envvar="MOTIFGAUGE_MIRROR",
        show_envvar=True,
        help="Download from URL/host/path instead of https://host/path.",
    ),
)


def go_files(ontology: Path | None, annotations: Path | None) -> tuple[Path, Path] | None:
    if ontology and annotations:
        return ontology, annotations
    if ontology or annotations:
        raise InputError("--ontology and --annotations belong to one release; give both or neither.")
    return None
