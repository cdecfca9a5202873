"""What each part of discover-motifs adds: the real yeast experiments, with one part off at a time."""

import logging
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from measure import DATA, print_table
from motifgauge.core.motif import Motif
from motifgauge.core.study import Study
from motifgauge.formats.binding import read_binding
from motifgauge.methods.discovery import evidence, ranking, search
from motifgauge.methods.discovery.discover import discover_motifs
from motifgauge.methods.discovery.results import Discovery
from motifgauge.methods.discovery.universe import Universe
from motifgauge.settings.check_binding import BindingRule
from motifgauge.settings.discover_motifs import DiscoveryRule
from recovery import SCORE_HEADER, Case, cases, summary

BINDING = DATA / "chip/lee2002_pvalues.tsv.gz"

_universes: dict[tuple[object, ...], Universe] = {}


def searched(study: Study, rule: DiscoveryRule = DiscoveryRule(), binding=None) -> Discovery:
    key = (rule.positional, *study.promoters.genes.tolist())
    if key not in _universes:
        _universes[key] = Universe.of(study.promoters, positional=rule.positional)
    return discover_motifs(study, rule, binding=binding, universe=_universes[key])


def _even_weights(universe: Universe, *_: object) -> np.ndarray:
    return np.full(len(universe.promoters), 1 / len(universe.promoters), np.float32)


SETTINGS: dict[str, Callable[[Study], Discovery]] = {
    "nothing": searched,
    "gene ranks and near misses": lambda study: searched(study, DiscoveryRule(ranked=False)),
    "positions": lambda study: searched(study, DiscoveryRule(positional=False)),
    "GO clusters": lambda study: searched(replace(study, gene_sets=None)),
}
PATCHES = {
    "pairs of sites": patch.object(evidence, "_TWO_SITES", 0),
    "matched background": patch.object(Universe, "resembling", _even_weights),
    "shared stretches counted once": patch.object(
        evidence, "seen_before", lambda p: np.zeros(len(p.bases), bool)
    ),
    "widening of seeds": patch.object(search, "_CHANGES_TRIED", 0),
    "matrices": patch.object(
        evidence.Evidence, "matrix", lambda _, fit, __: Motif.from_consensus(fit.pattern)
    ),
    "order by the strongest genes": patch.object(ranking, "_priority", lambda finding, _: finding.log_e),
}


def parts(studies: dict[Case, Study]) -> Iterator[list[object]]:
    for part in SETTINGS | PATCHES:
        with PATCHES.get(part, nullcontext()):
            found = {case: SETTINGS.get(part, searched)(study) for case, study in studies.items()}
        yield [part, *summary(found, "discover_parts")]


def with_binding(studies: dict[Case, Study]) -> Iterator[list[object]]:
    """The expression cases whose factor's binding was measured."""
    binding = read_binding(BINDING, BindingRule())
    chosen = {c: s for c, s in studies.items() if c.is_table and set(c.factors) & set(binding.factors)}
    yield ["without", len(chosen), *summary({c: searched(s) for c, s in chosen.items()}, "discover_parts")]
    found = {}
    for case, study in chosen.items():
        own = read_binding(BINDING, BindingRule(tuple(set(case.factors) & set(binding.factors))))
        found[case] = searched(study, binding=own.matched(study.promoters.names, None))
    yield ["with", len(chosen), *summary(found, "discover_parts")]


if __name__ == "__main__":
    logging.disable()
    all_studies = {case: case.study() for case in cases()}
    print_table(("Switched off", *SCORE_HEADER, "At q ≤ 0.05"), parts(all_studies))
    print_table(("Binding data", "Cases", *SCORE_HEADER, "At q ≤ 0.05"), with_binding(all_studies))
