"""GO annotations in GAF 1.0 to 2.2."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.core.gene_names import GeneNames
from motifgauge.core.ontology import Annotations
from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, read_text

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
    text = read_text(path)
    rows = _rows(text, path)
    rows = rows[~rows["type"].str.contains("complex")]
    rows["gene"] = rows["gene"].where(rows["gene"] != "", rows["id"])
    positive = ~rows["qualifier"].str.contains(r"(?:^|\|)\s*NOT\s*(?:\||$)", case=False)
    date = re.search(r"(?im)^!\s*(?:date-generated|generated|date): *(?:\$Date: )?(\S{1,10})", text[:10_000])
    return Annotations(
        rows=rows.loc[positive, ["gene", "term", "evidence", "aspect"]],
        names=_names(rows),
        version=date[1] if date else "not stated",
    )


def _rows(text: str, path: FilePath) -> pd.DataFrame:
    lines = pc.split_pattern(pa.array([text], pa.large_string()), "\n").flatten()
    is_row = pc.match_substring_regex(lines, r'^\s*[^\s!"]|^"[^!]')
    fields = pc.split_pattern(lines.filter(is_row), "\t", max_splits=max(_FIELDS.values()) + 1)
    lengths, starts = pc.list_value_length(fields).to_numpy(), fields.offsets.to_numpy()[:-1]
    if not len(fields) or lengths.min() < _FIELDS_NEEDED:
        line = (
            pc.indices_nonzero(is_row)[np.argmax(lengths < _FIELDS_NEEDED)].as_py() + 1 if len(fields) else 1
        )
        raise InputError(
            f"{path}, line {line}: not a GO annotation; give a GAF file, 15 to 17 fields a line."
        )
    cells = fields.flatten()
    columns = {name: cells.take(pa.array(starts + n, mask=lengths <= n)) for name, n in _FIELDS.items()}
    return pa.table({name: pc.ascii_trim(c.fill_null(""), ' "') for name, c in columns.items()}).to_pandas()


def _names(rows: pd.DataFrame) -> GeneNames:
    names: dict[str, list[str]] = {}
    entries = rows[["gene", "id", "synonyms"]].drop_duplicates().sort_values(["gene", "id"])
    for gene, id, synonyms in zip(*(entries[column].tolist() for column in entries), strict=True):
        names.setdefault(gene, []).extend(filter(None, [id, *synonyms.split("|")]))
    return names
