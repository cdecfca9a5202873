"""Tells the user what a scan covered, and what it could not."""

import logging
from collections.abc import Sequence

import pandas as pd

from motifgauge.core.motif import Motif
from motifgauge.errors import counted, examples
from motifgauge.methods.scanning.score_distribution import Background, Penalties

log = logging.getLogger(__name__)


def note_scores(scores: pd.DataFrame) -> None:
    log.info(f"Scored {len(scores):,} promoters for {counted(scores.shape[1], 'motif')}.")
    if unscored := scores.index[scores.isna().to_numpy().any(axis=1)].tolist():
        log.info(
            f"{len(unscored):,} promoters are too short, or have too many N, for some motif, and have the "
            f"score NA there: {examples(unscored)}."
        )


def note_unreachable(motifs: Sequence[Motif], background: Background, p_value: float) -> None:
    matrices = (Penalties.of(motif, background) for motif in motifs)
    if short := [matrix.motif for matrix in matrices if matrix.least_p_value(background) >= p_value]:
        log.warning(
            f"{len(short):,} motifs can have no site, because even their best has p >= {p_value:g} "
            f"({examples(short)}); raise --site-p, or use --sites best."
        )
