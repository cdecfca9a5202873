"""New entries for Galaxy's data tables, as the JSON that a data manager writes."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, create_text
from motifgauge.settings.reference import ANNOTATIONS, MOTIFS, ONTOLOGY, PROMOTERS


@dataclass(frozen=True)
class Entry:
    value: str
    dbkey: str
    name: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"\w[\w.-]{0,99}", self.value, re.ASCII):
            raise InputError(
                f"--id is {self.value!r}, but names a folder; use letters, digits, _, - and '.'."
            )


def write_entries(entry: Entry, releases: Mapping[str, str], path: FilePath) -> None:
    """One entry for each table whose files are in `releases`; its name ends with the release."""

    def row(file: str, **columns: str) -> list[dict[str, str]]:
        name = f"{entry.name} ({releases[file]})" if releases[file] else entry.name
        cells = {"value": entry.value, "name": name, **columns}
        return [{column: " ".join(cell.split()) for column, cell in cells.items()}]

    tables = {}
    if PROMOTERS in releases:
        tables["motifgauge_promoters"] = row(PROMOTERS, dbkey=entry.dbkey, path=PROMOTERS)
    if ONTOLOGY in releases:
        tables["motifgauge_go"] = row(
            ONTOLOGY, dbkey=entry.dbkey, ontology_path=ONTOLOGY, annotations_path=ANNOTATIONS
        )
    if MOTIFS in releases:
        tables["motifgauge_motifs"] = row(MOTIFS, path=MOTIFS)
    with create_text(path) as file:
        json.dump({"data_tables": tables}, file, indent=2)
