"""How much likelier a response's promoters are if a pattern marks its direct targets.

A target has one site, or two, more than its promoter would have by chance. Its likelihood ratio is then its
weighted count of sites, or of pairs of sites, over the count expected; so the ratio averages 1 over the
background whatever the distribution of counts, and so does the product over randomly drawn genes.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from motifgauge.methods.discovery import patterns
from motifgauge.methods.discovery.duplicates import seen_before
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.positions import Floats
from motifgauge.methods.discovery.responses import Response
from motifgauge.methods.discovery.universe import Universe

TARGET_SHARES = np.array([0.25, 0.55, 0.9], np.float32)

_TWO_SITES = 0.35
_CHANCE_OF_TANDEM = 0.02
_NEGLIGIBLE_WEIGHT = 0.02
_NEAR_MATCHES_ENOUGH = 12_000
_STRONG, _WEAK = "CGS", "ATW"


class Expectation(NamedTuple):
    """Members by profiles: sites, and ordered pairs of sites."""

    singles: Floats
    pairs: Floats


@dataclass(frozen=True, eq=False)
class Fit:
    """`log_factors` is target shares by profiles by hypotheses; the three indices are of the likeliest.

    `excess` is each member's likelihood ratio as a target, less 1, under that profile.
    """

    pattern: str
    log_e: float
    log_factors: Floats
    share: int
    profile: int
    hypothesis: int
    excess: Floats


class Evidence:
    """Weighs patterns for one response. `members` is its promoters, less the stretches counted before."""

    def __init__(self, universe: Universe, response: Response) -> None:
        self.universe, self.response = universe, response
        self._rows = universe.promoters.indices(response.genes)
        self.whole = PatternIndex(universe.promoters.subset(response.genes))
        self.members = self.whole.without(seen_before(self.whole.promoters))
        self._exposure = np.maximum(universe.exposure[self._rows], 0.2 * universe.exposure.mean(axis=0) + 1)
        self._visible = universe.profiles.exposure(self.members.promoters) / self._exposure
        typical = response.hypotheses[: response.broad].mean(axis=0)
        self._background = universe.resembling(self._rows, typical / typical.max())
        hypotheses, self._genes = np.nonzero(response.hypotheses > _NEGLIGIBLE_WEIGHT)
        self._first_genes = np.searchsorted(hypotheses, np.arange(len(response.hypotheses)))
        self._chances = TARGET_SHARES[:, None, None] * response.hypotheses[hypotheses, self._genes]
        self._log_priors = (
            np.log(universe.profiles.priors / len(TARGET_SHARES))[:, None] + response.log_priors
        )
        self._expectations: dict[str, Expectation] = {}
        self._columns: dict[tuple[str, int], Floats] = {}

    def fit(self, pattern: str, members: PatternIndex) -> Fit:
        """`members` may have further stretches hidden, which can only weaken the evidence."""
        excess = self._excess(pattern, members, self._visible)
        terms = np.log1p(self._chances * excess[:, self._genes])
        log_factors = np.add.reduceat(terms, self._first_genes, axis=2)
        joint = log_factors + self._log_priors
        share, profile, hypothesis = map(int, np.unravel_index(joint.argmax(), joint.shape))
        log_e = float(np.logaddexp.reduce(joint, axis=None)) - patterns.cost(pattern)
        return Fit(pattern, log_e, log_factors, share, profile, hypothesis, excess[profile])

    def log_factors_by_hypothesis(self, fit: Fit) -> Floats:
        priors = self._log_priors - self.response.log_priors
        return np.logaddexp.reduce((fit.log_factors + priors).reshape(-1, priors.shape[1]))

    def target_priors(self, fit: Fit) -> Floats:
        """Under the likeliest hypothesis or the likeliest broad one, so that no cluster hides the others."""
        broad = fit.log_factors[:, fit.profile, : self.response.broad]
        share, hypothesis = np.unravel_index(broad.argmax(), broad.shape)
        weights = self.response.hypotheses
        return np.maximum(
            TARGET_SHARES[fit.share] * weights[fit.hypothesis], TARGET_SHARES[share] * weights[hypothesis]
        )

    def target_probabilities(self, fit: Fit) -> Floats:
        """From the whole promoters: a shared site counts once as evidence, but may serve both genes."""
        excess = self._excess(fit.pattern, self.whole, np.ones_like(self._visible))[fit.profile]
        priors = self.target_priors(fit)
        return priors * (1 + excess) / (1 + priors * excess)

    def gains(self, fit: Fit, members: PatternIndex) -> Floats:
        """Columns, flanks included, by symbols: roughly the log Bayes factor gained by that one change."""
        frame = patterns.framed(fit.pattern)
        current = (np.arange(len(frame)), patterns.symbol_indices(frame))
        profile, allows = self.universe.profiles.weights[:, fit.profile], patterns.ALLOWS.T.astype(np.float32)
        usual = self._usual_columns(fit) @ allows
        chances = TARGET_SHARES[fit.share] * self.response.hypotheses[fit.hypothesis]
        genes = np.flatnonzero(chances > _NEGLIGIBLE_WEIGHT)
        # Column counts see an inverted repeat on both strands.
        strands = 1 + patterns.is_inverted_repeat(fit.pattern)
        expected = strands * self._expected(fit.pattern).singles[genes, fit.profile, None, None]
        counts = members.column_counts(fit.pattern, profile)[genes] @ allows
        ratios = counts / expected * (usual[current][:, None] / usual)
        excess = ratios - self._visible[genes, fit.profile, None, None]
        log_factors = np.log1p(chances[genes, None, None] * excess).sum(axis=0)
        return log_factors - log_factors[current][:, None]

    def column_backgrounds(self, fit: Fit) -> np.ndarray:
        """Base frequencies by column, flanks included; in open columns, those around chance matches."""
        usual = self._usual_columns(fit)
        is_open = np.array([symbol == "N" for symbol in patterns.framed(fit.pattern)])[:, None]
        return np.where(is_open, usual / usual.sum(axis=1, keepdims=True), self.universe.base_frequencies)

    def _usual_columns(self, fit: Fit) -> Floats:
        if (key := (fit.pattern, fit.profile)) not in self._columns:
            profile = self.universe.profiles.weights[:, fit.profile]
            (counts,) = self.universe.index.column_counts(
                fit.pattern, profile, pooled_by=self._background, enough=_NEAR_MATCHES_ENOUGH
            )
            self._columns[key] = counts + 0.3 / len(self._background)
        return self._columns[key]

    def _excess(self, pattern: str, members: PatternIndex, visible: Floats) -> Floats:
        """Profiles by members. Where only a share of a promoter is `visible`, so is that share of targets."""
        singles, pairs = members.site_sums(pattern, self.universe.profiles.weights)
        expected = self._expected(pattern)
        one, two = singles / expected.singles - visible, pairs / expected.pairs - visible**2
        return ((1 - _TWO_SITES) * one + _TWO_SITES * two).T

    def _expected(self, pattern: str) -> Expectation:
        """The background's rate, scaled to each member's length and GC content."""
        if pattern not in self._expectations:
            gc, exposure = self.universe.gc, self.universe.exposure
            strong, weak = (sum(map(pattern.count, symbols)) for symbols in (_STRONG, _WEAK))
            affinity = np.exp(strong * np.log(gc / gc.mean()) + weak * np.log((1 - gc) / (1 - gc.mean())))
            singles, pairs = self.universe.index.site_sums(pattern, self.universe.profiles.weights)
            weights = self._background
            rate = (weights @ singles + 0.5 / len(weights)) / ((weights * affinity) @ exposure + 1)
            pair_rate = (weights @ pairs) / ((weights * affinity**2) @ exposure**2 + 1)
            room = self._exposure * affinity[self._rows, None]
            least_pairs = rate * room * (rate * room + _CHANCE_OF_TANDEM)
            self._expectations[pattern] = Expectation(
                rate * room, np.maximum(pair_rate * room**2, least_pairs)
            )
        return self._expectations[pattern]
