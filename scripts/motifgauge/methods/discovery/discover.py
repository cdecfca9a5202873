"""Searches every response of a study for motifs."""

import logging
from itertools import islice

import numpy as np

from motifgauge.core.binding import Binding
from motifgauge.core.parallel import map_in_threads
from motifgauge.core.study import Study
from motifgauge.errors import examples
from motifgauge.methods.discovery.evidence import Evidence
from motifgauge.methods.discovery.ranking import Ranked, log_chance_finds, rank
from motifgauge.methods.discovery.responses import FEWEST_GENES, FEWEST_IN_CLUSTER, Response, responses
from motifgauge.methods.discovery.results import Discovery
from motifgauge.methods.discovery.search import Finding, findings
from motifgauge.methods.discovery.universe import Universe
from motifgauge.settings import SIGNIFICANT_Q
from motifgauge.settings.discover_motifs import DiscoveryRule

log = logging.getLogger(__name__)

_MOST_FINDINGS = 200
_FEWEST_FAILURES, _FAILURES_A_MOTIF = 3, 2


def discover_motifs(
    study: Study,
    rule: DiscoveryRule = DiscoveryRule(),
    *,
    binding: Binding | None = None,
    universe: Universe | None = None,
    threads: int = 1,
) -> Discovery:
    """`binding` is matched to the promoters' ids. Studies of equal promoters may share a `universe`."""
    universe = universe or Universe.of(study.promoters, positional=rule.positional)
    searched = responses(study, ranked=rule.ranked, binding=binding)
    _report_unsearched(study, searched)
    entries = ranked_findings(universe, searched, rule, threads)
    _report(entries, len(searched), rule)
    return Discovery(study, universe.index, {f"motif_{n}": entry for n, entry in enumerate(entries, 1)})


def ranked_findings(
    universe: Universe, searched: list[Response], rule: DiscoveryRule, threads: int = 1
) -> list[Ranked]:
    def search(response: Response) -> list[Finding]:
        return _search(Evidence(universe, response), len(searched), rule)

    found = [finding for results in map_in_threads(search, searched, threads) for finding in results]
    return rank(found, len(searched), rule) if found else []


def _search(evidence: Evidence, searches: int, rule: DiscoveryRule) -> list[Finding]:
    """It goes on until enough motifs have fallen short of significance."""
    failures_left = max(_FEWEST_FAILURES, int(np.ceil(_FAILURES_A_MOTIF * rule.min_motifs / searches)))
    found = []
    for finding in islice(findings(evidence), _MOST_FINDINGS):
        found.append(finding)
        failures_left -= log_chance_finds(finding, searches) > np.log(SIGNIFICANT_Q)
        if not failures_left:
            break
    return found


def _report_unsearched(study: Study, searched: list[Response]) -> None:
    if study.selection is None:
        used, rule = {response.name for response in searched}, f"fewer than {FEWEST_GENES} genes"
    else:
        used = {cluster for response in searched for cluster in response.clusters}
        rule = f"under {FEWEST_IN_CLUSTER} genes up or down (without --selection, sets are searched whole)"
    if unused := [name for name in study.gene_sets or () if name not in used]:
        log.info(f"Sets not searched by themselves, having {rule}: {examples(unused)}")


def _report(entries: list[Ranked], searches: int, rule: DiscoveryRule) -> None:
    if 0 < len(entries) < rule.min_motifs:
        log.info(f"Only {len(entries)} motifs are listed: they use up the sequence that there is to search.")
    significant = [entry for entry in entries if entry.q_value <= rule.max_q]
    if not searches:
        log.info("No motifs: no direction or gene set has two genes to search.")
    elif not entries:
        log.info("No motifs: the promoters to search have no five known bases in a row.")
    elif not significant:
        log.info(
            f"No motif has q <= {rule.max_q:g}; the {len(entries)} listed are what chance would give too."
        )
    else:
        first = significant[0]
        log.info(
            f"Motifs with q <= {rule.max_q:g}: {len(significant)}. The first of them is "
            f"{first.finding.motif.consensus} in {first.finding.response.name} (q = {first.q_value:.2g})."
        )
