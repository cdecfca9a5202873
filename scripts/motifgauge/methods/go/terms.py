"""Carries annotations up the ontology, so that a term holds its descendants' genes."""

import logging

import numpy as np
import pandas as pd
from scipy import sparse

from motifgauge.core.arrays import Integers
from motifgauge.core.ontology import Annotations, Categories, Ontology, incidence
from motifgauge.errors import InputError, examples
from motifgauge.settings.go_clusters import AnnotationRule

log = logging.getLogger(__name__)

MAX_DEPTH = 100

_ASPECTS = {
    "process": ("P", "biological_process"),
    "function": ("F", "molecular_function"),
    "component": ("C", "cellular_component"),
}
_RELATIONS = ["is_a", "part_of"]
_REGULATES = ["regulates", "positively_regulates", "negatively_regulates"]


def go_categories(
    ontology: Ontology, annotations: Annotations, rule: AnnotationRule = AnnotationRule()
) -> Categories:
    log.info(f"Ontology version: {ontology.version}. Annotations' date: {annotations.version}.")
    rows, terms = _chosen(annotations.rows, rule), ontology.terms
    if rule.aspect != "all":
        others = [namespace for name, (_, namespace) in _ASPECTS.items() if name != rule.aspect]
        terms = terms[~terms["namespace"].isin(others)]
    codes, stated = pd.factorize(rows["term"])
    current = terms.index.get_indexer([ontology.successors.get(term, term) for term in stated.tolist()])
    known = current[codes] >= 0
    if not known.any() or 2 * known.sum() < len(rows):
        raise InputError(
            f"Only {known.sum():,} of {len(rows):,} annotations name a term of the ontology's aspect "
            f"({examples(stated[current < 0], 3)}); check --aspect, the evidence codes and the two files."
        )
    if not known.all():
        log.info(f"{(~known).sum():,} annotations to obsolete or unknown terms are left out.")
    if replaced := int(stated.isin(list(ontology.successors))[codes][known].sum()):
        log.info(f"{replaced:,} annotations were moved from a merged or replaced term to its successor.")
    genes = pd.Index(list(annotations.names), dtype=str)
    used, columns = np.unique(current[codes][known], return_inverse=True)
    direct = incidence(genes.get_indexer(rows["gene"])[known], columns, (len(genes), len(used)))
    members = (direct @ _ancestors(used, _parents(ontology.edges, terms.index, rule), terms.index)).sign()
    filled = np.flatnonzero(members.sum(axis=0))
    return Categories(annotations.names, terms["name"].iloc[filled], members[:, filled])


def _chosen(rows: pd.DataFrame, rule: AnnotationRule) -> pd.DataFrame:
    evidence = rows["evidence"].str.upper()
    keep = ~evidence.isin([code.upper() for code in rule.exclude_evidence])
    if rule.evidence:
        keep &= evidence.isin([code.upper() for code in rule.evidence])
    if rule.aspect != "all":
        keep &= rows["aspect"].str.upper().isin([_ASPECTS[rule.aspect][0], ""])
    return rows[keep]


def _parents(edges: pd.DataFrame, terms: pd.Index, rule: AnnotationRule) -> sparse.csr_array:
    edges = edges[edges["relation"].isin(_RELATIONS + _REGULATES * rule.regulates)]
    children, parents = terms.get_indexer(edges["child"]), terms.get_indexer(edges["parent"])
    inside = (children >= 0) & (parents >= 0)
    return incidence(children[inside], parents[inside], (len(terms), len(terms)))


def _ancestors(used: Integers, parents: sparse.csr_array, terms: pd.Index) -> sparse.csr_array:
    """The used terms by all terms: 1 for the term itself and all above it."""
    reached = frontier = incidence(np.arange(len(used)), used, (len(used), len(terms)))
    for _ in range(MAX_DEPTH):
        frontier = (frontier @ parents).sign()
        if not frontier.nnz:
            return reached.sign()
        reached = reached + frontier
    raise InputError(
        f"The ontology has a cycle, or over {MAX_DEPTH} levels, at {terms[frontier.indices[0]]}; "
        "use one without, such as go-basic.obo."
    )
