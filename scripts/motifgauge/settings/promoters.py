from dataclasses import dataclass
from typing import Literal

from motifgauge.settings import Settings, setting

MAX_WINDOW = 100_000


@dataclass(frozen=True)
class PromoterRule(Settings):
    """What is left unset is chosen to suit the organism."""

    length: int | None = setting(
        None, "Bases before the start site: 700 in compact genomes, else 1,000.", low=1, high=MAX_WINDOW
    )
    downstream: int | None = setting(
        None,
        "Bases from the start site on: 200 around a transcript's start in animals and plants, unless "
        "--length is given; else 0.",
        low=0,
        high=MAX_WINDOW,
    )
    anchor: Literal["auto", "start-codon", "transcript-start"] = setting(
        "auto", "The start site; auto is the start codon in compact genomes, else the transcript's start."
    )
    mask: Literal["auto", "repeats", "none"] = setting(
        "auto", "Turn the genome's lower-case repeats into N; auto does so except in compact genomes."
    )
    clip: bool = setting(False, "Stop each promoter at the neighbouring gene.")
    coding_only: bool = setting(False, "Leave out genes that code for no protein.")
