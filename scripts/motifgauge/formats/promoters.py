"""Promoter FASTA. A header is `>gene [chromosome:start-end(strand)] [names=a|b] [downstream=N]`."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from urllib.parse import quote, unquote

from motifgauge.core.alphabet import IUPAC
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, create_text, read_text

log = logging.getLogger(__name__)

_UCSC_NAME = re.compile(r"[a-z]+[A-Za-z]*\d+_[A-Za-z][A-Za-z\d]*_(.+)|(.+)_up_\d+_.+_[fr]")
_LOCUS = re.compile(r"(\S+):(\d{1,12})-(\d{1,12})\(([+-])\)")
_BEDTOOLS_NAME = re.compile(r"^([^\s:]+)(?:::(?=\S+:\d+-\d+)|\([+-]\)(?!\S))")
_DOWNSTREAM = re.compile(r"\sdownstream=(-?\d{1,9})\b")
_NAMES = re.compile(r"\snames=(\S*)")
_SEQUENCE_LETTERS = ("".join(IUPAC) + "UX").encode()
_SEQUENCE_LETTERS += _SEQUENCE_LETTERS.lower() + b"-.*"


def read_promoters(path: FilePath) -> Promoters:
    """Any FASTA keyed by gene. Without `names=`, a second word that no other header has is the symbol."""
    return parse_promoters(read_text(path), path)


def parse_promoters(text: str, path: FilePath) -> Promoters:
    sequences: dict[str, str] = {}
    loci, downstream, other_names, second_words = {}, {}, {}, {}
    for header, sequence in _records(text, path):
        gene, *words = _BEDTOOLS_NAME.sub(r"\1 ", header).split()
        first = sequences.setdefault(gene, sequence)
        if first is not sequence and first.upper() != sequence.upper():
            raise InputError(f"{path} has two different sequences for {gene[:60]}; keep one for each gene.")
        if names := _NAMES.search(header):
            other_names[gene] = tuple(unquote(name) for name in names[1].split("|") if name)
        elif inner := _names_within(gene):
            other_names[gene] = inner
        elif words and not re.search("[:=]", words[0]):
            second_words[gene] = words[0].rstrip(";,")
        if found := _DOWNSTREAM.search(header):
            downstream[gene] = int(found[1])
        if locus := _locus(words, len(sequence)):
            loci[gene] = locus
    if not sequences:
        raise InputError(f"{path} has no sequence for any gene; check the export that made it.")
    uses = Counter(second_words.values())
    other_names |= {gene: (word,) for gene, word in second_words.items() if word and uses[word] == 1}
    return Promoters.from_sequences(sequences, downstream=downstream, loci=loci, other_names=other_names)


def _records(text: str, path: FilePath) -> Iterator[tuple[str, str]]:
    preamble, *records = f"\n{text}".split("\n>")
    if not records or any(line.strip()[:1] not in ("", "#", ";") for line in preamble.split("\n")):
        raise InputError(f"{path} is not FASTA; it should begin with a line such as '>YAL001C'.")
    for number, record in enumerate(records, 1):
        header, _, lines = record.partition("\n")
        if not header.strip():
            raise InputError(f"{path}: sequence {number} has no name; write its gene after the '>'.")
        sequence = "".join(lines.split())
        if sequence == "Sequenceunavailable":  # BioMart
            log.info(f"The promoters have no sequence for {header.split()[0][:60]}.")
            continue
        if strange := sequence.encode().translate(None, _SEQUENCE_LETTERS):
            letter = strange.decode()[0]
            raise InputError(
                f"{path}: the sequence of {header.split()[0][:60]} has {letter!r}; give DNA only."
            )
        yield header, sequence


def _names_within(id: str) -> tuple[str, ...]:
    """BioMart joins names with bars; UCSC puts the assembly and track before one, or its place after it."""
    if "|" in id:
        return tuple(filter(None, id.split("|")))
    return tuple(filter(None, found.groups())) if (found := _UCSC_NAME.fullmatch(id)) else ()


def _locus(words: list[str], length: int) -> Locus | None:
    """Programs count the start from 0 or from 1; the sequence's length shows which."""
    for found in filter(None, map(_LOCUS.fullmatch, words)):
        start, end = int(found[2]), int(found[3])
        if end - start in (length, length - 1):
            return Locus(found[1], end - length, end, found[4])
    return None


def write_promoters(promoters: Promoters, path: FilePath, remarks: Mapping[str, str] | None = None) -> None:
    """A gene's remark ends its header."""
    downstream = (promoters.lengths - promoters.anchors).tolist()
    with create_text(path) as file:
        for gene, after_start in zip(promoters.genes.tolist(), downstream, strict=True):
            words = [gene]
            if locus := promoters.loci.get(gene):
                words.append(f"{locus.chromosome}:{locus.start + 1}-{locus.end}({locus.strand})")
            if names := promoters.other_names.get(gene):
                words.append("names=" + "|".join(quote(name, safe="(),'") for name in names))
            if after_start:
                words.append(f"downstream={after_start}")
            if remarks and gene in remarks:
                words.append(remarks[gene])
            file.write(f">{' '.join(words)}\n{promoters.sequence(gene)}\n")
