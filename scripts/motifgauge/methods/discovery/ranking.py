"""All findings as one list: with q-values, without variants, and the likely direct motif first."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from motifgauge.methods.discovery.search import Finding
from motifgauge.methods.motifs.alignment import similarity_matrix
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.settings import SIGNIFICANT_Q
from motifgauge.settings.discover_motifs import DiscoveryRule

# By Markov's inequality a random list has on average at most 1 / x motifs with an e-value above x. The bound
# is loose, as long patterns are never met and variants pass together; benchmarks/discovery_nulls.py shows
# that this factor leaves the q-values on the safe side.
SLACK = 250.0

_EVEN_ODDS_Q = 0.2
_DOUBT_WEIGHT = 3
_VARIANT, _SAME = 0.65, 0.75


class Ranked(NamedTuple):
    finding: Finding
    log10_e: float
    log10_leading_factor: float
    q_value: float


def log_chance_finds(finding: Finding, searches: int) -> float:
    """The log of the number of motifs as good as this that so many searches of random genes would give."""
    return float(np.log(searches / SLACK) - finding.log_e)


def rank(findings: Sequence[Finding], searches: int, rule: DiscoveryRule) -> list[Ranked]:
    """All significant motifs, the best of each search, and further ones up to the number wanted.

    If any motif is significant, the first one is.
    """
    distinct, variants = _split_variants(sorted(findings, key=lambda finding: -finding.log_e), searches)
    chance_finds = np.array([log_chance_finds(finding, searches) for finding in distinct])
    q = q_values((chance_finds - np.log(len(distinct))) / np.log(10))
    entries = [_entry(finding, searches, q_value) for finding, q_value in zip(distinct, q, strict=True)]
    entries.sort(key=lambda entry: -_priority(entry.finding, searches))
    if (first := next((entry for entry in entries if entry.q_value <= SIGNIFICANT_Q), None)) is not None:
        entries.sort(key=lambda entry: entry is not first)
    firsts = {entry.finding.response.name: entry for entry in reversed(entries)}
    further = [
        entry
        for entry in entries[rule.min_motifs :]
        if entry.q_value <= rule.max_q or entry is firsts[entry.finding.response.name]
    ]
    stopgaps = [_entry(finding, searches, 1.0) for finding in variants]
    return (entries + stopgaps)[: rule.min_motifs] + further


def _entry(finding: Finding, searches: int, q_value: float) -> Ranked:
    log_e = finding.log_e - np.log(searches)
    return Ranked(finding, log_e / np.log(10), _log_leading_factor(finding) / np.log(10), q_value)


def _log_leading_factor(finding: Finding) -> float:
    leading = finding.log_factors[finding.response.leading]
    return float(np.logaddexp.reduce(leading) - np.log(len(leading)))


def _priority(finding: Finding, searches: int) -> float:
    """How well a motif explains the strongest genes, discounted by the doubt that it is real.

    The evidence from all genes would put a large indirect response before a small direct one.
    """
    doubt = np.logaddexp(0, log_chance_finds(finding, searches) - np.log(_EVEN_ODDS_Q))
    return float(np.logaddexp(0, _log_leading_factor(finding)) - _DOUBT_WEIGHT * doubt)


def _split_variants(strongest_first: Sequence[Finding], searches: int) -> tuple[list[Finding], list[Finding]]:
    alike = similarity_matrix([finding.motif for finding in strongest_first])
    kept: list[int] = []
    for place, finding in enumerate(strongest_first):
        if all(alike[place, k] < _variant_limit(finding, strongest_first[k], searches) for k in kept):
            kept.append(place)
    variants = [finding for place, finding in enumerate(strongest_first) if place not in kept]
    return [strongest_first[place] for place in kept], variants


def _variant_limit(finding: Finding, stronger: Finding, searches: int) -> float:
    """The similarity from which a finding repeats a stronger one. Gene sets may each have the same motif."""
    if finding.response is not stronger.response:
        return _SAME if finding.response.direction else np.inf
    # A real motif's weaker sites are enriched too, and would pass for a motif of their own.
    return _VARIANT if log_chance_finds(stronger, searches) < np.log(_EVEN_ODDS_Q) else _SAME
