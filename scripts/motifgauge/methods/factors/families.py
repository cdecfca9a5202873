"""Picks families one by one, each judged on the signal that stronger ones leave."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from motifgauge.core.arrays import Floats, Integers
from motifgauge.methods.factors.association import Association
from motifgauge.methods.factors.library import ScoredLibrary
from motifgauge.methods.factors.responses import Response
from motifgauge.settings import SIGNIFICANT_Q
from motifgauge.settings.rank_factors import RankingRule

# Families whose evidence hardly differs are told apart by their centre's own.
_OWN_SHARE = 1e-3


class Family(NamedTuple):
    """Indices into the library's motifs and the responses. `members` begins with the best fit.

    `log10_q` allows for the stronger families, and `member_log10_p` does not. `explained_by` is the
    centre of a stronger family that took most of this one's signal.
    """

    centre: int
    members: Integers
    response: int
    log10_q: float
    member_log10_p: Floats
    explained_by: int | None


def pick_families(
    responses: Sequence[Response], library: ScoredLibrary, rule: RankingRule, rankings: int = 1
) -> list[Family]:
    """Best first. A family's evidence is the sum of 1 / p over its members and the responses.

    The q-values pay for as many `rankings` as the user makes at once.
    """
    signal = _Signal([Association.of(response.weights, library) for response in responses], library)
    alike = (library.similarity >= rule.family_similarity) | np.eye(len(library.motifs), dtype=bool)
    centres, neighbours = np.nonzero(alike)
    starts = np.searchsorted(centres, np.arange(len(alike)))
    free, centre_of = np.ones(len(alike), bool), dict[int, int]()
    families: list[Family] = []
    log_q = -np.inf
    while free.any():
        evidence = np.where(free, np.logaddexp.reduce(-signal.log_p), -np.inf)
        pooled = np.logaddexp.reduceat(evidence[neighbours], starts)
        centre = int(np.argmax((pooled + _OWN_SHARE * evidence).round(6)))
        # Benjamini and Hochberg's bound, stepping down, so that no q depends on how many are listed.
        log_q = min(
            0, max(log_q, np.log(rankings * signal.log_p.size / (len(families) + 1)) - pooled[centre])
        )
        if len(families) >= rule.best_families and np.exp(log_q) > rule.max_q:
            break
        members = np.flatnonzero(alike[centre] & free)
        members = members[np.argsort(-evidence[members].round(6), kind="stable")]
        response = int(signal.log_p[:, members[0]].argmin())
        stronger = signal.explanation(response, members[0])
        alone = signal.log_p_alone[response, members] / np.log(10)
        explained_by = None if stronger is None else centre_of[stronger]
        families.append(Family(centre, members, response, log_q / np.log(10), alone, explained_by))
        free[members] = False
        if np.exp(log_q) <= SIGNIFICANT_Q:
            signal.take_out(members[0])
            centre_of[members[0]] = centre
    return families


class _Signal:
    """Responses by motifs, as in a forward regression on the motifs taken out so far."""

    def __init__(self, associations: Sequence[Association], library: ScoredLibrary) -> None:
        self._tails = [association.tail for association in associations]
        self._correlation = library.correlation
        self._z = np.array([association.z for association in associations], np.float64)
        self._loadings = np.empty((0, len(library.motifs)))
        self._losses: dict[int, Floats] = {}
        self.log_p = self.log_p_alone = self._log_p()

    def take_out(self, motif: int) -> None:
        covariances = self._correlation[motif] - self._loadings[:, motif] @ self._loadings
        variance = max(covariances[motif], 1e-3)
        self._losses[motif] = np.outer(self._z[:, motif], covariances / variance)
        self._z -= self._losses[motif]
        self._loadings = np.vstack([self._loadings, covariances / np.sqrt(variance)])
        # A motif never gains from another's removal: that would be a signal of neither.
        self.log_p = np.maximum(self._log_p(), self.log_p)

    def explanation(self, response: int, motif: int) -> int | None:
        """The motif whose removal cost this one most, if it has lost over half of its log p."""
        if self.log_p[response, motif] <= self.log_p_alone[response, motif] / 2:
            return None
        return max(self._losses, key=lambda taken: self._losses[taken][response, motif])

    def _log_p(self) -> Floats:
        spreads = np.sqrt(np.maximum(1 - np.square(self._loadings).sum(axis=0), 1e-3))
        return np.array([tail(z / spreads) for tail, z in zip(self._tails, self._z, strict=True)])
