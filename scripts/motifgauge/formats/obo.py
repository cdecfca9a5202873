"""The part of an OBO file that enrichment needs.

Each tag is picked from all lines at once, many times faster than a parser of the whole syntax.
"""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.core.arrays import Integers
from motifgauge.core.ontology import Ontology
from motifgauge.errors import InputError
from motifgauge.formats.pieces import pieces
from motifgauge.formats.text import FilePath, read_utf8


class _Terms:
    """The lines of the [Term] stanzas."""

    def __init__(self, content: bytes) -> None:
        self._lines = pieces(content, b"\n")
        lengths = pc.binary_length(self._lines).to_numpy()
        self._initials = np.frombuffer(content, np.uint8)[np.cumsum(lengths) - lengths]
        self._openings = self._starting("[")
        self._is_term = np.append(False, pc.starts_with(self._lines.take(self._openings), "[Term]"))

    def _starting(self, prefix: str) -> Integers:
        rows = np.flatnonzero(self._initials == ord(prefix[0]))
        return rows[np.asarray(pc.starts_with(self._lines.take(rows), prefix))]

    def values(self, tag: str) -> pd.Series:
        """By the number of the stanza."""
        rows = self._starting(f"{tag}:")
        stanzas = np.searchsorted(self._openings, rows)
        rows, stanzas = rows[self._is_term[stanzas]], stanzas[self._is_term[stanzas]]
        values = pc.binary_replace_slice(self._lines.take(rows), 0, len(tag) + 1, "")
        return pd.Series(pc.ascii_trim_whitespace(values), stanzas, dtype=str)

    def ids(self, tag: str) -> pd.Series:
        return _first_word(self.values(tag))

    def one_each(self, tag: str, stanzas: pd.Index) -> pd.Series:
        values = self.values(tag)
        return values[~values.index.duplicated()].reindex(stanzas, fill_value="")


def _first_word(values: pd.Series) -> pd.Series:
    words = pc.ascii_split_whitespace(pa.array(values), max_splits=1)
    return pd.Series(pc.list_element(words, 0), values.index, dtype=str)


def read_obo(path: FilePath) -> Ontology:
    content = read_utf8(path)
    stanzas = _Terms(content)
    ids = stanzas.ids("id").drop_duplicates()
    ids = ids[~ids.index.duplicated() & (ids != "")]
    flags = stanzas.ids("is_obsolete")
    current = ids[~ids.index.isin(flags.index[flags == "true"])]
    if current.empty:
        raise InputError(
            f"{path} has no [Term] with an id; give an ontology in OBO format, such as go-basic.obo."
        )
    terms = pd.DataFrame({tag: stanzas.one_each(tag, current.index) for tag in ("name", "namespace")})
    version = re.search(r"(?m)^data-version: *(.*)", content[:10_000].decode(errors="ignore"))
    return Ontology(
        terms=terms.set_axis(pd.Index(current)),
        edges=_edges(stanzas, current),
        successors=_successors(stanzas, ids, set(current.tolist())),
        version=version[1].strip() if version else "not stated",
    )


def _edges(stanzas: _Terms, current: pd.Series) -> pd.DataFrame:
    related = stanzas.values("relationship")
    targets = _first_word(related.str.replace(r"^\S+\s+", "", regex=True))
    edges = pd.concat(
        [
            pd.DataFrame({"relation": "is_a", "parent": stanzas.ids("is_a")}),
            pd.DataFrame({"relation": _first_word(related), "parent": targets}),
        ]
    )
    return edges.assign(child=current.reindex(edges.index).array).dropna().reset_index(drop=True)


def _successors(stanzas: _Terms, ids: pd.Series, current: set[str]) -> dict[str, str]:
    alternatives, replacements = stanzas.ids("alt_id"), stanzas.ids("replaced_by")
    replacements = replacements[~replacements.index.duplicated(keep=False)]
    successors: dict[str, str] = dict(
        zip(ids.reindex(replacements.index).tolist(), replacements.tolist(), strict=True)
    )
    successors |= zip(alternatives.tolist(), ids.reindex(alternatives.index).tolist(), strict=True)
    return {old: successors.get(new, new) for old, new in successors.items() if old not in current}
