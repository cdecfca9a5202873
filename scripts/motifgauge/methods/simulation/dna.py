"""The DNA that sites are planted in: a synthetic genome, or given promoters."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.random import Generator

from motifgauge.core.alphabet import UNKNOWN, Bases, encode
from motifgauge.core.arrays import Integers, Mask
from motifgauge.core.experiment import SyntheticGenome
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.settings.simulate import Design

_GENES_A_CHROMOSOME = 250
_SPACER = 20
_ROOM_IN_SITES = 4
_START_CODON, _STOP_CODON = encode("ATG"), encode("TAA")


@dataclass(frozen=True, eq=False)
class Dna:
    """`stretches[i]` is a writable view of promoter `i`, in its gene's direction.

    A view of the minus strand runs backwards and is `complemented`. Divergent genes view the same bases,
    so a site planted for one lies in the promoters of both.
    """

    template: Promoters
    stretches: list[Bases]
    complemented: Mask
    genome: SyntheticGenome | None

    @classmethod
    def of(cls, promoters: Promoters) -> Self:
        """A copy in order of name, so that a file's order changes nothing."""
        copy = promoters.subset(sorted(promoters.genes))
        return cls(copy, [copy[row] for row in range(len(copy))], np.zeros(len(copy), bool), None)

    @classmethod
    def synthetic(cls, design: Design, rng: Generator) -> Self:
        numbers = range(1, design.genes + 1)
        genes = [f"SIM{number:0{len(str(design.genes)) + 1}}" for number in numbers]
        chromosomes: dict[str, Bases] = {}
        loci: list[Locus] = []
        coding: list[Locus] = []
        for first in range(0, design.genes, _GENES_A_CHROMOSOME):
            name = f"sim{len(chromosomes) + 1}"
            placed = _lay_out(name, min(_GENES_A_CHROMOSOME, design.genes - first), design, rng)
            size = max(locus.end for pair in placed for locus in pair) + _SPACER
            chromosomes[name] = _random_bases(size, design.gc, rng)
            loci += [promoter for promoter, _ in placed]
            coding += [gene for _, gene in placed]
        for gene in coding:
            _make_reading_frame(_view(chromosomes, gene), gene.strand == "-")
        template = Promoters.from_sequences(
            dict.fromkeys(genes, "N" * design.promoter_length),
            loci=dict(zip(genes, loci, strict=True)),
            other_names={gene: (f"SYN{number}",) for gene, number in zip(genes, numbers, strict=True)},
        )
        return cls(
            template,
            [_view(chromosomes, locus) for locus in loci],
            np.array([locus.strand == "-" for locus in loci]),
            SyntheticGenome(chromosomes, dict(zip(genes, coding, strict=True))),
        )

    def rows_with_room(self, width: int) -> Integers:
        """The promoters with a run of known bases that holds a few sites of this width."""
        edges = (np.flatnonzero(np.r_[True, stretch == UNKNOWN, True]) for stretch in self.stretches)
        return np.flatnonzero([np.diff(unknown).max() > _ROOM_IN_SITES * width for unknown in edges])

    def write(self, row: int, start: int, site: Bases) -> None:
        self.stretches[row][start : start + len(site)] = 3 - site if self.complemented[row] else site

    def promoters(self) -> Promoters:
        bases = np.full_like(self.template.bases, UNKNOWN)
        for offset, stretch, flip in zip(
            self.template.offsets, self.stretches, self.complemented, strict=False
        ):
            bases[offset : offset + len(stretch)] = 3 - stretch if flip else stretch
        return replace(self.template, bases=bases)


def _lay_out(chromosome: str, genes: int, design: Design, rng: Generator) -> list[tuple[Locus, Locus]]:
    """Each gene's promoter and coding region, from left to right."""
    length = design.promoter_length
    pair_chance = design.divergent / (2 - design.divergent)
    placed: list[tuple[Locus, Locus]] = []
    cursor = _SPACER
    while len(placed) < genes:
        paired = len(placed) + 2 <= genes and rng.random() < pair_chance
        strands = "-+" if paired else rng.choice(["-", "+"])
        for strand in strands:
            size = 3 * int(rng.integers(30, 100))
            whole = Locus(chromosome, cursor, cursor + length + size, str(strand))
            placed.append((whole.part(0, length), whole.part(length, length + size)))
            shared = int(rng.integers(length // 2, length + 1)) if paired and strand == "-" else -_SPACER
            cursor = whole.end - shared
    return placed


def _random_bases(size: int, gc: float, rng: Generator) -> Bases:
    return np.searchsorted([(1 - gc) / 2, 0.5, (1 + gc) / 2], rng.random(size)).astype(np.uint8)


def _view(chromosomes: dict[str, Bases], locus: Locus) -> Bases:
    stretch = chromosomes[locus.chromosome][locus.start : locus.end]
    return stretch if locus.strand == "+" else stretch[::-1]


def _make_reading_frame(stretch: Bases, complemented: bool) -> None:
    codons = (3 - stretch if complemented else stretch.copy()).reshape(-1, 3)
    is_stop = np.isin(codons @ [16, 4, 1], [int(encode(stop) @ [16, 4, 1]) for stop in ("TAA", "TAG", "TGA")])
    codons[is_stop, 0] = encode("C")[0]
    codons[0], codons[-1] = _START_CODON, _STOP_CODON
    stretch[:] = 3 - codons.ravel() if complemented else codons.ravel()
