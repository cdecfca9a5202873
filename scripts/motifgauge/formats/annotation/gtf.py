"""GTF. Rows may come in any order, and gene and transcript rows may be absent, as in UCSC's."""

import re
from collections.abc import Iterable, Iterator
from sys import intern

import numpy as np
import pyarrow.compute as pc

from motifgauge.core.arrays import Mask
from motifgauge.core.genes import Gene, Transcript
from motifgauge.formats.annotation.attributes import gene_id, other_names, priority
from motifgauge.formats.annotation.rows import RowError, Rows

_ATTRIBUTE = re.compile(r'(?<![^\s;"])(\w+) +(?:"+([^";]*)"|([^\s;]+))')
_GENE_ID = re.compile(r'gene_id +"*([^";]*)')
_TRANSCRIPT_ID = re.compile(r'transcript_id +"*([^";]*)')


class _Features:
    """The genes and transcripts read so far. A transcript's key is its gene, id, chromosome and strand."""

    def __init__(self) -> None:
        self.genes: dict[str, Gene] = {}
        self.transcripts: dict[tuple[str, str, str, str], Transcript] = {}

    def add(self, number: int, kind: str, text: str, part: Transcript) -> None:
        if not (gene := _GENE_ID.search(text)):
            raise RowError(number, 'it has no gene_id; GTF needs one in every row, such as gene_id "G1"')
        given_id, is_gene = intern(gene[1]), kind == "gene"
        if is_gene or given_id not in self.genes:
            self.genes[given_id] = _gene(given_id, text)
        found = None if is_gene else _TRANSCRIPT_ID.search(text)
        key = given_id, found[1] if found else "", part.chromosome, part.strand
        if (transcript := self.transcripts.setdefault(key, part)) is not part:
            transcript.join(part)

    def assembled(self) -> list[Gene]:
        """A gene's own row stands in for a transcript only where it has none."""
        described = {given_id for given_id, transcript_id, _, _ in self.transcripts if transcript_id}
        merged: dict[str, Gene] = {}
        for (given_id, transcript_id, _, _), transcript in self.transcripts.items():
            if given_id and (transcript_id or given_id not in described):
                gene = self.genes[given_id]
                merged.setdefault(gene.id, gene).transcripts.append(transcript)
        return list(merged.values())


def parse_gtf(blocks: Iterable[Rows]) -> list[Gene]:
    features = _Features()
    for rows in blocks:
        rows.require_columns(9, "the nine of GTF")
        for run in _runs(rows):
            features.add(*run)
    return features.assembled()


def _runs(rows: Rows) -> Iterator[tuple[int, str, str, Transcript]]:
    """Successive rows of one transcript, joined, with the number, kind and attributes of the first."""
    starts, ends = rows.spans(3, 1).T
    kinds = rows.column(2)
    is_coding, is_gene = (np.asarray(pc.equal(kinds, kind)) for kind in ("CDS", "gene"))
    firsts = np.flatnonzero(_begins_run(rows, is_gene))
    heads = rows[firsts]
    chromosomes, kinds, strands, texts = (heads.column(column).to_pylist() for column in (0, 2, 6, 8))
    coding_ends = np.maximum.reduceat(ends * is_coding, firsts)
    coding_starts = np.minimum.reduceat(np.where(is_coding, starts, ends.max(initial=0)), firsts)
    parts = map(
        Transcript,
        map(intern, chromosomes),
        strands,
        np.minimum.reduceat(starts, firsts).tolist(),
        np.maximum.reduceat(ends, firsts).tolist(),
        map(priority, texts),
        np.minimum(coding_starts, coding_ends).tolist(),
        coding_ends.tolist(),
        np.add.reduceat((ends - starts) * is_coding, firsts).tolist(),
    )
    return zip(heads.numbers.tolist(), kinds, texts, parts, strict=True)


def _begins_run(rows: Rows, is_gene: Mask) -> Mask:
    """A row continues the one before if their attributes agree as far as both ids, which spares parsing."""
    attributes = rows.starts(8)
    last_id = np.maximum(rows.find("gene_id ", attributes), rows.find("transcript_id ", attributes))
    begins = np.ones(len(rows), bool)
    begins[1:] = is_gene[1:] | is_gene[:-1]
    for cells in (rows.column(0), rows.column(6), rows.between(attributes, rows.find(";", last_id))):
        begins[1:] |= np.asarray(pc.not_equal(cells[1:], cells[:-1]))
    return begins


def _gene(given_id: str, text: str) -> Gene:
    attributes: dict[str, list[str]] = {}
    for key, quoted, bare in _ATTRIBUTE.findall(text):
        attributes.setdefault(key, []).append(quoted or bare)
    gene = gene_id(given_id, attributes)
    return Gene(gene, other_names(gene, attributes))
