"""Do a set's sites gather at one distance from the start, or on one strand, more than background sites do?

Genes are the independent units, so each has one vote, which its sites share. The copies of a site share
one vote too.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from motifgauge.core.alphabet import UNKNOWN
from motifgauge.core.arrays import Floats, Floats32, Integers, Mask
from motifgauge.core.hypergeometric import log10_upper_tail, p_value
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.methods.sites.copies import copy_groups

_BIN, _MOST_BINS = 20, 200
_PALINDROME_TOLERANCE = 0.1
_COLUMNS = {
    "motif": str, "set": str, "genes_with_site": int, "sites": int, "background_sites": int,
    "window_start": "Int64", "window_end": "Int64", "share_in_window": float,
    "background_share_in_window": float, "position_p": float, "position_q": float,
    "share_forward": float, "background_share_forward": float, "strand_p": float, "strand_q": float,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class _Axis:
    """Positions in bins. `coverage` is promoters by bins: the known bases, where a site could lie."""

    edges: Integers
    coverage: Floats32
    window_first: Integers
    window_stop: Integers

    @classmethod
    def of(cls, promoters: Promoters) -> Self:
        low, high = -promoters.anchors.max(), (promoters.lengths - promoters.anchors).max()
        step = max(_BIN, -((low - high) // _MOST_BINS))
        edges = np.append(np.arange(low, high, step), high)
        coverage = np.zeros((len(promoters), len(edges) - 1), np.float32)
        for row, anchor in enumerate(promoters.anchors.tolist()):
            coverage[row] = np.diff(np.searchsorted(np.flatnonzero(promoters[row] < UNKNOWN), edges + anchor))
        bins = len(edges) - 1
        widths = [2**power for power in range(1, 8) if power == 1 or 2**power <= bins / 2]
        windows = [(max(0, stop - w), stop) for w in widths for stop in range(bins, w // 2, -w // 2)]
        return cls(edges, coverage, *np.array(windows, np.intp).reshape(-1, 2).T)

    def in_windows(self, by_bin: NDArray[np.number]) -> Floats:
        running = np.concatenate([[0], np.cumsum(by_bin)])
        return running[self.window_stop] - running[self.window_first]


@dataclass(frozen=True, eq=False)
class _Sites:
    rows: Integers
    bins: Integers
    forward: Mask
    copies: NDArray[np.int32]

    def __getitem__(self, kept: Mask) -> Self:
        return type(self)(self.rows[kept], self.bins[kept], self.forward[kept], self.copies[kept])

    def votes(self) -> Floats:
        return 1 / (np.bincount(self.rows)[self.rows] * np.bincount(self.copies)[self.copies])

    def distinct(self) -> int:
        return int(np.count_nonzero(np.bincount(self.copies)))


def palindromes(motifs: Iterable[Motif]) -> set[str]:
    """The ids of the motifs that read the same on both strands, and so have none."""
    return {
        motif.id
        for motif in motifs
        if np.abs(motif.probabilities - motif.reverse_complement().probabilities).max()
        <= _PALINDROME_TOLERANCE
    }


def site_tests(
    sites: pd.DataFrame,
    motifs: Sequence[Motif],
    study: Study,
    pairs: Sequence[tuple[str, str]] | None = None,
) -> pd.DataFrame:
    """A row for each pair of a motif's id and a set's name; by default all pairs.

    `sites` covers the background genes too: the selection's, or else all outside the set.
    """
    if pairs is None:
        pairs = [(motif.id, name) for motif in motifs for name in study.searched_sets]
    found = {(row["motif"], row["set"]): row for row in _rows(sites, palindromes(motifs), study, pairs)}
    table = pd.DataFrame([found[pair] for pair in pairs], columns=list(_COLUMNS)).astype(_COLUMNS)
    table.insert(1, "name", table["motif"].map({motif.id: motif.name for motif in motifs}).astype(str))
    for test in ("position", "strand"):
        tested = table[f"{test}_p"].dropna()
        table.loc[tested.index, f"{test}_q"] = q_values(np.log10(tested))
    return table.round({column: 4 for column in table if "share" in column})


def _rows(
    sites: pd.DataFrame, strandless: set[str], study: Study, pairs: Sequence[tuple[str, str]]
) -> Iterator[dict[str, object]]:
    promoters = study.promoters
    axis = _Axis.of(promoters)
    masks = {name: (members, background) for name, members, background in study.contrasts()}
    searched = {
        name: axis.coverage[background].sum(axis=0, dtype=float) for name, (_, background) in masks.items()
    }
    places = sites.groupby("motif", observed=True).indices
    for motif, names in pd.DataFrame(pairs, columns=["motif", "set"]).groupby("motif")["set"]:
        own = sites.iloc[places.get(motif, [])]
        bins = np.searchsorted(axis.edges, own["position"], "right") - 1
        forward = (own["strand"] == "+").to_numpy()
        everywhere = _Sites(promoters.indices(own["gene"]), bins, forward, copy_groups(own, promoters))
        for name in names:
            members, background = masks[name]
            inside = everywhere[members[everywhere.rows]]
            outside = everywhere[background[everywhere.rows] & ~np.isin(everywhere.copies, inside.copies)]
            row: dict[str, object] = {
                "motif": motif,
                "set": name,
                "genes_with_site": len(np.unique(inside.rows)),
                "sites": inside.distinct(),
                "background_sites": outside.distinct(),
            }
            if len(inside.rows) and len(outside.rows):
                row |= _position_test(inside, outside, axis, searched[name])
                row |= {} if motif in strandless else _strand_test(inside, outside)
            yield row


def _position_test(inside: _Sites, outside: _Sites, axis: _Axis, searched: Floats) -> dict[str, object]:
    """Fisher's test in windows of several widths, combined by Simes' rule.

    The background's density is laid over the set's own promoters, so that shorter or masked promoters do not
    pass for gathered sites.
    """
    if not len(axis.window_first):
        return {}
    votes, background_votes = inside.votes(), outside.votes()
    counted = np.bincount(outside.bins, background_votes, len(searched))
    # The trace of a site everywhere leaves a density where the background has no bases at all.
    trace = 1e-6
    density = (counted + trace * counted.sum() / searched.sum()) / (searched + trace) + trace**2
    chances = axis.coverage[inside.rows] * density
    expected = axis.in_windows(votes @ (chances / chances.sum(axis=1, keepdims=True))) / votes.sum()
    observed = axis.in_windows(np.bincount(inside.bins, votes, len(searched))) / votes.sum()
    log10_p = _log10_excess(observed, votes.sum(), expected, background_votes.sum())
    best = np.lexsort((expected - observed, log10_p))[0]
    return {
        "window_start": axis.edges[axis.window_first[best]],
        "window_end": axis.edges[axis.window_stop[best]] - 1,
        "share_in_window": observed[best],
        "background_share_in_window": expected[best],
        "position_p": q_values(log10_p).min(),
    }


def _strand_test(inside: _Sites, outside: _Sites) -> dict[str, object]:
    votes, background_votes = inside.votes(), outside.votes()
    observed = np.average(inside.forward, weights=votes)
    expected = np.average(outside.forward, weights=background_votes)
    either = np.array([observed, 1 - observed]), np.array([expected, 1 - expected])
    log10_p = _log10_excess(either[0], votes.sum(), either[1], background_votes.sum())
    return {
        "share_forward": observed,
        "background_share_forward": expected,
        "strand_p": min(1.0, 2 * float(p_value(log10_p.min()))),
    }


def _log10_excess(shares: Floats, votes: float, background_shares: Floats, background_votes: float) -> Floats:
    """Fisher's one-sided mid-p, on votes rounded to whole genes. A half vote does not count.

    With few sites the plain tail is several times too cautious.
    """
    hits = np.ceil(shares * votes - 0.5 - 1e-9)
    sample, others = np.ceil(votes - 1e-9), np.ceil(background_votes - 1e-9)
    tails = log10_upper_tail(
        [hits, hits + 1], sample, hits + np.rint(background_shares * others), sample + others
    )
    return np.logaddexp(*(tails * np.log(10))) / np.log(10) - np.log10(2)
