"""Aligns binding sites of either strand, one site a sequence, and counts them into a motif."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import gammaln

from motifgauge.core.alphabet import (
    UNKNOWN,
    Bases,
    complement,
    decode,
    encode,
    reverse_complement_codes,
    word_codes,
)
from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.motif import MAX_WIDTH, Motif
from motifgauge.errors import InputError
from motifgauge.settings.edit_motifs import SiteRule

log = logging.getLogger(__name__)

MAX_BASES = 2_000_000
SHORTEST_SITE = 4

_SEED_WIDTH, _SEEDS, _SITES_TO_JUDGE_SEEDS = 6, 20, 200
_WIDEST_FOUND = 30
_MOST_ROUNDS = 20
_PRIOR_SITES = 2.0
_COLUMN_COST = 1.0  # placing sites at their best makes chance columns look a little alike


@dataclass(frozen=True, eq=False)
class AlignedSites:
    """`bases` is sites by positions. `starts` is each site's leftmost base in its sequence, from 1."""

    bases: Bases
    starts: Integers
    reverse: Mask

    def motif(self, id: str) -> Motif:
        counts = _count(self.bases)
        counts[~counts.any(axis=1)] = len(self.bases) / 4  # a spacer that every site writes as N
        return Motif.from_counts(id, counts)

    def table(self) -> pd.DataFrame:
        return pd.DataFrame(
            {
                "number": np.arange(1, len(self.bases) + 1),
                "start": self.starts,
                "strand": np.where(self.reverse, "-", "+"),
                "site": list(map(decode, self.bases)),
            }
        )


def align_sites(sequences: Sequence[str], rule: SiteRule) -> AlignedSites:
    """Sequences of one length are taken as aligned, unless the rule says otherwise."""
    if len(sequences) < 2:
        raise InputError("A matrix needs at least two sites; give a single one as --consensus.")
    lengths = set(map(len, sequences))
    if len(sequences) * max(lengths) > MAX_BASES:
        raise InputError(
            f"Sites times their greatest length may be {MAX_BASES:,}; give fewer or shorter ones."
        )
    if len(lengths) == 1 and max(lengths) <= MAX_WIDTH and not (rule.align or rule.width):
        log.info(f"The {len(sequences):,} sites are of one length, and are taken as aligned.")
        if _look_unaligned(sequences):
            log.warning("They would agree far better if some were shifted or reversed; --align does that.")
        starts = np.ones(len(sequences), np.intp)
        return AlignedSites(np.array(list(map(encode, sequences))), starts, reverse=starts < 0)
    ungapped = [sequence.replace("-", "").replace(".", "") for sequence in sequences]
    if len(shortest := min(ungapped, key=len)) < SHORTEST_SITE:
        raise InputError(
            f"The site {shortest!r} has under {SHORTEST_SITE} bases, too few to align; remove it."
        )
    if (rule.width or 0) > max(map(len, ungapped)):
        raise InputError(f"--width is {rule.width}, longer than every site; give less.")
    sites = _search(ungapped, rule.width)
    log.info(
        f"Aligned {len(sequences):,} sites over {sites.bases.shape[1]} positions; "
        f"{sites.reverse.sum():,} are on the reverse strand."
    )
    return sites


class Placement(NamedTuple):
    """For each sequence, the strand and the first column of its site in `Strands.bases`."""

    strands: Integers
    firsts: Integers
    width: int


class Strands:
    """Both strands of each sequence, amid unknown bases, so that a site may overhang an end."""

    def __init__(self, sequences: Sequence[str]) -> None:
        self.lengths = np.array(list(map(len, sequences)))
        self.margin = min(int(self.lengths.max()), MAX_WIDTH)
        self.bases = np.full((len(sequences), 2, self.lengths.max() + 2 * self.margin), UNKNOWN, np.uint8)
        for strands, bases in zip(self.bases, map(encode, sequences), strict=True):
            strands[:, self.margin : self.margin + len(bases)] = bases, complement(bases)[::-1]
        # Sites are few and mostly motif, so their own composition is a poor background until it is diluted.
        counts = np.bincount(self.bases.ravel(), minlength=UNKNOWN)[:UNKNOWN] + 25.0 * len(sequences)
        self.background = counts / counts.sum()

    def cut(self, at: Placement, flank: int = 0) -> Bases:
        columns = np.clip(
            at.firsts[:, None] + np.arange(-flank, at.width + flank), 0, self.bases.shape[2] - 1
        )
        return self.bases[np.arange(len(self.bases))[:, None], at.strands[:, None], columns]

    def place(self, counts: Floats) -> Placement:
        """Each sequence's best window, by counts that are the same for all or given for each."""
        width = counts.shape[-2]
        odds = (counts / self.background + _PRIOR_SITES) / (counts.sum(-1, keepdims=True) + _PRIOR_SITES)
        scores = np.zeros((len(self.bases), width, UNKNOWN + 1), np.float32)
        scores[..., :UNKNOWN] = np.log(odds)
        first, rows = self.margin - width // 2, np.arange(len(self.bases))[:, None, None]
        places = int(self.lengths.max())
        totals = np.zeros((len(self.bases), 2, places), np.float32)
        for k in range(width):
            totals += scores[rows, k, self.bases[..., first + k : first + k + places]]
        totals = np.where(np.arange(places) < self.lengths[:, None, None], totals, -np.inf)
        strands, firsts = np.divmod(totals.reshape(len(totals), -1).argmax(axis=1), places)
        return Placement(strands, firsts + first, width)

    def evidence(self, sites: Bases) -> Floats:
        """For each column, the log odds that it has its own composition, not the background's."""
        counts, prior = _count(sites), _PRIOR_SITES * self.background
        own = (gammaln(counts + prior) - gammaln(prior)).sum(axis=1)
        own -= gammaln(counts.sum(axis=1) + _PRIOR_SITES) - gammaln(_PRIOR_SITES)
        covered = 2 * counts.sum(axis=1) >= len(sites)
        return np.where(covered, own - counts @ np.log(self.background), 0) - _COLUMN_COST

    def refine(self, start: Floats, width: int | None) -> tuple[float, Placement]:
        """Place each site by all the others, move the ends to where the evidence is, and repeat."""
        at, best = self.place(start), None
        for _ in range(_MOST_ROUNDS):
            flank = max(4, (width or 0) - at.width)
            evidence, first, span = _best_span(self.evidence(self.cut(at, flank)), width, self.margin)
            if best and evidence <= best[0] + 1e-9:
                break
            best = evidence, Placement(at.strands, at.firsts - flank + first, span)
            own = _one_hot(self.cut(best[1]))
            at = self.place((own.sum(axis=0) - own).astype(np.float64))
        assert best is not None
        return best


def _sample(sequences: Sequence[str]) -> Strands:
    distinct = sorted({sequence.upper() for sequence in sequences})
    return Strands(distinct[:: -(-len(distinct) // _SITES_TO_JUDGE_SEEDS)])


def _look_unaligned(sequences: Sequence[str]) -> bool:
    if len(sequences[0]) < _SEED_WIDTH:
        return False
    sample = _sample(sequences)
    as_given = sample.evidence(sample.bases[:, 0]).clip(0).sum()
    return any(
        sample.refine(seed, None)[0] > 2 * as_given + len(sample.bases) + 10 for seed in _seeds(sample)
    )


def _search(sequences: list[str], width: int | None) -> AlignedSites:
    sample = _sample(sequences)
    if not (seeds := _seeds(sample)):
        raise InputError("The sites have too few plain bases in a row to be aligned; check them.")
    _, seeded = max((sample.refine(seed, width) for seed in seeds), key=lambda found: found[0])
    strands = Strands(sequences)
    _, at = strands.refine(_count(sample.cut(seeded)), width)
    bases, reverse, firsts = strands.cut(at), at.strands == 1, at.firsts - strands.margin
    starts = 1 + np.where(reverse, strands.lengths - firsts - at.width, firsts)
    if 2 * reverse.sum() <= len(reverse):
        return AlignedSites(bases, starts, reverse)
    return AlignedSites(complement(bases)[:, ::-1], starts, ~reverse)


def _seeds(strands: Strands) -> list[Floats]:
    """The words that most sequences have, each as the counts of a few sites."""
    length = min(_SEED_WIDTH, int(np.median(strands.lengths)))
    codes = np.concatenate([np.unique(word_codes(both.ravel(), length)) for both in strands.bases])
    carriers = np.bincount(codes[codes >= 0], minlength=4**length)
    carriers[reverse_complement_codes(length) < np.arange(4**length)] = 0
    best = np.argsort(-carriers, kind="stable")[:_SEEDS]
    words = np.transpose(np.unravel_index(best[carriers[best] > 0], (4,) * length))
    return list(4.0 * _one_hot(words.astype(np.uint8)))


def _best_span(evidence: Floats, width: int | None, widest: int) -> tuple[float, int, int]:
    """The most evidence in adjacent columns, with their first and their number."""
    sums = np.concatenate([[0], evidence.cumsum()])
    widths = [width] if width else range(SHORTEST_SITE, min(len(evidence), widest, _WIDEST_FOUND) + 1)
    spans = ((sums[w:] - sums[:-w], w) for w in widths)
    return max(((round(s.max(), 9), int(s.argmax()), w) for s, w in spans), key=lambda span: span[0])


def _one_hot(bases: Bases) -> Mask:
    return bases[..., None] == np.arange(UNKNOWN)


def _count(sites: Bases) -> Floats:
    return _one_hot(sites).sum(axis=0, dtype=np.float64)
