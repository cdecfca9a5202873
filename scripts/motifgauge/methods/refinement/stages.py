"""Jakt's refinement on one set of genes: new motifs near the matches, then rebuilding from the matches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from motifgauge.core.arrays import Floats, Floats32, Mask
from motifgauge.core.motif import MAX_WIDTH, Motif
from motifgauge.core.promoters import Promoters
from motifgauge.methods.assessment.samples import Samples
from motifgauge.methods.motifs.matrix_refinement import Candidates, refine_matrix
from motifgauge.methods.refinement.nearby import NearbySearch
from motifgauge.methods.scanning.scanner import best_scores, best_sites
from motifgauge.settings.refine_motif import RefinementRule

STAGES = ("original", "nearby", "short", "long", "refined")

_FEWEST_MATCHES = 3
# So high that every given match is taken for a site.
_CERTAIN = 1e12


class Trial(NamedTuple):
    """A motif, its score and smallest sample for each gene of the population, and log10 p at each size."""

    motif: Motif
    scores: Floats32
    entry: NDArray[np.uint8]
    log10_p: Floats


@dataclass(frozen=True, eq=False)
class Refiner:
    """All that does not depend on which genes of the population are in the set."""

    original: Motif
    population: Promoters
    background: Floats
    rule: RefinementRule
    nearby: NearbySearch

    def run(self, members: Mask) -> list[Trial]:
        """The best motif of each of `STAGES`. A stage with too few matches keeps the one before."""
        (original,) = self._try([self.original], members)
        matched = members & (original.entry <= original.log10_p.argmin())
        found = []
        if matched.sum() >= _FEWEST_MATCHES:
            found = self.nearby.motifs(self.original, self._matches(original, matched), self.rule)
        nearby = _best(self._try(found, members) or [original])
        parent = _best([original, nearby])
        matches = self._matches(parent, members)
        entries = parent.entry[self.population.indices(matches["gene"])]
        samples = [matches[entries <= entry] for entry in np.unique(entries[entries < len(parent.log10_p)])]
        samples = [sample for sample in samples if len(sample) >= _FEWEST_MATCHES]
        flank = min(self.rule.flank, (MAX_WIDTH - parent.motif.width) // 2)
        rebuilt = [self._rebuild(parent.motif, sample, side) for side in (0, flank) for sample in samples]
        trials = self._try(rebuilt, members)
        short, long = _best(trials[: len(samples)] or [parent]), _best(trials[len(samples) :] or [parent])
        return [original, nearby, short, long, _best([nearby, short, long])]

    def _try(self, motifs: Sequence[Motif], members: Mask) -> list[Trial]:
        if not motifs:
            return []
        numbered = [replace(motif, id=str(number)) for number, motif in enumerate(motifs)]
        scores = best_scores(numbered, self.population, self.background).to_numpy()
        samples = Samples.of(scores, self.rule.sample_sizes)
        log10_p = samples.log10_p(samples.hits(members[None]), members.sum(keepdims=True))[:, 0]
        return [Trial(*parts) for parts in zip(motifs, scores.T, samples.entry, log10_p, strict=True)]

    def _matches(self, trial: Trial, genes: Mask) -> pd.DataFrame:
        promoters = self.population.subset(self.population.genes[genes])
        return best_sites([trial.motif], promoters, self.background)

    def _rebuild(self, motif: Motif, matches: pd.DataFrame, flank: int) -> Motif:
        sites = replace(
            Candidates.from_sites(matches, self.population), priors=np.full(len(matches), _CERTAIN)
        )
        return refine_matrix(motif, self.population, sites, self.background, flank=flank)


def _best(trials: Sequence[Trial]) -> Trial:
    return min(trials, key=lambda trial: trial.log10_p.min())
