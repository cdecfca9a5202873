"""Opens files, compressed or not, within the stated limits."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from lzma import LZMAError
from pathlib import Path
from typing import Any, BinaryIO, TextIO

import charset_normalizer
from isal import isal_zlib
from xopen import xopen

from motifgauge.errors import InputError

FilePath = str | Path

STANDARD_OUTPUT = Path("/dev/stdout")  # appended to, since the shell may have opened it with >>
MAX_TEXT_BYTES = 500_000_000
# With one byte to sample, the library cannot prefer Windows-1252 to valid UTF-8 for looking more like prose.
_FIRST_ENCODING_THAT_FITS: dict[str, Any] = {
    "cp_isolation": ["utf_8", "utf_16", "cp1252"],
    "steps": 1,
    "chunk_size": 1,
    "threshold": 10,
}


@contextmanager
def open_bytes(path: FilePath) -> Iterator[BinaryIO]:
    """The decompressed bytes of a file, as a stream."""
    with Path(path).open("rb") as file:
        try:
            with xopen(file, "rb", threads=0) as stream:
                yield stream
        except (EOFError, OSError, zlib.error, isal_zlib.error, LZMAError) as error:  # type: ignore[misc]
            raise InputError(f"{path} is damaged or cut short ({error}); fetch it again.") from error


def read_bytes(path: FilePath) -> bytes:
    chunks, size = [], 0
    with open_bytes(path) as stream:
        while chunk := stream.read(1 << 26):
            chunks.append(chunk)
            size += len(chunk)
            if size > MAX_TEXT_BYTES:
                raise InputError(
                    f"{path} holds over {MAX_TEXT_BYTES // 10**6} MB, the limit; is it the right file?"
                )
    return b"".join(chunks)


def to_text(content: bytes, path: FilePath) -> str:
    """Text in which every line ends with a line feed."""
    decoded = charset_normalizer.from_bytes(content, **_FIRST_ENCODING_THAT_FITS).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise InputError(f"{path} is not text; save it as plain text (UTF-8).")
    if not text or text.isspace():
        raise InputError(f"{path} is empty; check the step that made it.")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") else text + "\n"


def read_text(path: FilePath) -> str:
    return to_text(read_bytes(path), path)


def read_utf8(path: FilePath) -> bytes:
    """As `read_text`, but encoded. A file that is so already is not decoded."""
    content = read_bytes(path)
    plain = content.isascii() and b"\r" not in content and b"\0" not in content and not content.isspace()
    return content if plain and content.endswith(b"\n") else to_text(content, path).encode()


def create_bytes(path: FilePath) -> BinaryIO:
    """A name that ends in .gz gives a compressed file."""
    return xopen(path, "ab" if Path(path) == STANDARD_OUTPUT else "wb", threads=0)


def create_text(path: FilePath) -> TextIO:
    return xopen(
        path, "at" if Path(path) == STANDARD_OUTPUT else "wt", threads=0, encoding="utf-8", newline="\n"
    )
