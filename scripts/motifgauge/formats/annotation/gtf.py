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


def parse_gtf(rows: Iterable[Row]) -> list[Gene]:
    genes: dict[str, Gene] = {}
    transcripts: dict[tuple[str, str, str, str], Transcript] = {}
    for number, fields in rows:
        if len(fields) < 9:
            raise too_few_columns(number, fields, "the nine of GTF")
        kind, text = fields[2], fields[8]
        start, end = span(number, fields[3], fields[4], 1)
        if not (found := _GENE_ID.search(text)):
            raise RowError(number, 'it has no gene_id; GTF needs one in every row, such as gene_id "G1"')
        if not (given_id := found[1]):
            continue
        if given_id not in genes or kind == "gene":
            genes[given_id] = _gene(given_id, text)
        found = None if kind == "gene" else _TRANSCRIPT_ID.search(text)
        key = given_id, found[1] if found else "", fields[0], fields[6]
        if transcript := transcripts.get(key):
            transcript.add_part(start, end)
        else:
            chromosome = intern(fields[0])
            transcript = Transcript(chromosome, fields[6], start, end, priority(text))
            transcripts[intern(given_id), key[1], chromosome, fields[6]] = transcript
        if kind == "CDS":
            transcript.add_coding_part(start, end)
    return _assembled(genes, transcripts)


def _gene(given_id: str, text: str) -> Gene:
    attributes: dict[str, list[str]] = {}
    for key, quoted, bare in _ATTRIBUTE.findall(text):
        attributes.setdefault(key, []).append(quoted or bare)
    gene = gene_id(given_id, attributes)
    return Gene(gene, other_names(gene, attributes))


def _assembled(
    genes: dict[str, Gene], transcripts: dict[tuple[str, str, str, str], Transcript]
) -> list[Gene]:
    """A gene's own row stands in for a transcript only where it has none."""
    described = {given_id for given_id, transcript_id, _, _ in transcripts if transcript_id}
    merged: dict[str, Gene] = {}
    for (given_id, transcript_id, _, _), transcript in transcripts.items():
        if transcript_id or given_id not in described:
            gene = genes[given_id]
            merged.setdefault(gene.id, gene).transcripts.append(transcript)
    return list(merged.values())
