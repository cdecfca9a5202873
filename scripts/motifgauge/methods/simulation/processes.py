"""A small ontology in which each group of targets has a process of its own."""

from collections import defaultdict

import pandas as pd
from numpy.random import Generator

from motifgauge.core.experiment import Processes
from motifgauge.core.gene_sets import GeneSets

_ROOT = "GO:0008150"
_BROAD_TERMS = 6
_GENES_A_TERM = 15
_TARGETS_ANNOTATED = 0.75


def processes(genes: list[str], targets: GeneSets, rng: Generator) -> Processes:
    terms = {_ROOT: ("biological_process", "", "")}
    annotated: list[tuple[str, str]] = []

    def add(name: str, relation: str, parent: str, members: list[str]) -> str:
        term = f"GO:{9_000_000 + len(terms)}"
        terms[term] = (f"simulated {name}", relation, parent)
        annotated.extend((gene, term) for gene in members)
        return term

    def any_genes(count: int) -> list[str]:
        return [genes[row] for row in rng.choice(len(genes), min(count, len(genes)), replace=False)]

    broad = [add(f"broad process {number + 1}", "is_a", _ROOT, []) for number in range(_BROAD_TERMS)]
    for parent, (group, members) in zip(broad, targets.items(), strict=False):
        known = rng.permutation(members)[: round(_TARGETS_ANNOTATED * len(members))].tolist()
        core = len(known) // 2
        response = add(f"{group} response", "is_a", parent, known[core:] + any_genes(len(known) // 5))
        add(f"core of the {group} response", "part_of", response, known[:core])
    for number in range(3 * len(genes) // (2 * _GENES_A_TERM)):
        size = int(rng.integers(_GENES_A_TERM // 3, 5 * _GENES_A_TERM // 3))
        add(f"process {number + 1}", "is_a", broad[number % _BROAD_TERMS], any_genes(size))

    annotations = pd.DataFrame(sorted(set(annotated)), columns=["gene", "term"])
    annotations["evidence"] = rng.choice(["IMP", "IDA", "IEA"], len(annotations))
    below: dict[str, list[str]] = defaultdict(list)
    for gene, term in annotated:
        while term != _ROOT:
            below[term].append(gene)
            term = terms[term][2]
    return Processes(
        pd.DataFrame(
            [(term, *rest) for term, rest in terms.items()], columns=["term", "name", "relation", "parent"]
        ),
        annotations,
        GeneSets(below, {term: name for term, (name, _, _) in terms.items()}),
    )
