"""The simulator's motifs, and how their sites get into promoters."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator

from motifgauge.core.alphabet import UNKNOWN, Bases, decode
from motifgauge.core.arrays import Integers
from motifgauge.core.motif import Motif
from motifgauge.core.sites import sites_table
from motifgauge.errors import InputError
from motifgauge.methods.simulation.dna import Dna
from motifgauge.settings.simulate import Design

# They resemble the sites of yeast factors, so that a library search has something to find.
_OF_CLUSTERS = ("ACACCCATACAT", "AACGCGTT", "TGTAAACAAA", "GGTGGCAAA", "GCGATGAGC")
_DECOYS = ("TCCGCGGA", "TGCACCCA", "TAGCCGCCGA")

_STRAY_BASES = 0.025
_SITES_BEHIND_A_MOTIF = 100
_PLACES_TRIED = 100


@dataclass(frozen=True, eq=False)
class Regulon:
    """The promoters (`rows`) that get one site of a motif each.

    Sites lie anywhere and on either strand, unless they gather about a quarter of the promoter's length
    before its end, or keep to the gene's strand.
    """

    motif: Motif
    rows: Integers
    gathered: bool = False
    one_strand: bool = False


def motif_like(consensus: str, id: str, name: str) -> Motif:
    """A motif whose sites now and then stray from the consensus, as real ones do."""
    exact = Motif.from_consensus(consensus).probabilities
    blurred = (1 - _STRAY_BASES) * exact + _STRAY_BASES / 4
    return Motif.from_counts(id, blurred, name=name, sites=_SITES_BEHIND_A_MOTIF)


def direct_motif(design: Design, given: Motif | None) -> Motif:
    return replace(given, id="M1", name=given.id) if given else motif_like(design.consensus, "M1", "direct")


def cluster_motifs(count: int, rng: Generator) -> list[Motif]:
    consensuses = [*_OF_CLUSTERS, *map(decode, rng.integers(0, 4, (count, 10), np.uint8))][:count]
    return [motif_like(word, f"C{n}", f"cluster_{n}") for n, word in enumerate(consensuses, 1)]


def decoy_motifs() -> list[Motif]:
    return [motif_like(word, f"D{n}", f"decoy_{n}") for n, word in enumerate(_DECOYS, 1)]


def weakened(motif: Motif) -> Motif:
    """A poor description of the motif: it lacks the flanks, and every fourth column says little."""
    flank = motif.width // 6
    columns = motif.probabilities[flank : motif.width - flank].copy()
    columns[2::4] = 0.1 * columns[2::4] + 0.9 / 4
    return replace(motif, id="W1", name=f"weakened_{motif.name or motif.id}", probabilities=columns)


def draw_sites(motif: Motif, count: int, rng: Generator) -> Bases:
    """Sites by the motif's columns."""
    limits = motif.probabilities.cumsum(axis=1)[:, :3]
    return (rng.random((count, motif.width, 1)) > limits).sum(axis=2).astype(np.uint8)


def plant(dna: Dna, regulons: Iterable[Regulon], rng: Generator) -> pd.DataFrame:
    """Writes the sites into `dna`, and gives their table."""
    planted = []
    for regulon in regulons:
        motif = regulon.motif
        for row, site in zip(regulon.rows.tolist(), draw_sites(motif, len(regulon.rows), rng), strict=True):
            start = _free_place(dna, row, regulon, rng)
            reverse = not regulon.one_strand and bool(rng.random() < 0.5)
            planted.append((motif.id, row, start, motif.width, reverse, 3 - site[::-1] if reverse else site))
            # Unknown bases hold the place, in a divergent neighbour's promoter too.
            dna.stretches[row][start : start + motif.width] = UNKNOWN
    for _, row, start, _, _, site in planted:
        dna.write(row, start, site)
    columns = [np.array([site[column] for site in planted], kind) for column, kind in enumerate("Uiii?")]
    return sites_table(dna.template, *columns)


def _free_place(dna: Dna, row: int, regulon: Regulon, rng: Generator) -> int:
    stretch, width = dna.stretches[row], regulon.motif.width
    room = len(stretch) - width + 1
    for _ in range(_PLACES_TRIED):
        start = int(room * (rng.normal(0.75, 0.05) if regulon.gathered else rng.random()))
        if 0 <= start < room and stretch[start : start + width].max() < UNKNOWN:
            return start
    if len(free := np.flatnonzero(sliding_window_view(stretch, width).max(axis=1) < UNKNOWN)):
        return int(rng.choice(free))
    raise InputError(
        f"The promoter of {dna.template.genes[row]} has no room for {width} more bases; "
        "use longer promoters or a narrower motif."
    )
