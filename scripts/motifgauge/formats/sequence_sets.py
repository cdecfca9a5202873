"""A folder with `foreground/SET.fasta`, `background/SET.fasta` and `sets.tsv`."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path

import pandas as pd

from motifgauge.core.promoters import Promoters
from motifgauge.formats.promoters import write_promoters
from motifgauge.formats.tsv import write_table

_SIDES = ("foreground", "background")
_LONGEST_NAME = 100


def write_sequence_sets(sets: Iterable[tuple[str, Promoters, Promoters]], folder: Path) -> int:
    """From each set's name, foreground and background. Returns the number of sets."""
    rows, taken = [], set[str]()
    for side in _SIDES:
        (folder / side).mkdir()
    for name, *sides in sets:
        file = _file_name(name, taken)
        taken.add(file.lower())
        for side, promoters in zip(_SIDES, sides, strict=True):
            write_promoters(promoters, folder / side / file)
        rows.append((name, file, *map(len, sides)))
    columns = ["set", "file", *(f"{side}_genes" for side in _SIDES)]
    write_table(pd.DataFrame(rows, columns=columns), folder / "sets.tsv")
    return len(rows)


def _file_name(name: str, taken: set[str]) -> str:
    """Safe in any shell, and distinct even where the file system ignores case."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    stem = re.sub(r"[^\w.+-]+", "_", letters).lstrip("_.-")[:_LONGEST_NAME].rstrip("_.") or "set"
    candidates = (f"{stem}_{number}.fasta" if number > 1 else f"{stem}.fasta" for number in count(1))
    return next(file for file in candidates if file.lower() not in taken)
