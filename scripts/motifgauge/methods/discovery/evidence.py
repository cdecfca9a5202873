"""How much likelier a response's promoters are if a pattern marks its direct targets.

A target has one site, or two, more than its promoter would have by chance. Its likelihood ratio is then its
weighted count of sites, or of pairs of sites, over the count expected; so the ratio averages 1 over the
background whatever the distribution of counts, and so does the product over randomly drawn genes.
"""

from dataclasses import dataclass

import numpy as np

from motifgauge.core.arrays import Floats32
from motifgauge.core.motif import Motif
from motifgauge.methods.discovery import patterns
from motifgauge.methods.discovery.background import Background
from motifgauge.methods.discovery.duplicates import seen_before
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.responses import Response
from motifgauge.methods.discovery.universe import Universe
from motifgauge.methods.motifs.matrix_refinement import Candidates, refine_matrix

_SHARES, _LARGEST_SHARE = 4, 0.9
_LEAST_SHARE = 1.5
_TWO_SITES = 0.35
_NEGLIGIBLE_WEIGHT = 0.02


@dataclass(frozen=True, eq=False)
class Fit:
    """`log_factors` is target shares by profiles by hypotheses; the three indices are of the likeliest.

    `excess` is each member's likelihood ratio as a target, less 1, under that profile.
    """

    pattern: str
    log_e: float
    log_factors: Floats32
    share: int
    profile: int
    hypothesis: int
    excess: Floats32


def _target_shares(hypotheses: Floats32) -> Floats32:
    """Shares by hypotheses: from the least that so many genes could reveal, to nearly all."""
    least = np.minimum(_LEAST_SHARE / np.sqrt(hypotheses.sum(axis=1)), _LARGEST_SHARE / 2)
    return np.geomspace(least, _LARGEST_SHARE, _SHARES, dtype=np.float32)


class Evidence:
    """Weighs patterns for one response. `members` is its promoters, less the stretches counted before.

    `chances` is target shares by hypotheses by members: the prior probability of being a target.
    """

    def __init__(self, universe: Universe, response: Response) -> None:
        self.universe, self.response = universe, response
        rows, profiles = universe.promoters.indices(response.genes), universe.profiles
        self._whole = PatternIndex(universe.promoters.subset(response.genes))
        self.members = self._whole.without(seen_before(self._whole.promoters))
        self._wholly_visible = universe.visible[rows]
        self._visible = profiles.exposure(self.members.promoters) / universe.exposure[rows]
        typical = response.hypotheses[: response.broad].mean(axis=0)
        self._background = Background(universe, rows, typical / typical.max())

        self.chances = _target_shares(response.hypotheses)[:, :, None] * response.hypotheses
        self._log_priors = np.log(profiles.priors / _SHARES)[:, None] + response.log_priors
        # Most genes have no weight under most hypotheses, so `fit` runs over a flat list of the others.
        hypotheses, self._listed_genes = np.nonzero(response.hypotheses > _NEGLIGIBLE_WEIGHT)
        self._listed_chances = self.chances[:, None, hypotheses, self._listed_genes]
        self._list_starts = np.searchsorted(hypotheses, np.arange(len(response.hypotheses)))

    def fit(self, pattern: str, members: PatternIndex) -> Fit:
        """`members` may have further stretches hidden, which can only weaken the evidence."""
        excess = self._excess(pattern, members, self._visible)
        terms = np.log1p(self._listed_chances * excess[:, self._listed_genes])
        log_factors = np.add.reduceat(terms, self._list_starts, axis=2)
        joint = log_factors + self._log_priors
        share, profile, hypothesis = map(int, np.unravel_index(joint.argmax(), joint.shape))
        log_e = float(np.logaddexp.reduce(joint, axis=None)) - patterns.cost(pattern)
        return Fit(pattern, log_e, log_factors, share, profile, hypothesis, excess[profile])

    def log_factors_by_hypothesis(self, fit: Fit) -> Floats32:
        priors = self._log_priors - self.response.log_priors
        return np.logaddexp.reduce((fit.log_factors + priors).reshape(-1, priors.shape[1]))

    def target_priors(self, fit: Fit) -> Floats32:
        """Under the likeliest hypothesis or the likeliest broad one, so that no cluster hides the others."""
        broad = fit.log_factors[:, fit.profile, : self.response.broad]
        share, hypothesis = np.unravel_index(broad.argmax(), broad.shape)
        return np.maximum(self.chances[fit.share, fit.hypothesis], self.chances[share, hypothesis])

    def target_probabilities(self, fit: Fit) -> Floats32:
        """From the whole promoters: a shared site counts once as evidence, but may serve both genes."""
        excess = self._excess(fit.pattern, self._whole, self._wholly_visible)[fit.profile]
        priors = self.target_priors(fit)
        return priors * (1 + excess) / (1 + priors * excess)

    def gains(self, fit: Fit, members: PatternIndex) -> Floats32:
        """Columns, flanks included, by symbols: roughly the log Bayes factor gained by that one change."""
        frame = patterns.framed(fit.pattern)
        current = (np.arange(len(frame)), patterns.symbol_indices(frame))
        profile, allows = self.universe.profiles.weights[:, fit.profile], patterns.ALLOWS.T.astype(np.float32)
        usual = self._background.columns(fit.pattern, fit.profile) @ allows
        chances = self.chances[fit.share, fit.hypothesis]
        genes = np.flatnonzero(chances > _NEGLIGIBLE_WEIGHT)
        # Column counts see an inverted repeat on both strands.
        strands = 1 + patterns.is_inverted_repeat(fit.pattern)
        expected = strands * self._background.expected(fit.pattern).singles[genes, fit.profile, None, None]
        counts = members.column_counts(fit.pattern, profile)[genes] @ allows
        ratios = counts / expected * (usual[current][:, None] / usual)
        excess = ratios - self._visible[genes, fit.profile, None, None]
        log_factors = np.log1p(chances[genes, None, None] * excess).sum(axis=0)
        return log_factors - log_factors[current][:, None]

    def matrix(self, fit: Fit, members: PatternIndex) -> Motif:
        """Refined over the windows within one mismatch, against the same windows of the background."""
        background = self._background.columns(fit.pattern, fit.profile).astype(np.float64)
        allowed = patterns.ALLOWS[patterns.symbol_indices(patterns.framed(fit.pattern))]
        chance_of_match = (background * allowed).sum(axis=1).prod()
        matches = members.matches(fit.pattern, near=True)
        rows = members.rows(matches)
        weights = self.universe.profiles.weights[members.zones(matches, len(fit.pattern)), fit.profile]
        # So that an exact match has the likelihood ratio that it has in `fit`.
        priors = chance_of_match * weights / self._background.expected(fit.pattern).singles[rows, fit.profile]
        return refine_matrix(
            Motif.from_consensus(fit.pattern),
            self.members.promoters,
            Candidates(rows, matches >> 1, matches % 2 == 1, priors),
            background,
            target_priors=self.target_priors(fit).astype(np.float64),
            flank=patterns.FLANK,
        )

    def _excess(self, pattern: str, members: PatternIndex, visible: Floats32) -> Floats32:
        """Profiles by members. Where only a share of a promoter is `visible`, so is that share of targets."""
        singles, pairs = members.site_sums(pattern, self.universe.profiles.weights)
        expected = self._background.expected(pattern)
        one, two = singles / expected.singles - visible, pairs / expected.pairs - visible**2
        return (one + np.float32(_TWO_SITES) * (two - one)).T
