"""GTF. Rows may come in any order, and gene and transcript rows may be absent, as in UCSC's."""

import re
from collections.abc import Iterable
from sys import intern

from motifgauge.core.genes import Gene, Transcript
from motifgauge.formats.annotation.attributes import gene_id, other_names, priority
from motifgauge.formats.annotation.rows import Row, RowError, span, too_few_columns

_ATTRIBUTE = re.compile(r'(?<![^\s;"])(\w+) +(?:"+([^";]*)"|([^\s;]+))')
_GENE_ID = re.compile(r'gene_id +"*([^";\n]*)')
_TRANSCRIPT_ID = re.compile(r'transcript_id +"*([^";\n]*)')
_NO_ROW = "\t"  # no field begins with this


class _Features:
    """The genes and transcripts read so far. A transcript's key is its gene, id, chromosome and strand."""

    def __init__(self) -> None:
        self.genes: dict[str, Gene] = {}
        self.transcripts: dict[tuple[str, str, str, str], Transcript] = {}

    def transcript_of(self, number: int, fields: list[str], start: int, end: int) -> tuple[Transcript, str]:
        """A row's transcript, and the beginning of its attributes that names it."""
        chromosome, strand, text = intern(fields[0]), fields[6], fields[8]
        if not (gene := _GENE_ID.search(text)):
            raise RowError(number, 'it has no gene_id; GTF needs one in every row, such as gene_id "G1"')
        given_id, is_gene = intern(gene[1]), fields[2] == "gene"
        if is_gene or given_id not in self.genes:
            self.genes[given_id] = _gene(given_id, text)
        found = None if is_gene else _TRANSCRIPT_ID.search(text)
        key = given_id, found[1] if found else "", chromosome, strand
        if key not in self.transcripts:
            self.transcripts[key] = Transcript(chromosome, strand, start, end, priority(text))
        return self.transcripts[key], text[: max(gene.end(), found.end()) + 1] if found else _NO_ROW

    def assembled(self) -> list[Gene]:
        """A gene's own row stands in for a transcript only where it has none."""
        described = {given_id for given_id, transcript_id, _, _ in self.transcripts if transcript_id}
        merged: dict[str, Gene] = {}
        for (given_id, transcript_id, _, _), transcript in self.transcripts.items():
            if given_id and (transcript_id or given_id not in described):
                gene = self.genes[given_id]
                merged.setdefault(gene.id, gene).transcripts.append(transcript)
        return list(merged.values())


def parse_gtf(rows: Iterable[Row]) -> list[Gene]:
    features, transcript, ids = _Features(), Transcript("", "", 0, 0), _NO_ROW
    for number, fields in rows:
        if len(fields) < 9:
            raise too_few_columns(number, fields, "the nine of GTF")
        start, end = span(number, fields[3], fields[4], 1)
        # Most rows continue the transcript of the row before, which spares parsing their attributes.
        if not (
            fields[8].startswith(ids)
            and fields[0] == transcript.chromosome
            and fields[6] == transcript.strand
            and fields[2] != "gene"
        ):
            transcript, ids = features.transcript_of(number, fields, start, end)
        transcript.add_part(start, end)
        if fields[2] == "CDS":
            transcript.add_coding_part(start, end)
    return features.assembled()


def _gene(given_id: str, text: str) -> Gene:
    attributes: dict[str, list[str]] = {}
    for key, quoted, bare in _ATTRIBUTE.findall(text):
        attributes.setdefault(key, []).append(quoted or bare)
    gene = gene_id(given_id, attributes)
    return Gene(gene, other_names(gene, attributes))
