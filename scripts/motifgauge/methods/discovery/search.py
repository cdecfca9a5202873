"""The search in one response: widen the best seed into a motif, hide its sites, and begin again."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from motifgauge.core.alphabet import reverse_complement
from motifgauge.core.motif import Motif
from motifgauge.methods.discovery import patterns
from motifgauge.methods.discovery.evidence import Evidence, Fit
from motifgauge.methods.discovery.pattern_index import Indices, PatternIndex
from motifgauge.methods.discovery.positions import Floats
from motifgauge.methods.discovery.responses import Response

_FIRST_SEEDS, _WAITING_SEEDS = 30, 10
_LEAST_INTACT = 0.6
_CHANGES_PRICED, _CHANGES_TRIED = 10, 3
_HOPELESS_GAIN = -1.5


@dataclass(frozen=True, eq=False)
class Finding:
    """`log_e` sums the pattern's variants that were tried; `log_factors` has one for each hypothesis."""

    response: Response
    pattern: str
    motif: Motif
    log_e: float
    log_factors: Floats
    target_probabilities: Floats


def findings(evidence: Evidence) -> Iterator[Finding]:
    """Roughly best first, for as long as there are seeds."""
    members, response = evidence.members, evidence.response
    seeds = iter(evidence.universe.seeder.best(members, response.hypotheses, response.log_priors))

    def is_unexplained(seed: str) -> bool:
        return len(members.matches(seed)) > _LEAST_INTACT * len(evidence.members.matches(seed))

    # Hiding sites only lowers a seed's evidence, so only the best seed need be weighed again.
    waiting = {
        seed: evidence.fit(seed, members) for seed in islice(filter(is_unexplained, seeds), _FIRST_SEEDS)
    }
    stale: set[str] = set()
    while waiting:
        best = waiting.pop(max(waiting, key=lambda seed: waiting[seed].log_e))
        if best.pattern not in stale:
            fit, log_e = _widened(best, evidence, members)
            yield Finding(
                response=response,
                pattern=fit.pattern,
                motif=evidence.matrix(fit, members),
                log_e=log_e,
                log_factors=evidence.log_factors_by_hypothesis(fit),
                target_probabilities=evidence.target_probabilities(fit),
            )
            members = members.without(_places(fit.pattern, members))
            stale = set(waiting)
        elif is_unexplained(best.pattern):
            stale.remove(best.pattern)
            waiting[best.pattern] = evidence.fit(best.pattern, members)
        for seed in islice(filter(is_unexplained, seeds), max(0, _WAITING_SEEDS - len(waiting))):
            waiting[seed] = evidence.fit(seed, members)


def _widened(fit: Fit, evidence: Evidence, members: PatternIndex) -> tuple[Fit, float]:
    """The best pattern within reach of single changes, and the summed evidence of all that were tried."""
    tried = {_either_strand(fit.pattern): fit.log_e}
    while True:
        for pattern in _promising_changes(fit.pattern, evidence.gains(fit, members)):
            if _either_strand(pattern) not in tried:
                changed = evidence.fit(pattern, members)
                tried[_either_strand(pattern)] = changed.log_e
                if changed.log_e > fit.log_e:
                    fit = changed
                    break
        else:
            return fit, float(np.logaddexp.reduce(list(tried.values())))


def _promising_changes(pattern: str, gains: Floats) -> list[str]:
    """One column is changed, added or dropped; in an inverted repeat, also that column and its mirror."""
    frame = patterns.framed(pattern)
    current = patterns.symbol_indices(frame)
    rough = gains - patterns.SYMBOL_COSTS + patterns.SYMBOL_COSTS[current, None]
    rough[np.arange(len(frame)), current] = -np.inf
    changes = []
    for cell in np.argsort(-rough, axis=None, kind="stable")[:_CHANGES_PRICED].tolist():
        column, symbol = divmod(cell, len(patterns.SYMBOLS))
        symbols = list(frame)
        symbols[column] = patterns.SYMBOLS[symbol]
        changes.append(("".join(symbols).strip("N"), gains[column, symbol]))
        if patterns.is_inverted_repeat(pattern):
            symbols[-1 - column] = reverse_complement(symbols[column])
            changes.append(("".join(symbols).strip("N"), 2 * gains[column, symbol]))
    net = {
        changed: gain - patterns.cost(changed) + patterns.cost(pattern)
        for changed, gain in changes
        if patterns.is_allowed(changed)
    }
    best = sorted(net, key=lambda changed: -net[changed])[:_CHANGES_TRIED]
    return [changed for changed in best if net[changed] > _HOPELESS_GAIN]


def _places(pattern: str, members: PatternIndex) -> Indices:
    """The bases that the pattern asks for, in all its matches."""
    matches = members.matches(pattern)[:, None]
    columns = np.flatnonzero([symbol != "N" for symbol in pattern])
    return ((matches >> 1) + np.where(matches % 2, len(pattern) - 1 - columns, columns)).ravel()


def _either_strand(pattern: str) -> str:
    return min(pattern, reverse_complement(pattern))
