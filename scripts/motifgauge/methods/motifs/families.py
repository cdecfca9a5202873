"""Groups redundant motifs into families."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError
from motifgauge.methods.motifs.alignment import (
    MAX_MOTIFS,
    most_similar_alignment,
    similarity,
    similarity_matrix,
)
from motifgauge.settings.compare_motifs import FamilyRule

_COLUMNS = ["family", "members", "motif", "name", "similarity", "strand", "offset", "consensus"]


def group_families(motifs: Sequence[Motif], rule: FamilyRule = FamilyRule()) -> dict[str, str]:
    """For each motif's id, the id of its family's first member; so give the best motifs first."""
    families = _families(motifs, rule)
    first = {motifs[index].id: motifs[min(family)].id for family in families for index in family}
    return {motif.id: first[motif.id] for motif in motifs}


def family_table(motifs: Sequence[Motif], rule: FamilyRule) -> pd.DataFrame:
    """Largest families first, each named for its most typical member, to which the others are aligned."""
    rows = []
    for family in sorted(_families(motifs, rule), key=lambda family: (-len(family), motifs[family[0]].id)):
        typical = motifs[family[0]]
        for motif in (motifs[index] for index in family):
            alignment = most_similar_alignment(typical, motif)
            likeness = round(similarity(typical, motif, alignment), 3)
            placed = (alignment.strand, alignment.offset, alignment.orient(motif).consensus)
            rows.append((typical.id, len(family), motif.id, motif.name, likeness, *placed))
    return pd.DataFrame(rows, columns=_COLUMNS)


def _families(motifs: Sequence[Motif], rule: FamilyRule) -> list[list[int]]:
    """By average linkage. A family's members are in order of their mean similarity to the rest."""
    if len(motifs) > MAX_MOTIFS:
        raise InputError(f"Families take at most {MAX_MOTIFS:,} motifs, not {len(motifs):,}; give fewer.")
    if len(motifs) < 2:
        return [[index] for index in range(len(motifs))]
    by_id = np.argsort([motif.id for motif in motifs])  # so that the input's order cannot settle a tie
    matrix = similarity_matrix([motifs[index] for index in by_id])
    tree = linkage(np.maximum(1 - matrix[np.triu_indices(len(motifs), 1)], 0), "average")
    labels = fcluster(tree, 1 - rule.family_similarity, "distance")
    families = []
    for label in np.unique(labels):
        members = np.flatnonzero(labels == label)
        typicality = matrix[np.ix_(members, members)].sum(axis=1).round(6)
        families.append(by_id[members[np.argsort(-typicality, kind="stable")]].tolist())
    return families
