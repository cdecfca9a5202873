from dataclasses import dataclass

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class ExportRule(Settings):
    max_background: int = setting(
        10_000, "A larger background is cut to a random sample of this size.", low=1
    )
