from dataclasses import dataclass
from typing import Literal

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class ReportRule(Settings):
    title: str = setting("Motifs behind the experiment", "The report's title.")
    max_q: float = setting(0.05, "A result with at most this q-value is called a finding.", low=0, high=1)
    format: Literal["auto", "html", "pdf"] = setting("auto", "Auto is HTML, unless --out ends in .pdf.")
