from pathlib import Path

import click

from motifgauge.commands.common import options, reference_options
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.reference import ORGANISMS


@step
@reference_options.sources
@options.input_file("--motifs", "A motif library to install.")
@click.option("--id", "entry_id", show_default="the organism", help="The entry's value in the data tables.")
@click.option("--name", help="What users see in the forms.")
@click.option("--dbkey", help="Galaxy's name for the assembly.")
@options.output("--out", "The new entries, as the JSON that Galaxy reads.")
@options.output("--out-dir", "Gets the files that the entries name.")
def data_manager(
    organism: str | None,
    promoters_path: Path | None,
    ontology_path: Path | None,
    annotations_path: Path | None,
    motifs_path: Path | None,
    mirror: str | None,
    entry_id: str | None,
    name: str | None,
    dbkey: str | None,
    out: Path,
    out_dir: Path,
) -> None:
    """Prepare entries for Galaxy's data tables; Galaxy's data manager runs this."""
    from motifgauge.commands.common.reference_folder import ReferenceFolder
    from motifgauge.formats.data_tables import Entry, write_entries

    go_files = reference_options.go_files(ontology_path, annotations_path)
    if not (organism or promoters_path or go_files or motifs_path):
        raise InputError("There is nothing to install; give --organism, or the files.")
    known = ORGANISMS.get(organism or "")
    value = entry_id or organism or ""
    entry = Entry(value, dbkey or (known.dbkey if known else "?"), name or (known.name if known else value))
    folder = ReferenceFolder(out_dir, mirror)
    folder.fill(known, promoters_path, go_files)
    if motifs_path:
        folder.copy_motifs(motifs_path)
    if known:
        folder.write_sources()
    write_entries(entry, {source.file: source.release for source in folder.sources}, out)
