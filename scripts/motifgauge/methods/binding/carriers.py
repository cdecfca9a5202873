"""Which genes carry a motif."""

from collections.abc import Iterable, Iterator, Sequence

import pandas as pd

from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.methods.scanning.scanner import count_background, site_blocks
from motifgauge.methods.scanning.score_distribution import Background, Penalties, best_steps, to_bits

_COLUMNS = ["motif", "gene", "position", "width", "strand"]


def carrier_sites(
    motifs: Sequence[Motif], promoters: Promoters, p_value: float, threads: int = 1
) -> pd.DataFrame:
    """The sites below `p_value`; for a motif too short to reach that, such as a word, its perfect matches."""
    background = count_background(promoters)
    short = {motif: None for motif in motifs if _just_above_best(motif, background) > p_value}
    others = [motif for motif in motifs if motif not in short]
    scans: list[Iterable[pd.DataFrame]] = [
        site_blocks(others, promoters, background, p_value=p_value, threads=threads)
    ]
    if short:
        scans.append(_perfect_matches(list(short), promoters, background, threads))
    ids = pd.CategoricalDtype(pd.Index([motif.id for motif in motifs], str))
    blocks = (block[_COLUMNS].astype({"motif": ids}) for scan in scans for block in scan)
    return pd.concat(blocks, ignore_index=True)


def _perfect_matches(
    motifs: Sequence[Motif], promoters: Promoters, background: Background, threads: int
) -> Iterator[pd.DataFrame]:
    best_scores = to_bits(best_steps([Penalties.of(motif, background) for motif in motifs]))
    cutoff = max(_just_above_best(motif, background) for motif in motifs)
    for block in site_blocks(motifs, promoters, background, p_value=cutoff, threads=threads):
        yield block[block["score"] == best_scores[block["motif"].cat.codes]]


def _just_above_best(motif: Motif, background: Background) -> float:
    """The lowest cut-off that the p-value of a perfect match is below."""
    return Penalties.of(motif, background).least_p_value(background) * (1 + 1e-9)
