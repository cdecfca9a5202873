"""Gene annotations: GTF, GFF3, BED and UCSC's gene tables, recognised by content and streamed."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain, islice

from motifgauge.core.genes import STRANDS, Gene
from motifgauge.errors import InputError
from motifgauge.formats.annotation.blocks import read_blocks
from motifgauge.formats.annotation.gff3 import parse_gff3
from motifgauge.formats.annotation.gtf import parse_gtf
from motifgauge.formats.annotation.rows import RowError, Rows
from motifgauge.formats.annotation.ucsc import parse_bed, parse_gene_table
from motifgauge.formats.text import FilePath, open_bytes

Parser = Callable[[Iterator[Rows]], list[Gene]]

_HEADING_ROWS = 5
_HEADING_BYTES = 1 << 22  # a GFF may first list thousands of scaffolds


def read_annotation(path: FilePath) -> list[Gene]:
    with closing(read_blocks(path)) as blocks:
        from_each_row = (rows[row:] for rows in blocks for row in range(len(rows)))
        for rest in islice(from_each_row, _HEADING_ROWS):
            ((_, fields),) = rest[:1]
            if parse := _parser_for(fields):
                try:
                    genes = parse(chain([rest], blocks))
                except RowError as error:
                    raise InputError(f"{path}, {error}") from error
                if not genes:
                    raise InputError(f"{path} describes no genes; it needs gene, transcript or CDS rows.")
                if not all(gene.id.strip() for gene in genes):
                    raise InputError(
                        f"{path} has a gene with an empty id; check its ID and Parent attributes."
                    )
                return genes
    raise InputError(f"{path} is not GTF, GFF3, BED or a UCSC gene table; these have tabs between columns.")


def is_gff(path: FilePath) -> bool:
    """Whether a file is GTF or GFF3, judged by its beginning."""
    with open_bytes(path) as stream:
        lines = stream.read(_HEADING_BYTES).decode(errors="replace").splitlines()
    return any(_is_gff_row(line.split("\t")) for line in lines)


def _is_gff_row(fields: list[str]) -> bool:
    return (
        len(fields) >= 9
        and fields[6] in (*STRANDS, ".", "?")
        and fields[3].isdecimal()
        and fields[4].isdecimal()
    )


def _parser_for(fields: list[str]) -> Parser | None:
    if _is_gff_row(fields):
        return parse_gtf if re.match(r'[\s"]*\w+ +[^=\s]', fields[8]) else parse_gff3
    if len(fields) >= 10 and (fields[2] in STRANDS or fields[3] in STRANDS):
        return parse_gene_table
    if len(fields) >= 3 and fields[1].isdecimal() and fields[2].strip().isdecimal():
        return parse_bed
    return None
