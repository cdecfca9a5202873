"""All that a search needs to know of the promoters, worked out once for any number of gene lists."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from motifgauge.core.promoters import Promoters
from motifgauge.methods.discovery.pattern_index import Indices, PatternIndex
from motifgauge.methods.discovery.positions import ZONE, Floats, Profiles
from motifgauge.methods.discovery.seeds import Seeder
from motifgauge.methods.logistic import fit_logistic
from motifgauge.methods.matching import Confounders
from motifgauge.methods.scanning import Background, count_background

_TATA_BOX, _TATA_REACH = "TATAWAWR", 200
_SIMPLE_REPEATS = ("AAAAA", "ATATA", "ACACAC", "AGAGAG")
_LEAST_PENALTY = 4.0
_PRIOR_BASES = 200


@dataclass(frozen=True, eq=False)
class Universe:
    """`gc` is each promoter's share of G and C, drawn towards the mean where the promoter is short."""

    index: PatternIndex
    profiles: Profiles
    exposure: Floats
    gc: Floats
    base_frequencies: Background
    seeder: Seeder
    covariates: np.ndarray
    penalties: np.ndarray

    @classmethod
    def of(cls, promoters: Promoters, *, positional: bool = True) -> Self:
        index, profiles = PatternIndex(promoters), Profiles.of(promoters, peaked=positional)
        confounders, frequencies = Confounders.of(promoters), count_background(promoters)
        make_up, marks = confounders.composition, _marks_of_responsive_genes(index)
        gc = (make_up.gc * make_up.length + 2 * frequencies[1] * _PRIOR_BASES) / (
            make_up.length + _PRIOR_BASES
        )
        penalties = np.append(confounders.penalties, np.zeros(len(marks)))
        penalties[1:] = penalties[1:].clip(_LEAST_PENALTY)
        return cls(
            index=index,
            profiles=profiles,
            exposure=profiles.exposure(promoters),
            gc=gc.astype(np.float32),
            base_frequencies=frequencies,
            seeder=Seeder.of(index, profiles.average),
            covariates=np.vstack([confounders.covariates, marks]),
            penalties=penalties,
        )

    @property
    def promoters(self) -> Promoters:
        return self.index.promoters

    def resembling(self, rows: Indices, weights: Floats) -> Floats:
        """Weights for all promoters, of sum 1, under which their make-up is that of these weighted ones."""
        count = len(self.promoters)
        weights = weights * min(1, count / 2 / weights.sum())
        totals = self.covariates[:, rows] @ weights
        (chances,) = fit_logistic(self.covariates, np.ones((1, count)), totals[None], self.penalties).chances
        return (chances / chances.sum()).astype(np.float32)


def _marks_of_responsive_genes(index: PatternIndex) -> np.ndarray:
    """Standardised, by promoter: a TATA box near the start site, and the amount of each simple repeat."""
    count = len(index.promoters)
    boxes = index.matches(_TATA_BOX)
    boxes = boxes[(boxes % 2 == 0) & (index.zones(boxes, len(_TATA_BOX)) * ZONE < _TATA_REACH)]
    marks = np.array(
        [
            np.bincount(index.rows(boxes), minlength=count) > 0,
            *(np.log1p(np.bincount(index.rows(index.matches(r)), minlength=count)) for r in _SIMPLE_REPEATS),
        ]
    )
    return (marks - marks.mean(axis=1, keepdims=True)) / marks.std(axis=1, keepdims=True).clip(0.1)
