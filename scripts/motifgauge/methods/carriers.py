"""Which genes carry a motif."""

from collections.abc import Sequence

import pandas as pd

from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.methods.scanning import count_background, find_sites
from motifgauge.methods.score_distribution import Background, Penalties


def carrier_sites(
    motifs: Sequence[Motif], promoters: Promoters, p_value: float, threads: int = 1
) -> pd.DataFrame:
    """The sites below `p_value`; for a motif too short to reach that, such as a word, its perfect matches."""
    background = count_background(promoters)
    by_cutoff: dict[float, list[Motif]] = {p_value: []}
    for motif in motifs:
        cutoff = max(p_value, _chance_of_best(motif, background) * (1 + 1e-9))
        by_cutoff.setdefault(cutoff, []).append(motif)
    ids = pd.CategoricalDtype(pd.Index([motif.id for motif in motifs], str))
    tables = (
        find_sites(group, promoters, background, p_value=cutoff, threads=threads)
        for cutoff, group in by_cutoff.items()
    )
    columns = ["motif", "gene", "position", "strand"]
    return pd.concat((table[columns].astype({"motif": ids}) for table in tables), ignore_index=True)


def _chance_of_best(motif: Motif, background: Background) -> float:
    return ((Penalties.of(motif, background).cells == 0) @ background).prod()
