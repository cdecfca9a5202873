"""Streams an annotation file in blocks of whole rows, within the stated limits."""

from codecs import BOM_UTF16_LE
from collections.abc import Generator, Iterator
from io import BufferedReader, TextIOWrapper

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.core.arrays import Mask
from motifgauge.errors import InputError
from motifgauge.formats.annotation.rows import Rows
from motifgauge.formats.text import FilePath, open_bytes

MAX_LINE_LENGTH = 1_000_000
MAX_LINES = 50_000_000

_BLOCK_LENGTH = 1 << 21


def read_blocks(path: FilePath) -> Generator[Rows, None, None]:
    """Without comments and empty lines, and only up to the sequence that may end a GFF."""
    number = 1
    for content in _texts(path):
        rows = Rows.of(content, number)
        number += len(rows)
        lines, initials = rows.onward(rows.starts(0)), np.frombuffer(content, "S1")[rows.starts(0)]
        over_limit = (rows.numbers > MAX_LINES) | _too_long(lines)
        binary = rows.ends() > (content.index(0) if 0 in content else len(content))
        stopped = np.logical_or.accumulate(over_limit | binary | (initials == b">"))
        blank = np.asarray(pc.utf8_is_space(lines))
        yield rows[~(stopped | blank | (initials == b"#"))]
        if stopped.any():
            row = stopped.argmax()
            place = f"{path}, line {rows.numbers[row]}"
            if over_limit[row]:
                raise InputError(
                    f"{place}: an annotation may have {MAX_LINES:,} lines of {MAX_LINE_LENGTH:,} characters; "
                    "is it the right file?"
                )
            if binary[row]:
                raise InputError(f"{place} is not text; save the file as plain text (UTF-8).")
            return


def _too_long(lines: pa.Array) -> Mask:
    """Characters are slow to count, so only lines of enough bytes have theirs counted."""
    long: Mask = pc.binary_length(lines).to_numpy() >= MAX_LINE_LENGTH
    long[long] = pc.utf8_length(lines.filter(long)).to_numpy() >= MAX_LINE_LENGTH
    return long


def _texts(path: FilePath) -> Iterator[bytes]:
    """Valid UTF-8 in which every line ends with a line feed."""
    with open_bytes(path) as stream:
        buffered = BufferedReader(stream)  # type: ignore[type-var]
        encoding = "utf-16" if buffered.peek().startswith(BOM_UTF16_LE) else "utf-8-sig"
        text = TextIOWrapper(buffered, encoding, errors="replace")
        while block := text.read(_BLOCK_LENGTH):
            block += text.readline(MAX_LINE_LENGTH)
            yield (block if block.endswith("\n") else block + "\n").encode()
