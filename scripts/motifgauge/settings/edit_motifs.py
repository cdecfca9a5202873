from dataclasses import dataclass
from typing import Literal

from motifgauge.settings import Settings, setting

MotifFormat = Literal["meme", "meme-xml", "jaspar", "transfac", "homer", "consensus"]


@dataclass(frozen=True)
class SiteRule(Settings):
    align: bool = setting(False, "Align the sites on both strands even if they are all of one length.")
    width: int | None = setting(
        None, "Align the sites to this width; by default it is found.", low=4, high=100
    )
    trials: int = setting(9999, "Shuffles for each pair of positions.", low=99, high=1_000_000)


@dataclass(frozen=True)
class EditRule(Settings):
    first: int = setting(1, "The first position to keep.", low=1, high=100)
    last: int | None = setting(None, "The last position to keep.", low=1, high=100)
    trim: float = setting(0.0, "Drop the positions at either end with fewer bits than this.", low=0, high=2)
    reverse: bool = setting(False, "Take the reverse complement, after trimming.")


@dataclass(frozen=True)
class SwapRule(Settings):
    swap_positions: tuple[int, ...] = setting(
        (), "The positions to swap; by default all in which the two motifs differ.", low=1, high=100
    )
    combine: int = setting(5, "Swap every combination of this many most different positions.", low=1, high=10)
