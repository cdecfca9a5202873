"""Spells, picks, trims and describes motifs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

import numpy as np
import pandas as pd

from motifgauge.core.motif import Motif
from motifgauge.errors import InputError, examples
from motifgauge.settings.edit_motifs import EditRule


def from_words(text: str, id: str | None = None) -> list[Motif]:
    """A motif for each IUPAC word; commas and spaces part them."""
    words = dict.fromkeys(split_labels(text.upper(), ()))
    if id and len(words) > 1:
        raise InputError(f"--id names one motif, but there are {len(words)} words; leave it out.")
    return [Motif.from_consensus(word, id=id) for word in words]


def pick_motifs(motifs: Sequence[Motif], labels: Iterable[str]) -> list[Motif]:
    """The motifs with these ids or names, in the order asked for. A name may belong to several."""
    return list(dict.fromkeys(motif for label in labels for motif in _labelled(motifs, label)))


def pick_motif(motifs: Sequence[Motif], label: str | None, flag: str) -> Motif:
    """The one motif with this id or name; without a label, the only one. `flag` is named in a complaint."""
    found = _labelled(motifs, label) if label else motifs
    if not found:
        raise InputError("The motif file holds no motifs; check the step that made it.")
    if len(found) > 1:
        raise InputError(
            f"{len(found):,} motifs fit ({examples(m.id for m in found)}); give one id as {flag}."
        )
    return found[0]


def split_labels(text: str, motifs: Sequence[Motif]) -> list[str]:
    """Commas and spaces part the labels, unless the whole text is one."""
    if any(text in (motif.id, motif.name) for motif in motifs):
        return [text]
    return text.replace(",", " ").split()


def _labelled(motifs: Sequence[Motif], label: str) -> list[Motif]:
    """By exact id; failing that, by id, unversioned id or name in any case."""
    if exact := [motif for motif in motifs if motif.id == label]:
        return exact
    if loose := [motif for motif in motifs if label.upper() in _loose_labels(motif)]:
        return loose
    known = sorted({known for motif in motifs for known in _loose_labels(motif)} - {""})
    near = get_close_matches(label.upper()[:100], known) or [motif.id for motif in motifs]
    raise InputError(f"No motif has the id or name {label[:60]}; there are {examples(near) or 'no motifs'}.")


def _loose_labels(motif: Motif) -> set[str]:
    return {motif.id.upper(), re.sub(r"\.\d+$", "", motif.id.upper()), motif.name.upper()}


def edit_motif(motif: Motif, rule: EditRule) -> Motif:
    kept = np.arange(motif.width)[rule.first - 1 : rule.last]
    kept = kept[motif.information[kept].round(9) >= rule.trim]
    if not len(kept):
        raise InputError(
            f"Nothing is left of motif {motif.id[:60]}, which is {motif.width} wide; "
            "loosen --first, --last or --trim, or pick other motifs."
        )
    span = slice(kept[0], kept[-1] + 1)
    depths = None if motif.depths is None else motif.depths[span]
    edited = replace(motif, probabilities=motif.probabilities[span], depths=depths)
    return edited.reverse_complement() if rule.reverse else edited


def describe_motifs(motifs: Iterable[Motif]) -> pd.DataFrame:
    rows = [(m.id, m.name, m.width, m.sites, round(m.information.sum(), 2), m.consensus) for m in motifs]
    return pd.DataFrame(rows, columns=["motif", "name", "width", "sites", "bits", "consensus"])
