from dataclasses import dataclass
from typing import Literal

from motifgauge.errors import InputError
from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class BackgroundRule(Settings):
    background: tuple[float, ...] = setting(
        (),
        "The share of G and C together (the paper has 0.38), or the shares of A,C,G,T. "
        "By default they are counted from the promoters.",
        low=0.001,
        high=0.999,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.background and (len(self.shares) != 4 or abs(sum(self.shares) - 1) > 0.02):
            given = ",".join(map(str, self.background))
            raise InputError(f"--background is {given}; give one share of G and C, or four that sum to 1.")

    @property
    def shares(self) -> tuple[float, ...]:
        """Of A, C, G and T; empty when they are to be counted."""
        if len(self.background) != 1:
            return self.background
        strong, weak = self.background[0] / 2, (1 - self.background[0]) / 2
        return weak, strong, strong, weak


@dataclass(frozen=True)
class ScanRule(Settings):
    score: Literal["best", "affinity"] = setting(
        "best", "A gene's score: its best site's, or its total affinity over all sites."
    )
    sites: Literal["all", "best"] = setting(
        "all", "The sites to list: all below --site-p, or each gene's best for each motif."
    )
    site_p: float = setting(1e-4, "A listed site's p-value must be below this.", low=0, high=0.05)
