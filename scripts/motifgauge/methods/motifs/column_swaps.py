"""Variants of a motif with columns from another description of it (Jakt's Figure 3)."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError, examples
from motifgauge.methods.motifs.alignment import most_similar_alignment, similarity
from motifgauge.settings.edit_motifs import SwapRule

log = logging.getLogger(__name__)

_LEAST_DIFFERENCE = 0.02
_DOUBTFUL_SIMILARITY = 0.6


def swap_columns(motif: Motif, donor: Motif, rule: SwapRule) -> list[Motif]:
    """The motif, its variants from the fewest swaps to the most, and the donor on the motif's strand.

    A variant's id, such as `RAP1_4+7`, lists the swapped positions as the motif numbers them. A column
    brings its counts along, so that it scores as it does in the donor.
    """
    alignment = most_similar_alignment(motif, donor)
    likeness = similarity(motif, donor, alignment)
    own, theirs = alignment.shared(motif, donor)
    donor = replace(alignment.orient(donor), id=f"{donor.id}_donor" if donor.id == motif.id else donor.id)
    log.info(
        f"{donor.id} (strand {alignment.strand}) lies over positions {own.start + 1} to {own.stop} "
        f"of {motif.id}, with similarity {likeness:.2f}."
    )
    if likeness < _DOUBTFUL_SIMILARITY:
        log.warning("The two motifs are so unlike that they may not describe the same site.")
    differences = np.abs(motif.probabilities[own] - donor.probabilities[theirs]).sum(axis=1) / 2
    difference_at = dict(enumerate(differences.round(9).tolist(), own.start + 1))
    if outside := sorted(set(rule.swap_positions) - set(difference_at)):
        raise InputError(
            f"--swap-positions has {examples(outside)}; the motifs share only {own.start + 1} to {own.stop}."
        )
    positions = set(rule.swap_positions) or {p for p, d in difference_at.items() if d >= _LEAST_DIFFERENCE}
    variants = []
    for swapped in _swaps(sorted(positions, key=lambda p: (-difference_at[p], p)), rule.combine):
        counts, columns = motif.counts, np.array(swapped) - 1
        counts[columns] = donor.counts[columns - alignment.offset]
        variants.append(
            Motif.from_counts(f"{motif.id}_{'+'.join(map(str, swapped))}", counts, name=motif.name)
        )
    return [motif, *variants, donor]


def _swaps(most_different_first: Sequence[int], combined: int) -> list[tuple[int, ...]]:
    """Each position alone, all combinations of the first few, and then one more position at a time."""
    few = most_different_first[:combined]
    groups = [
        *([position] for position in most_different_first),
        *(group for size in range(2, len(few) + 1) for group in combinations(few, size)),
        *(most_different_first[:size] for size in range(len(few) + 1, len(most_different_first) + 1)),
    ]
    return sorted((tuple(sorted(group)) for group in groups), key=lambda group: (len(group), group))
