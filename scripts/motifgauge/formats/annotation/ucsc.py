"""UCSC's formats, with one transcript a row: BED, and gene tables such as refGene and refFlat."""

from collections.abc import Iterable

import numpy as np
import pyarrow.compute as pc

from motifgauge.core.genes import STRANDS, Gene, Transcript
from motifgauge.formats.annotation.rows import RowError, Rows


def parse_bed(blocks: Iterable[Rows]) -> list[Gene]:
    """Rows that share a name are one gene's transcripts. In BED12 the thick part is the coding region."""
    genes: dict[str, Gene] = {}
    for block in blocks:
        rows = block[~np.asarray(pc.match_substring_regex(block.column(0), "^(track|browser) "))]
        rows.require_columns(6, "six: chromosome, start, end, gene, score and strand")
        extents, thick_parts = rows.spans(1, 0).tolist(), iter(rows[rows.widths >= 12].spans(6, 0).tolist())
        for (number, fields), extent in zip(rows, extents, strict=True):
            transcript = Transcript(fields[0].strip(), fields[5].strip(), *extent)
            if len(fields) >= 12:
                sizes, offsets = _numbers(number, fields[10]), _numbers(number, fields[11])
                starts = [transcript.start + offset for offset in offsets]
                ends = [start + size for start, size in zip(starts, sizes, strict=False)]
                _add_coding(transcript, next(thick_parts), starts, ends)
            _add(genes, number, fields[3], transcript)
    return list(genes.values())


def parse_gene_table(blocks: Iterable[Rows]) -> list[Gene]:
    """genePred, also behind a column of bins or, as in refFlat, of gene symbols."""
    genes: dict[str, Gene] = {}
    for rows in blocks:
        rows.require_columns(10, "the ten of genePred")
        shifts = (rows.widths > 10) & np.isin(rows.column(3), STRANDS)
        extents, coding_parts = (rows.spans(column + shifts, 0).tolist() for column in (3, 5))
        for (number, fields), shifted, extent, coding in zip(
            rows, shifts, extents, coding_parts, strict=True
        ):
            leading = fields.pop(0) if shifted else ""
            transcript = Transcript(fields[1], fields[2], *extent)
            _add_coding(transcript, coding, _numbers(number, fields[8]), _numbers(number, fields[9]))
            symbol = fields[11] if len(fields) >= 15 else "" if leading.isdecimal() else leading
            _add(genes, number, symbol or fields[0], transcript)
    return list(genes.values())


def _add(genes: dict[str, Gene], number: int, name: str, transcript: Transcript) -> None:
    if (name := name.strip()) in ("", "."):
        raise RowError(number, "it names no gene; give every row a name")
    genes.setdefault(name, Gene(name)).transcripts.append(transcript)


def _numbers(number: int, cell: str) -> list[int]:
    try:
        return [int(part) for part in cell.strip('", ').split(",")]
    except ValueError:
        raise RowError(number, f"{cell.strip()[:40]!r} is not a list of exon positions; correct it") from None


def _add_coding(transcript: Transcript, coding: list[int], starts: list[int], ends: list[int]) -> None:
    for exon_start, exon_end in zip(starts, ends, strict=False):
        start, end = max(exon_start, coding[0]), min(exon_end, coding[1])
        if start < end:
            transcript.add_coding_part(start, end)
