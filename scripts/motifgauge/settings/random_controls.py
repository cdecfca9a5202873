from dataclasses import dataclass
from typing import Literal

from motifgauge.errors import InputError
from motifgauge.settings import Settings, setting

DEFAULT_TRIALS = {"clusters": 500, "words": 2000, "assessment": 500}


@dataclass(frozen=True)
class ControlRule(Settings):
    mode: Literal["auto", "clusters", "words", "assessment"] = setting(
        "auto",
        "The step under test. Auto takes clusters with GO files or a GMT, assessment with motifs or scores, "
        "and else words.",
    )
    trials: int | None = setting(None, "By default 500, and 2,000 for words.", low=1, high=1_000_000)

    def mode_for(self, *, categories: bool, motifs: bool) -> str:
        """From which kinds of input there are."""
        if self.mode != "auto":
            return self.mode
        if categories and motifs:
            raise InputError("These inputs fit two controls; choose one with --mode.")
        return "clusters" if categories else "assessment" if motifs else "words"


@dataclass(frozen=True)
class RandomSets(Settings):
    min_set: int = setting(5, "Words: the fewest genes in a random set.", low=1)
    max_set: int = setting(50, "Words: the most genes in a random set.", low=1)
    random_background: int = setting(2000, "Words: genes in a random background.", low=1)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_set > self.max_set:
            raise InputError(f"--min-set is {self.min_set}; give at most --max-set, which is {self.max_set}.")
