"""Each motif's best matches in a library."""

import logging
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
import pandas as pd

from motifgauge.core.motif import Motif
from motifgauge.core.parallel import map_in_threads
from motifgauge.errors import InputError
from motifgauge.methods.motifs.alignment import Alignment, batches_of_one_width, similarity
from motifgauge.methods.motifs.distance import Comparison, Targets, queries_at_once
from motifgauge.settings.compare_motifs import MatchRule

log = logging.getLogger(__name__)

MAX_MATCHES = 1_000_000

_COLUMNS = {
    "motif": str, "name": str, "rank": int, "match": str, "match_name": str,
    "p_value": float, "e_value": float, "similarity": float,
    "strand": str, "offset": int, "overlap": int, "consensus": str, "match_consensus": str,
}  # fmt: skip


def match_motifs(
    motifs: Sequence[Motif],
    library: Sequence[Motif] | None = None,
    rule: MatchRule = MatchRule(),
    threads: int = 1,
) -> pd.DataFrame:
    """Best matches first, in the order of `motifs`. Without a library, they are matched with each other.

    The match, on `strand`, starts `offset` positions after the motif does, and `match_consensus` is
    written on that strand. `e_value` is the p-value times the number of motifs compared with.
    """
    targets = motifs if library is None else library
    if len(motifs) * min(len(targets), rule.best_matches) > MAX_MATCHES:
        raise InputError(f"That could be over {MAX_MATCHES:,} matches, the limit; lower --best-matches.")
    rows: dict[int, list[tuple[object, ...]]] = {}
    if motifs and targets:
        matcher = _Matcher(motifs, targets, rule, skip_self=library is None)
        for found in map_in_threads(matcher.match, batches_of_one_width(motifs, queries_at_once), threads):
            rows |= found
    table = pd.DataFrame([row for index in sorted(rows) for row in rows[index]], columns=list(_COLUMNS))
    return table.astype(_COLUMNS)


class _Matcher:
    def __init__(
        self, motifs: Sequence[Motif], library: Sequence[Motif], rule: MatchRule, skip_self: bool
    ) -> None:
        self.motifs, self.library, self.rule, self.skip_self = motifs, library, rule, skip_self
        self.targets = Targets(library)
        self.id_ranks = np.argsort(np.argsort([motif.id for motif in library]))
        self.consensus_of = cache(lambda match, strand: Alignment(0, strand).orient(match).consensus)

    def match(self, batch: list[int]) -> dict[int, list[tuple[object, ...]]]:
        comparisons = self.targets.compare([self.motifs[index] for index in batch])
        return {index: list(self._rows(index, c)) for index, c in zip(batch, comparisons, strict=True)}

    def _rows(self, index: int, comparison: Comparison) -> Iterator[tuple[object, ...]]:
        motif, chances = self.motifs[index], comparison.chances
        consensus = motif.consensus
        passing = np.flatnonzero(np.minimum(chances, 1) <= self.rule.match_p)
        if self.skip_self:
            passing = passing[passing != index]
        if len(passing) > (kept := self.rule.best_matches):  # sorting them all is slow
            passing = passing[chances[passing] <= np.partition(chances[passing], kept)[kept]]
        best = passing[np.lexsort((self.id_ranks[passing], chances[passing]))][:kept]
        for rank, target in enumerate(best.tolist(), 1):
            match, alignment = self.library[target], comparison.alignment(target)
            p_value, aligned = min(max(chances[target], 1e-300), 1), alignment.shared(motif, match)[0]
            yield (
                *(motif.id, motif.name, rank, match.id, match.name),
                *(p_value, p_value * (len(self.library) - self.skip_self)),
                round(similarity(motif, match, alignment), 3),
                *(alignment.strand, alignment.offset, aligned.stop - aligned.start),
                *(consensus, self.consensus_of(match, alignment.strand)),
            )


def clear_matches(matches: pd.DataFrame) -> dict[str, list[str]]:
    """For each motif, the names of the matches close enough to say that it resembles them."""
    clear = matches[(matches["e_value"] <= 0.5) & (matches["similarity"] >= 0.7)]
    names = clear["match_name"].where(clear["match_name"] != "", clear["match"])
    return {motif: list(dict.fromkeys(own)) for motif, own in names.groupby(clear["motif"])}
