"""All that a search needs to know of the promoters, worked out once for any number of gene lists."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from motifgauge.core.arrays import Floats32, Integers
from motifgauge.core.promoters import Promoters
from motifgauge.methods.discovery.pattern_index import PatternIndex
from motifgauge.methods.discovery.positions import ZONE, Profiles
from motifgauge.methods.discovery.seeds import SEED_PROFILES, Seeder
from motifgauge.methods.significance.composition import Composition
from motifgauge.methods.significance.logistic import fit_logistic
from motifgauge.methods.significance.matching import Confounders

_CORE_PROMOTER = 200
_TATA_BOX = "TATAWAWR"
_ISLAND_GC = (0.55, 0.6)
_SIMPLE_REPEATS = ("AAAAA", "ATATA", "ACACAC", "AGAGAG")
_LEAST_PENALTY = 4.0
_SHORTEST_SHARE = 0.2


@dataclass(frozen=True, eq=False)
class Universe:
    """`exposure` is promoters by profiles. A very short promoter counts as longer, and partly `visible`."""

    index: PatternIndex
    profiles: Profiles
    exposure: Floats32
    visible: Floats32
    seeder: Seeder
    covariates: np.ndarray
    penalties: np.ndarray

    @classmethod
    def of(cls, promoters: Promoters, *, positional: bool = True) -> Self:
        index, profiles = PatternIndex(promoters), Profiles.of(promoters, peaked=positional)
        confounders, marks = Confounders.of(promoters), _marks_of_promoter_kinds(index)
        penalties = np.append(confounders.penalties, np.zeros(len(marks)))
        penalties[1:] = penalties[1:].clip(_LEAST_PENALTY)
        exposure = profiles.exposure(promoters)
        padded = np.maximum(exposure, _SHORTEST_SHARE * exposure.mean(axis=0) + 1)
        return cls(
            index=index,
            profiles=profiles,
            exposure=padded,
            visible=exposure / padded,
            seeder=Seeder.of(index, profiles.coarse(SEED_PROFILES)),
            covariates=np.vstack([confounders.covariates, marks]),
            penalties=penalties,
        )

    @property
    def promoters(self) -> Promoters:
        return self.index.promoters

    def resembling(self, rows: Integers, weights: Floats32) -> Floats32:
        """Weights for all promoters, of sum 1, under which their make-up is that of these weighted ones."""
        count = len(self.promoters)
        weights = weights * min(1, count / 2 / weights.sum())
        totals = self.covariates[:, rows] @ weights
        (chances,) = fit_logistic(self.covariates, np.ones((1, count)), totals[None], self.penalties).chances
        return (chances / chances.sum()).astype(np.float32)


def _marks_of_promoter_kinds(index: PatternIndex) -> np.ndarray:
    """Standardised, by promoter: a TATA box or a GC island at the start site, and each simple repeat."""
    count = len(index.promoters)
    boxes = index.matches(_TATA_BOX)
    boxes = boxes[(boxes % 2 == 0) & (index.zones(boxes, len(_TATA_BOX)) * ZONE < _CORE_PROMOTER)]
    marks = np.array(
        [
            np.bincount(index.rows(boxes), minlength=count) > 0,
            np.interp(Composition.of(index.promoters.upstream(_CORE_PROMOTER)).gc, _ISLAND_GC, (0, 1)),
            *(np.log1p(index.counts(repeat)) for repeat in _SIMPLE_REPEATS),
        ]
    )
    return (marks - marks.mean(axis=1, keepdims=True)) / marks.std(axis=1, keepdims=True).clip(0.1)
