"""GO annotations in GAF 1.0 to 2.2."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.core.gene_names import GeneNames
from motifgauge.core.ontology import Annotations
from motifgauge.errors import InputError
from motifgauge.formats.pieces import pieces
from motifgauge.formats.text import FilePath, read_utf8

_FIELDS = {
    "id": 1,
    "gene": 2,
    "qualifier": 3,
    "term": 4,
    "evidence": 6,
    "aspect": 8,
    "synonyms": 10,
    "type": 11,
}
_FIELDS_NEEDED = 9


def read_gaf(path: FilePath) -> Annotations:
    """A gene is its symbol, since UniProt has several ids for one. NOT rows and complexes are left out."""
    content = read_utf8(path)
    rows = _rows(content, path)
    rows = rows[~_contains(rows["type"], "complex")]
    rows["gene"] = rows["gene"].where(rows["gene"] != "", rows["id"])
    positive = ~_contains(rows["qualifier"], r"(?i)(?:^|\|)\s*NOT\s*(?:\||$)")
    header = content[:10_000].decode(errors="ignore")
    date = re.search(r"(?im)^!\s*(?:date-generated|generated|date): *(?:\$Date: )?(\S{1,10})", header)
    return Annotations(
        rows=rows.loc[positive, ["gene", "term", "evidence", "aspect"]],
        names=_names(rows),
        version=date[1] if date else "not stated",
    )


def _contains(cells: pd.Series, pattern: str) -> pd.Series:
    """For a column of few distinct values, each of which is searched once."""
    return cells.isin([cell for cell in cells.unique() if re.search(pattern, cell)])


def _rows(content: bytes, path: FilePath) -> pd.DataFrame:
    cells = pieces(content, b"\t\n")
    stops = np.flatnonzero(pc.ends_with(cells, "\n")) + 1
    widths = np.diff(stops, prepend=0)
    lines = np.flatnonzero(pc.match_substring_regex(pieces(content, b"\n"), r'^\s*[^\s!"]|^"[^!\n]'))
    starts, widths = (stops - widths)[lines], widths[lines]
    if not len(lines) or widths.min() < _FIELDS_NEEDED:
        line = lines[np.argmax(widths < _FIELDS_NEEDED)] + 1 if len(lines) else 1
        raise InputError(
            f"{path}, line {line}: not a GO annotation; give a GAF file, 15 to 17 fields a line."
        )
    columns = {name: cells.take(pa.array(starts + n, mask=widths <= n)) for name, n in _FIELDS.items()}
    trimmed = {name: pc.ascii_trim(column.fill_null(""), ' "\t\n') for name, column in columns.items()}
    return pa.table(trimmed).to_pandas()


def _names(rows: pd.DataFrame) -> GeneNames:
    names: dict[str, list[str]] = {}
    entries = rows[["gene", "id", "synonyms"]].drop_duplicates().sort_values(["gene", "id"])
    for gene, id, synonyms in zip(*(entries[column].tolist() for column in entries), strict=True):
        names.setdefault(gene, []).extend(filter(None, [id, *synonyms.split("|")]))
    return names
