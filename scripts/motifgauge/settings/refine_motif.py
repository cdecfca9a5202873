from dataclasses import dataclass

from motifgauge.settings import setting
from motifgauge.settings.assess_motifs import SampleRule


@dataclass(frozen=True)
class RefinementRule(SampleRule):
    neighbourhood: int = setting(40, "Seek new motifs within this many bases of a match.", low=0, high=500)
    flank: int = setting(7, "At each stage a motif may gain this many bases on each side.", low=0, high=20)
    folds: int = setting(10, "Parts of the genes, each scored by motifs built without it.", low=2, high=100)
