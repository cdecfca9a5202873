from pathlib import Path

from motifgauge.commands.common import options, reference_options
from motifgauge.commands.common.step import step
from motifgauge.errors import InputError
from motifgauge.settings.reference import ORGANISMS


@step
@reference_options.sources
@options.output("--out-dir", "Gets promoters.fa, ontology.obo, annotations.gaf and sources.tsv.")
def reference(
    organism: str | None,
    promoters_path: Path | None,
    ontology_path: Path | None,
    annotations_path: Path | None,
    mirror: str | None,
    out_dir: Path,
) -> None:
    """Get an organism's promoters, the Gene Ontology and its annotations.

    The genome and its genes come from Ensembl, and are cut with the defaults of `promoters`.
    """
    from motifgauge.commands.common.reference_folder import ReferenceFolder

    go_files = reference_options.go_files(ontology_path, annotations_path)
    if organism is None and not (promoters_path and go_files):
        lacking = "GO files" if promoters_path else "promoters"
        raise InputError(
            f"No {lacking} are at hand; give them, or download them with --organism ({', '.join(ORGANISMS)})."
        )
    folder = ReferenceFolder(out_dir, mirror)
    folder.fill(ORGANISMS.get(organism or ""), promoters_path, go_files)
    folder.write_sources()
