"""Options that take a motif file or the name of a bundled library."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from motifgauge.commands.common.options import INPUT_FILE, Decorator
from motifgauge.settings.libraries import JASPAR_RELEASE, LIBRARIES

if TYPE_CHECKING:
    from motifgauge.core.motif import Motif

log = logging.getLogger(__name__)

MotifSource = Path | str


class FileOrLibrary(click.ParamType[MotifSource]):
    name = "file|library"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if str(value).lower().startswith("jaspar:"):
            return click.Choice(LIBRARIES, case_sensitive=False).convert(value, param, ctx)
        return INPUT_FILE.convert(value, param, ctx)


def option(flag: str = "--motifs", help: str = "", *, required: bool = True) -> Decorator:
    """`--motifs` reaches the function as `motifs_source`, for `load_motifs`."""
    return click.option(
        flag,
        flag.removeprefix("--").replace("-", "_") + "_source",
        type=FileOrLibrary(),
        required=required,
        help=f"{help} A motif file in any common format, or one of {', '.join(LIBRARIES)}.".lstrip(),
    )


def load_motifs(source: MotifSource) -> list["Motif"]:
    from motifgauge.formats.motifs import read_library, read_motifs

    if isinstance(source, Path):
        return read_motifs(source)
    log.info(f"Motif library: {JASPAR_RELEASE} CORE, {source.partition(':')[2]}.")
    return read_library(source)
