import logging
from pathlib import Path

from motifgauge.commands.common import options
from motifgauge.commands.common.step import step
from motifgauge.settings.export_sequences import ExportRule

log = logging.getLogger(__name__)


@step
@options.promoters()
@options.gene_sets()
@options.selection()
@options.gene_names
@options.settings(ExportRule, "rule")
@options.output(
    "--out-dir",
    "Gets foreground/SET.fasta, background/SET.fasta and sets.tsv.",
    varying=("foreground/*.fasta", "background/*.fasta"),
)
def export_sequences(
    promoters_path: Path,
    length: int | None,
    gene_sets_path: Path | None,
    selection_path: Path | None,
    gene_names_path: Path | None,
    rule: ExportRule,
    seed: int,
    out_dir: Path,
) -> None:
    """Write each gene set's promoters and their background, for MEME, STREME and HOMER.

    The background is the selection's, or else all other promoters. With --selection alone the sets are all
    changed genes, the up genes and the down genes.
    """
    from motifgauge.commands.common.inputs import load_study
    from motifgauge.formats.sequence_sets import write_sequence_sets
    from motifgauge.methods.sequence_export import sequence_sets

    study = load_study(promoters_path, length, selection_path, gene_sets_path, gene_names_path)
    written = write_sequence_sets(sequence_sets(study, rule, seed), out_dir)
    log.info(f"Wrote {written:,} sets." if written else "There are no gene sets, so there is no FASTA.")
