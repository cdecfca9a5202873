from pathlib import Path

from motifgauge.commands.common import options
from motifgauge.commands.common.step import step
from motifgauge.settings.promoters import PromoterRule


@step
@options.input_file("--genome", "FASTA or 2bit; not needed if the annotation is a GFF that ends with it.")
@options.input_file("--annotation", "GTF, GFF3, BED or a UCSC gene table.", required=True)
@options.settings(PromoterRule, "rule")
@options.output("--out", "FASTA, with each gene's position and other names.")
@options.output("--out-summary", "Each promoter's position, clipping and overlaps.")
def promoters(
    genome_path: Path | None, annotation_path: Path, rule: PromoterRule, out: Path, out_summary: Path | None
) -> None:
    """Cut each gene's promoter from a genome.

    The default suits the organism: 700 bases before the start codon in compact genomes such as yeast; in
    animals and plants, -1000 to +200 around the canonical transcript's start, with repeats masked.
    """
    from motifgauge.formats.annotation import read_annotation
    from motifgauge.formats.genome import read_genome
    from motifgauge.formats.promoters import write_promoters
    from motifgauge.formats.tsv import write_table
    from motifgauge.methods.promoters.cutting import cut_promoters
    from motifgauge.methods.promoters.windows import canonical_transcripts

    transcripts = canonical_transcripts(read_annotation(annotation_path))
    genome = read_genome(genome_path or annotation_path, set(transcripts["chromosome"].unique()))
    cut = cut_promoters(transcripts, genome, rule)
    write_promoters(cut.promoters, out, cut.remarks)
    if out_summary:
        write_table(cut.table, out_summary)
