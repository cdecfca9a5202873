from dataclasses import dataclass

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class RecurrenceRule(Settings):
    max_q: float = setting(0.05, "Count the motifs with at most this q-value.", low=0, high=1)
    min_unrelated: int = setting(
        3, "A motif in this many unrelated experiments is a general response.", low=2
    )
