"""The search in one response: widen the best seed into a motif, hide its sites, and begin again."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from motifgauge.core.alphabet import reverse_complement
from motifgauge.core.arrays import Floats32, Integers
from motifgauge.core.motif import Motif
from motifgauge.methods.discovery import patterns
from motifgauge.methods.discovery.evidence import Evidence, Fit
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.responses import Response

_FIRST_SEEDS, _WAITING_SEEDS = 60, 20
_LEAST_INTACT = 0.6
_CHANGES_PRICED, _CHANGES_TRIED = 10, 3
_HOPELESS_GAIN = -1.5
_PROMISING_LOG_E, _RIVALS = -5.0, 3


@dataclass(frozen=True, eq=False)
class Finding:
    """`log_e` sums the pattern's variants that were tried; `log_factors` has one for each hypothesis."""

    response: Response
    pattern: str
    motif: Motif
    log_e: float
    log_factors: Floats32
    best_hypothesis: int
    target_probabilities: Floats32


class _Seeds:
    """The seeds whose sites no earlier motif explains, the best by their full evidence first."""

    def __init__(self, evidence: Evidence) -> None:
        self.members = evidence.members
        self._evidence, response = evidence, evidence.response
        seeding = response.seeding
        proposed = evidence.universe.seeder.best(
            self.members, response.hypotheses[seeding], response.log_priors[seeding]
        )
        self._proposed = iter(proposed)
        self._waiting: dict[str, Fit] = {}
        self._stale: set[str] = set()
        self._refill(_FIRST_SEEDS)

    def pop(self) -> Fit | None:
        # Hiding sites only lowers a seed's evidence, so only the best seed need be weighed again.
        while self._waiting:
            best = self._waiting.pop(self._by_evidence()[0])
            if best.pattern not in self._stale:
                return best
            if not self._is_explained(best.pattern, self.members):
                self._stale.remove(best.pattern)
                self._waiting[best.pattern] = self._evidence.fit(best.pattern, self.members)
            self._refill(_WAITING_SEEDS)
        return None

    def rivals(self, pattern: str) -> Iterator[Fit]:
        """The waiting seeds that match much the same sites."""
        rest = self.members.without(_places(pattern, self.members))
        for seed in self._by_evidence():
            if self._is_explained(seed, rest) and not self._is_explained(seed, self.members):
                yield self._evidence.fit(seed, self.members)

    def hide(self, pattern: str) -> None:
        self.members = self.members.without(_places(pattern, self.members))
        self._stale = set(self._waiting)
        self._refill(_WAITING_SEEDS)

    def _by_evidence(self) -> list[str]:
        return sorted(self._waiting, key=lambda seed: -self._waiting[seed].log_e)

    def _refill(self, count: int) -> None:
        unexplained = (seed for seed in self._proposed if not self._is_explained(seed, self.members))
        for seed in islice(unexplained, max(0, count - len(self._waiting))):
            self._waiting[seed] = self._evidence.fit(seed, self.members)

    def _is_explained(self, seed: str, members: PatternIndex) -> bool:
        return len(members.matches(seed)) <= _LEAST_INTACT * len(self._evidence.members.matches(seed))


def findings(evidence: Evidence) -> Iterator[Finding]:
    """Roughly best first, for as long as there are seeds."""
    seeds = _Seeds(evidence)
    while seed := seeds.pop():
        tried: dict[str, float] = {}
        fit = _widened(seed, evidence, seeds.members, tried)
        if fit.log_e > _PROMISING_LOG_E:
            # A seed that covers the wrong end of a motif gets stuck there, so its rivals have a turn.
            rivals = islice(seeds.rivals(fit.pattern), _RIVALS)
            widened = [_widened(rival, evidence, seeds.members, tried) for rival in rivals]
            fit = max([fit, *widened], key=lambda candidate: candidate.log_e)
        yield Finding(
            response=evidence.response,
            pattern=fit.pattern,
            motif=evidence.matrix(fit, seeds.members),
            log_e=float(np.logaddexp.reduce(list(tried.values()))),
            log_factors=evidence.log_factors_by_hypothesis(fit),
            best_hypothesis=fit.hypothesis,
            target_probabilities=evidence.target_probabilities(fit),
        )
        seeds.hide(fit.pattern)


def _widened(fit: Fit, evidence: Evidence, members: PatternIndex, tried: dict[str, float]) -> Fit:
    """The best pattern within reach of single changes. `tried` collects each pattern's log e-value."""
    tried[_either_strand(fit.pattern)] = fit.log_e
    while True:
        for pattern in _promising_changes(fit.pattern, evidence.gains(fit, members)):
            if _either_strand(pattern) not in tried:
                changed = evidence.fit(pattern, members)
                tried[_either_strand(pattern)] = changed.log_e
                if changed.log_e > fit.log_e:
                    fit = changed
                    break
        else:
            return fit


def _promising_changes(pattern: str, gains: Floats32) -> list[str]:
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


def _places(pattern: str, members: PatternIndex) -> Integers:
    """The bases that the pattern asks for, in all its matches."""
    matches = members.matches(pattern)[:, None]
    columns = np.flatnonzero([symbol != "N" for symbol in pattern])
    return ((matches >> 1) + np.where(matches % 2, len(pattern) - 1 - columns, columns)).ravel()


def _either_strand(pattern: str) -> str:
    return min(pattern, reverse_complement(pattern))
