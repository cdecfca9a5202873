"""Each set's foreground and background promoters, for other motif finders."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.settings.export_sequences import ExportRule

log = logging.getLogger(__name__)


class SequenceSet(NamedTuple):
    name: str
    foreground: Promoters
    background: Promoters


def sequence_sets(study: Study, rule: ExportRule, seed: int) -> Iterator[SequenceSet]:
    """The same contrasts as the word search's, less the promoters that hold no known base."""
    promoters = study.promoters
    usable = promoters.base_counts.any(axis=1)
    if not usable.all():
        log.info(f"{(~usable).sum():,} promoters are empty or wholly masked, and are left out.")
    # One order for all sets, so that a set's sample does not depend on the others.
    order = np.random.default_rng(seed).permutation(np.flatnonzero(usable))
    for name, members, others in study.contrasts():
        foreground = np.flatnonzero(members & usable)
        background = np.sort(order[others[order]][: rule.max_background])
        if len(foreground) and len(background):
            yield SequenceSet(name, *(promoters.subset(promoters.genes[r]) for r in (foreground, background)))
        else:
            log.warning(
                f"Set {name} has no {'background' if len(foreground) else 'promoters'}, and is left out."
            )
