"""UCSC's formats, with one transcript a row: BED, and gene tables such as refGene and refFlat."""

from collections.abc import Iterable

from motifgauge.core.genes import STRANDS, Gene, Transcript
from motifgauge.formats.annotation.rows import Row, RowError, span, too_few_columns


def parse_bed(rows: Iterable[Row]) -> list[Gene]:
    """Rows that share a name are one gene's transcripts. In BED12 the thick part is the coding region."""
    genes: dict[str, Gene] = {}
    for number, fields in rows:
        if fields[0].startswith(("track ", "browser ")):
            continue
        if len(fields) < 6:
            raise too_few_columns(number, fields, "six: chromosome, start, end, gene, score and strand")
        transcript = Transcript(fields[0].strip(), fields[5].strip(), *span(number, fields[1], fields[2], 0))
        if len(fields) >= 12:
            sizes, offsets = _numbers(number, fields[10]), _numbers(number, fields[11])
            starts = [transcript.start + offset for offset in offsets]
            ends = [start + size for start, size in zip(starts, sizes, strict=False)]
            _add_coding(transcript, span(number, fields[6], fields[7], 0), starts, ends)
        _add(genes, number, fields[3], transcript)
    return list(genes.values())


def parse_gene_table(rows: Iterable[Row]) -> list[Gene]:
    """genePred, also behind a column of bins or, as in refFlat, of gene symbols."""
    genes: dict[str, Gene] = {}
    for number, fields in rows:
        leading = fields.pop(0) if len(fields) > 10 and fields[3] in STRANDS else ""
        if len(fields) < 10:
            raise too_few_columns(number, fields, "the ten of genePred")
        transcript = Transcript(fields[1], fields[2], *span(number, fields[3], fields[4], 0))
        starts, ends = _numbers(number, fields[8]), _numbers(number, fields[9])
        _add_coding(transcript, span(number, fields[5], fields[6], 0), starts, ends)
        symbol = fields[11] if len(fields) >= 15 else "" if leading.isdecimal() else leading
        _add(genes, number, symbol or fields[0], transcript)
    return list(genes.values())


def _add(genes: dict[str, Gene], number: int, name: str, transcript: Transcript) -> None:
    if (name := name.strip()) in ("", "."):
        raise RowError(number, "it names no gene; give every row a name")
    genes.setdefault(name, Gene(name)).transcripts.append(transcript)


def _numbers(number: int, cell: str) -> list[int]:
    try:
        return [int(part) for part in cell.strip('",\n ').split(",")]
    except ValueError:
        raise RowError(number, f"{cell.strip()[:40]!r} is not a list of exon positions; correct it") from None


def _add_coding(transcript: Transcript, coding: tuple[int, int], starts: list[int], ends: list[int]) -> None:
    for exon_start, exon_end in zip(starts, ends, strict=False):
        start, end = max(exon_start, coding[0]), min(exon_end, coding[1])
        if start < end:
            transcript.add_coding_part(start, end)
