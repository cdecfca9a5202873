"""Streams a genome in pieces, so that memory does not depend on the size of a chromosome."""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import BinaryIO

from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, open_bytes

MAX_GENOME_BYTES = 50_000_000_000
MAX_HEADER_BYTES = 100_000

_PIECE_BYTES = 1 << 18  # small enough to stay in the processor's cache
_TWO_BIT_PIECE = 1 << 23  # Biopython walks a chromosome's list of repeats for every slice
_TWO_BIT_SIGNATURES = (b"\x43\x27\x41\x1a", b"\x1a\x41\x27\x43")
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_SGD_HEADER = re.compile(r"ref\|\w+\| .*?\[(?:chromosome|location)=(\w+)\]")


def read_genome(path: FilePath, annotated: Container[str] = ()) -> Iterator[tuple[str, bytes]]:
    """Successive pieces of sequence, each with its chromosome's name; repeats keep their lower case.

    From 2bit, FASTA, or the FASTA at the end of a GFF. SGD's FASTA has accessions where its annotation has
    chromosomes, so the chromosome that such a header states replaces an accession that is not `annotated`.
    """
    with Path(path).open("rb") as file:
        is_two_bit = file.read(4) in _TWO_BIT_SIGNATURES
    return _two_bit_pieces(path) if is_two_bit else _fasta_pieces(path, annotated)


def _two_bit_pieces(path: FilePath) -> Iterator[tuple[str, bytes]]:
    from Bio.SeqIO.TwoBitIO import TwoBitIterator

    with Path(path).open("rb") as file:
        try:
            for record in TwoBitIterator(file):
                for start in range(0, len(record), _TWO_BIT_PIECE):
                    yield record.id, bytes(record.seq[start : start + _TWO_BIT_PIECE])
        except (ValueError, RuntimeError, OverflowError, MemoryError) as error:
            raise InputError(f"{path} cannot be read as 2bit ({error}); fetch it again.") from error


def _fasta_pieces(path: FilePath, annotated: Container[str]) -> Iterator[tuple[str, bytes]]:
    seen: set[str] = set()
    name = None
    with open_bytes(path) as stream:
        for block in _blocks(stream, path):
            continued, *records = block.split(b"\n>") if b">" in block else [block]
            if name is not None:
                yield name, _bases(continued)
            for record in records:
                header, _, lines = record.partition(b"\n")
                name = _name(header.decode(errors="replace"), annotated)
                if not name or name in seen:
                    raise InputError(
                        f"{path}: sequence {len(seen) + 1} is named {name[:60]!r}; give each its own name."
                    )
                seen.add(name)
                yield name, _bases(lines)
    if name is None:
        raise InputError(f"{path} holds no genome; give --genome a FASTA (plain UTF-8 text) or 2bit file.")


def _name(header: str, annotated: Container[str]) -> str:
    first_word, stated = "".join(header.split()[:1]), _SGD_HEADER.match(header)
    return stated[1] if stated and first_word not in annotated else first_word


def _blocks(stream: BinaryIO, path: FilePath) -> Iterator[bytes]:
    """Blocks in which every header is whole and follows a line feed."""
    opening, size = b"\n", 0
    while block := stream.read(_PIECE_BYTES):
        if not size:
            block = block.removeprefix(_BYTE_ORDER_MARK)
        if (size := size + len(block)) > MAX_GENOME_BYTES:
            raise InputError(f"{path} holds over {MAX_GENOME_BYTES // 10**9} GB, the limit for a genome.")
        block = b"".join([opening, block, stream.readline(MAX_HEADER_BYTES)]).replace(b"\r", b"\n")
        last_line = block[block.rfind(b"\n") + 1 :]
        if last_line.startswith(b">") and len(last_line) >= MAX_HEADER_BYTES:
            raise InputError(f"{path} has a header of over {MAX_HEADER_BYTES:,} characters; shorten it.")
        opening = b"" if last_line else b"\n"
        yield block


def _bases(lines: bytes) -> bytes:
    return lines.replace(b"\n", b"").replace(b" ", b"").replace(b"\t", b"")
