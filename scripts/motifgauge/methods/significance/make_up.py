"""Tells the user how each set's promoters differ from its background's, apart from any motif."""

import logging
from collections.abc import Iterable

import pandas as pd

from motifgauge.core.study import Contrast
from motifgauge.errors import counted, examples
from motifgauge.methods.significance.matching import Confounders

log = logging.getLogger(__name__)


LARGE_GC_GAP = 0.05
LARGE_LENGTH_RATIO = 1.25

_COLUMNS = {
    "set": str, "independent_genes": int, "gc": float, "length": float,
    "background_gc": float, "background_length": float,
}  # fmt: skip


def describe_make_up(
    confounders: Confounders, genes: pd.Index, contrasts: Iterable[Contrast]
) -> pd.DataFrame:
    """One row a set, from its name, genes and background; with notes on shared promoters and large gaps."""
    rows, pairs, names = [], set[str](), genes.tolist()
    for name, foreground, background in contrasts:
        shared = confounders.shared.within(foreground)
        pairs.update(f"{names[a]} and {names[b]}" for a, b in zip(shared.first, shared.second, strict=True))
        means = (*confounders.composition.means(foreground), *confounders.composition.means(background))
        rows.append((name, shared.independent(foreground).sum(), *means))
    make_up = pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)
    if pairs:
        log.info(
            f"Within a set, promoters overlap or are near copies in {counted(len(pairs), 'case')} "
            f"({examples(sorted(pairs), 2)}); q-values count one gene of each pair."
        )
        log.debug(f"Shared promoters: {examples(sorted(pairs), 1000)}.")
    _warn_about_gaps(make_up[(make_up["length"] > 0) & (make_up["background_length"] > 0)])
    return make_up


def _warn_about_gaps(make_up: pd.DataFrame) -> None:
    gc_differs = (make_up["gc"] - make_up["background_gc"]).abs() >= LARGE_GC_GAP
    ratio = make_up["length"] / make_up["background_length"]
    length_differs = ~ratio.between(1 / LARGE_LENGTH_RATIO, LARGE_LENGTH_RATIO)
    gaps = {
        "GC content": [
            f"{row.set} ({row.gc:.0%} against {row.background_gc:.0%})"
            for row in make_up[gc_differs].itertuples()
        ],
        "promoter length": [
            f"{row.set} ({row.length:.0f} against {row.background_length:.0f} bp)"
            for row in make_up[length_differs].itertuples()
        ],
    }
    for quality, sets in gaps.items():
        if sets:
            log.warning(
                f"The {quality} differs much from the background's in {examples(sets, 3)}. "
                "That alone gives small p-values; go by the q-values, which allow for it."
            )
