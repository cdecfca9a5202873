"""What a matrix's numbers mean, whichever format they came in."""

import logging
import re
from collections.abc import Sequence

import numpy as np

from motifgauge.core.arrays import Floats
from motifgauge.core.motif import ASSUMED_SITES, Motif
from motifgauge.errors import InputError, examples

log = logging.getLogger(__name__)


_ROUNDED_ONE = 1.05
_MAX_SITES = 1e15


def to_matrix(id: str, rows: Sequence[Sequence[str | float]]) -> Floats:
    if not rows:
        raise InputError(f"Motif {id[:60]} has no matrix; the file may be cut short.")
    try:
        return np.array(rows, np.float64)
    except ValueError as error:
        bad = next((row for row in rows if not all(map(is_number, row)) or len(row) != len(rows[0])), ())
        raise InputError(
            f"Motif {id[:60]} has the row {examples(bad, 8)}; every row needs equally many numbers."
        ) from error


def is_number(word: str | float) -> bool:
    try:
        float(word)
    except ValueError:
        return False
    return True


def to_motif(id: str, matrix: Floats, name: str = "", stated_sites: str | None = None) -> Motif:
    """From counts, probabilities or log-odds, a row a position.

    One site is what probabilities add up to, and what converters write when they do not know the number.
    """
    if matrix.min(initial=0) < 0:
        matrix = _undo_log_odds(id, matrix)
    if stated_sites is not None and not (is_number(stated_sites) and 0 <= float(stated_sites) < _MAX_SITES):
        raise InputError(f"Motif {id[:60]} claims {stated_sites[:20]!r} sites; give a count, or none.")
    motif = Motif.from_counts(id, matrix, name=name, sites=float(stated_sites) if stated_sites else None)
    if motif.sites > _ROUNDED_ONE:
        return motif
    return Motif.from_counts(id, matrix, name=name, sites=ASSUMED_SITES)


def _undo_log_odds(id: str, scores: Floats) -> Floats:
    """Only the right base gives probabilities that add up to 1 at every position."""
    for base in (2, np.e, 10):
        probabilities = np.power(float(base), np.minimum(scores, 10)) / 4
        if np.allclose(probabilities.sum(axis=1), 1, atol=0.02):
            log.debug("Motif %s was read as log-odds to base %.3g, against equal bases.", id, base)
            return probabilities / probabilities.sum(axis=1, keepdims=True)
    raise InputError(
        f"Motif {id[:60]} has negative numbers that are not log-odds against equal bases; "
        "give counts or probabilities."
    )


def one_word(label: str) -> str:
    """For formats in which a space ends an id."""
    return re.sub(r"[\s\x00-\x1f]+", "_", label.strip())


def title_of(motif: Motif) -> str:
    return f"{one_word(motif.id)} {one_word(motif.name)}".rstrip()


def format_rows(matrix: Floats, separator: str, digits: str = ".9g") -> list[str]:
    return [separator.join(f"{value:{digits}}" for value in row) for row in matrix.tolist()]
