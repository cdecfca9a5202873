"""The part of an OBO file that enrichment needs.

One pattern picks the few lines that matter, several times faster than a parser of the whole syntax.
"""

import re
from collections.abc import Iterator

import pandas as pd

from motifgauge.core.ontology import Ontology
from motifgauge.errors import InputError
from motifgauge.formats.text import FilePath, read_text

_LINE = re.compile(
    r"\n(\[|id:|name:|namespace:|is_a:|relationship:|alt_id:|is_obsolete:|replaced_by:)([^\n]*)"
)


def read_obo(path: FilePath) -> Ontology:
    text = "\n" + read_text(path)
    terms: dict[str, tuple[str, str]] = {}
    edges: list[tuple[str, str, str]] = []
    successors: dict[str, str] = {}
    for stanza in _term_stanzas(text):
        term = stanza["id:"][0].split()[0]
        if stanza.get("is_obsolete:", [""])[0].startswith("true"):
            if len(replacements := stanza.get("replaced_by:", [])) == 1:
                successors[term] = replacements[0].split()[0]
        else:
            terms[term] = stanza.get("name:", [""])[0], stanza.get("namespace:", [""])[0]
            edges += [(term, "is_a", line.split()[0]) for line in stanza.get("is_a:", ())]
            related = (line.split() for line in stanza.get("relationship:", ()))
            edges += [(term, words[0], words[1]) for words in related if len(words) > 1]
        for line in stanza.get("alt_id:", ()):
            successors[line.split()[0]] = term
    if not terms:
        raise InputError(
            f"{path} has no [Term] with an id; give an ontology in OBO format, such as go-basic.obo."
        )
    version = re.search(r"\ndata-version: *(.*)", text[:10_000])
    return Ontology(
        terms=pd.DataFrame(
            list(terms.values()), pd.Index(list(terms), dtype=str), ["name", "namespace"], str
        ),
        edges=pd.DataFrame(edges, columns=["child", "relation", "parent"], dtype=str),
        successors={old: successors.get(new, new) for old, new in successors.items() if old not in terms},
        version=version[1].strip() if version else "not stated",
    )


def _term_stanzas(text: str) -> Iterator[dict[str, list[str]]]:
    stanza: dict[str, list[str]] = {}
    is_term = False
    for tag, line in [*_LINE.findall(text), ("[", "")]:
        if tag == "[":
            if is_term and "id:" in stanza:
                yield stanza
            stanza, is_term = {}, line.startswith("Term]")
        elif value := line.strip():
            stanza.setdefault(tag, []).append(value)
