from dataclasses import dataclass
from typing import Literal

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class AnnotationRule(Settings):
    aspect: Literal["process", "function", "component", "all"] = setting("process", "The branch of GO.")
    evidence: tuple[str, ...] = setting((), "Use only these evidence codes, such as IDA,IMP.")
    exclude_evidence: tuple[str, ...] = setting((), "Leave out these evidence codes, such as IEA.")
    regulates: bool = setting(False, "Count a process's regulators among its genes.")


@dataclass(frozen=True)
class ClusterRule(Settings):
    cutoff: Literal["fixed", "fdr"] = setting(
        "fixed", "The paper's fixed p-value, or a false discovery rate."
    )
    cluster_p: float = setting(
        5e-6, "With the fixed cut-off, a cluster's p-value is below this.", low=0, high=1
    )
    fdr: float = setting(0.05, "With the other, a cluster's q-value is at most this.", low=0, high=1)
    min_genes: int = setting(5, "The fewest genes in a cluster.", low=1)

    @property
    def largest_p(self) -> float:
        """No q-value is below its p-value, so either cut-off bounds that."""
        return self.cluster_p if self.cutoff == "fixed" else self.fdr
