from dataclasses import dataclass
from typing import Literal

from motifgauge.settings import Settings, setting

PAPER_SAMPLE_SIZES = (50, 100, 150, 200, 250, 300, 400, 500, 600)


@dataclass(frozen=True)
class SampleRule(Settings):
    sample_sizes: tuple[int, ...] = setting(
        (),
        "Such as 50,100,200. By default the paper's nine, 50 to 600, scaled down below 1,200 genes.",
        low=1,
    )
    population: Literal["auto", "sets", "all"] = setting(
        "auto",
        "Rank the genes of the sets, or all genes (those of --selection, if given). Auto takes the sets' "
        "genes when there is no selection and the sets are a broad partition.",
    )


@dataclass(frozen=True)
class AssessmentRule(SampleRule):
    merge: tuple[str, ...] = setting((), "Further sets made by joining others, such as 7+11+14,2+23.")
    max_p: float = setting(1e-4, "A match needs a p-value below this: the paper's guide.", low=0, high=1)
    max_q: float = setting(0.05, "A match also needs a q-value of at most this.", low=0, high=1)
    min_correlation: float = setting(
        0.6, "Two sets may be one only if their mean profiles correlate this well.", low=-1, high=1
    )


@dataclass(frozen=True)
class ScoreOrder(Settings):
    lower_is_better: bool = setting(False, "In --scores, a lower number is a better match, as for p-values.")
