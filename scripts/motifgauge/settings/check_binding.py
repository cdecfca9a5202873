from dataclasses import dataclass

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class BindingRule(Settings):
    factor: tuple[str, ...] = setting(
        (), "The binding table's factors to use, with commas between; else all."
    )
    binding_p: float = setting(
        0.001, "A gene is bound when its binding p-value is below this.", low=0, high=1
    )


@dataclass(frozen=True)
class CarrierRule(Settings):
    motif: tuple[str, ...] = setting(
        (), "The ids or names of the motifs to use, with commas between; else all."
    )
    site_p: float = setting(
        1e-4,
        "A site's p-value must be below this; a motif's best possible match always counts.",
        low=0,
        high=0.01,
    )
