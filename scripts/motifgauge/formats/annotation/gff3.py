"""GFF3. A CDS belongs to a transcript, to a gene, or to nothing; parents may follow their children."""

import re
from collections.abc import Iterable
from sys import intern
from urllib.parse import unquote

import numpy as np
import pyarrow.compute as pc

from motifgauge.core.genes import Gene, Transcript
from motifgauge.formats.annotation.attributes import Attributes, first, gene_id, other_names, priority
from motifgauge.formats.annotation.rows import Rows

_KINDS = ("CDS", "gene", "RNA", "transcript", "_gene_segment")
_ID = re.compile(r'(?:^|[; "])ID=([^;]+)')
_PARENT = re.compile(r"Parent=([^;]+)")


class _Features:
    """The genes, transcripts and coding regions read so far, by their ID."""

    def __init__(self) -> None:
        self.genes: dict[str, tuple[Gene, Transcript]] = {}
        self.transcripts: dict[tuple[str, str], tuple[list[str], Transcript]] = {}
        self.coding: dict[tuple[str, str], Transcript] = {}

    def add(self, number: int, fields: list[str], start: int, end: int) -> None:
        chromosome, kind, strand, text = intern(fields[0]), fields[2], fields[6], fields[8].strip('" ')
        parents = found[1].split(",") if (found := _PARENT.search(text)) else []
        if kind != "CDS" or not parents:
            feature = found[1] if (found := _ID.search(text)) else f"line_{number}"
            extent = Transcript(chromosome, strand, start, end, priority(text))
            if kind.endswith("gene") or not parents:
                self.genes.setdefault(feature, (_gene(feature, _attributes(text)), extent))
                parents = [feature]
            else:
                self.transcripts[feature, chromosome] = parents, extent
        if kind == "CDS":
            for parent in parents:
                if not (coding := self.coding.get((parent, chromosome))):
                    coding = self.coding[parent, chromosome] = Transcript(chromosome, strand, start, end)
                coding.add_coding_part(start, end)

    def assembled(self) -> list[Gene]:
        for key, (parents, transcript) in self.transcripts.items():
            self._give_coding(transcript, key)
            for parent in parents:
                if parent not in self.genes and (parent, key[1]) not in self.transcripts:
                    self.genes[parent] = _gene(parent, {}), transcript
                if parent in self.genes:
                    self.genes[parent][0].transcripts.append(transcript)
        merged: dict[str, Gene] = {}
        for feature, (gene, extent) in self.genes.items():
            if self._give_coding(extent, (feature, extent.chromosome)) or not gene.transcripts:
                gene.transcripts.append(extent)
            merged.setdefault(gene.id, Gene(gene.id, gene.names)).transcripts += gene.transcripts
        return list(merged.values())

    def _give_coding(self, transcript: Transcript, key: tuple[str, str]) -> bool:
        if coding := self.coding.get(key):
            transcript.add_part(coding.coding_start, coding.coding_end)
            transcript.coding_start, transcript.coding_end = coding.coding_start, coding.coding_end
            transcript.coding_length = coding.coding_length
        return coding is not None


def parse_gff3(blocks: Iterable[Rows]) -> list[Gene]:
    features = _Features()
    for rows in blocks:
        rows.require_columns(9, "the nine of GFF3")
        kinds = rows.column(2)
        wanted = rows[np.any([pc.ends_with(kinds, kind) for kind in _KINDS], axis=0)]
        for (number, fields), (start, end) in zip(wanted, wanted.spans(3, 1).tolist(), strict=True):
            features.add(number, fields, start, end)
    return features.assembled()


def _attributes(text: str) -> Attributes:
    pairs = (part.strip().partition("=") for part in text.split(";"))
    return {key: [unquote(value) for value in values.split(",")] for key, _, values in pairs}


def _gene(feature: str, attributes: Attributes) -> Gene:
    # NCBI's IDs hold only within one file, and its genes go by their locus tag or else their symbol.
    keys = ("locus_tag", "gene") if "gbkey" in attributes else ("gene_id", "geneID", "locus_tag")
    gene = gene_id(first(attributes, *keys) or re.sub("^[Gg]ene:", "", unquote(feature)), attributes)
    return Gene(gene, other_names(gene, attributes))
