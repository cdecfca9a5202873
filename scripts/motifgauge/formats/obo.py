"""The part of an OBO file that enrichment needs.

Each tag is picked from all lines at once, many times faster than a parser of the whole syntax.
"""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.core.ontology import Ontology
from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, read_text


class _Terms:
    """The lines of the [Term] stanzas."""

    def __init__(self, text: str) -> None:
        self._lines = pc.split_pattern(pa.array([text], pa.large_string()), "\n").flatten()
        opens = np.asarray(pc.starts_with(self._lines, "["))
        self._stanzas = np.cumsum(opens)
        self._is_term = np.append(False, pc.starts_with(self._lines.filter(opens), "[Term]"))[self._stanzas]

    def values(self, tag: str) -> pd.Series:
        """By the number of the stanza."""
        rows = np.flatnonzero(np.asarray(pc.starts_with(self._lines, f"{tag}:")) & self._is_term)
        values = pc.ascii_trim_whitespace(pc.utf8_slice_codeunits(self._lines.take(rows), len(tag) + 1))
        return pd.Series(values, self._stanzas[rows], dtype=str)

    def ids(self, tag: str) -> pd.Series:
        return _first_word(self.values(tag))

    def one_each(self, tag: str, stanzas: pd.Index) -> pd.Series:
        values = self.values(tag)
        return values[~values.index.duplicated()].reindex(stanzas, fill_value="")


def _first_word(values: pd.Series) -> pd.Series:
    return values.str.replace(r"\s.*", "", regex=True)


def read_obo(path: FilePath) -> Ontology:
    text = read_text(path)
    stanzas = _Terms(text)
    ids = stanzas.ids("id").drop_duplicates()
    ids = ids[~ids.index.duplicated() & (ids != "")]
    flags = stanzas.ids("is_obsolete")
    current = ids[~ids.index.isin(flags.index[flags == "true"])]
    if current.empty:
        raise InputError(
            f"{path} has no [Term] with an id; give an ontology in OBO format, such as go-basic.obo."
        )
    terms = pd.DataFrame({tag: stanzas.one_each(tag, current.index) for tag in ("name", "namespace")})
    version = re.search(r"(?m)^data-version: *(.*)", text[:10_000])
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
    successors = dict(zip(ids.reindex(replacements.index).tolist(), replacements.tolist(), strict=True))
    successors |= zip(alternatives.tolist(), ids.reindex(alternatives.index).tolist(), strict=True)
    return {old: successors.get(new, new) for old, new in successors.items() if old not in current}
