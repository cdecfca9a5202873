"""Real promoters, and gene sets that are drawn from them without regard to any motif."""

import gzip
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from measure import DATA
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.formats.promoters import read_promoters

Rows = NDArray[np.int64]
Draw = Callable[[int, Generator], Rows]

ISLAND_LENGTHS = (200, 600)


@dataclass(frozen=True)
class Organism:
    name: str
    fasta: Path
    length: int
    library: str
    ontology: Path
    annotations: Path

    def promoters(self) -> Promoters:
        """Without their loci, as from any FASTA: shared stretches must be found in the sequence."""
        promoters = read_promoters(self.fasta).upstream(self.length)
        return replace(promoters.subset(sorted(promoters.genes)), loci={})

    def divergent_pairs(self, promoters: Promoters) -> Rows:
        """Head-to-head neighbours whose promoters overlap, by the positions in the FASTA's headers."""
        with gzip.open(self.fasta, "rt") as file:
            loci = dict(_locus(line) for line in file if line.startswith(">"))
        starts = sorted(
            (locus.chromosome, locus.end if locus.strand == "+" else locus.start, locus.strand, gene)
            for gene, locus in loci.items()
        )
        pairs = [
            promoters.indices([left[3], right[3]])
            for left, right in pairwise(starts)
            if left[0] == right[0] and left[2] + right[2] == "-+" and right[1] - left[1] < 2 * self.length
        ]
        return np.array(pairs)


ORGANISMS = (
    Organism(
        "yeast",
        DATA / "yeast/upstream1000.fa.gz",
        700,
        "jaspar:fungi",
        DATA / "go/2026/go-basic.obo.gz",
        DATA / "go/2026/sgd.gaf.gz",
    ),
    Organism(
        "fly",
        DATA / "fly/upstream2000.fa.gz",
        2000,
        "jaspar:insects",
        DATA / "go/2019/go.obo.gz",
        DATA / "go/2019/goa_fly.gaf.gz",
    ),
)


def _locus(header: str) -> tuple[str, Locus]:
    chromosome, start, end = re.search(r"(\S+):(-?\d+)-(\d+)", header).groups()
    strand = "-" if re.search(r"\(-\)|_r ", header) else "+"
    return header[1:].split()[0], Locus(chromosome, int(start), int(end), strand)


def evenly(pool: Rows) -> Draw:
    return lambda size, rng: rng.choice(pool, size, replace=False)


def either(*draws: Draw) -> Draw:
    return lambda size, rng: draws[rng.integers(len(draws))](size, rng)


def leaning(values: NDArray[np.float64]) -> Draw:
    """Each standard deviation makes a gene e times as likely; outliers count as three."""
    weights = np.exp(np.clip((values - values.mean()) / values.std(), -3, 3))
    return lambda size, rng: rng.choice(len(values), size, replace=False, p=weights / weights.sum())


def from_top_tenth(values: NDArray[np.float64]) -> Draw:
    return evenly(np.argsort(values, kind="stable")[-len(values) // 10 :])


def in_pairs(pairs: Rows) -> Draw:
    return lambda size, rng: rng.choice(pairs, (size + 1) // 2, replace=False).ravel()


def gc_content(promoters: Promoters) -> NDArray[np.float64]:
    return promoters.base_counts[:, 1:3].sum(axis=1) / promoters.lengths


def with_islands(promoters: Promoters, rng: Generator) -> tuple[Promoters, Rows]:
    """A third of the promoters end in a CpG island: 55% to 75% GC, and CpG not depleted."""
    bases, chosen = promoters.bases.copy(), rng.choice(len(promoters), len(promoters) // 3, replace=False)
    for row in chosen:
        length, gc = min(rng.integers(*ISLAND_LENGTHS), promoters.lengths[row]), rng.uniform(0.55, 0.75)
        end = promoters.offsets[row + 1] - 1
        bases[end - length : end] = rng.choice(4, length, p=np.array([1 - gc, gc, gc, 1 - gc]) / 2)
    return replace(promoters, bases=bases), chosen


def without_most_cpg(promoters: Promoters, rng: Generator) -> Promoters:
    """As in vertebrates, three of four CpG have become TpG or CpA."""
    bases = promoters.bases.copy()
    places = np.flatnonzero((bases[:-1] == 1) & (bases[1:] == 2))
    lost = places[rng.random(len(places)) < 0.75]
    forward = rng.random(len(lost)) < 0.5
    bases[lost[forward]], bases[lost[~forward] + 1] = 3, 0
    return replace(promoters, bases=bases)


def with_unequal_lengths(promoters: Promoters, rng: Generator) -> Promoters:
    """Each promoter cut to between a tenth and the whole of its length."""
    kept = (promoters.lengths * rng.uniform(0.1, 1, len(promoters))).astype(int) + 1
    genes = promoters.genes
    return Promoters.from_sequences({g: promoters.sequence(g)[-n:] for g, n in zip(genes, kept, strict=True)})


def nulls(organism: Organism, rng: Generator) -> Iterator[tuple[Promoters, dict[str, Draw]]]:
    """Each collection of promoters, with the ways in which sets are drawn from it."""
    real = organism.promoters()
    gc = gc_content(real)
    yield real, {
        "random": evenly(np.arange(len(real))),
        "GC leaning high or low": either(leaning(gc), leaning(-gc)),
        "GC in the top tenth": from_top_tenth(gc),
        "GC in the bottom tenth": from_top_tenth(-gc),
        "divergent pairs only": in_pairs(organism.divergent_pairs(real)),
    }  # fmt: skip
    islands, carriers = with_islands(real, rng)
    yield islands, {"CpG islands only": evenly(carriers)}
    islands, _ = with_islands(without_most_cpg(real, rng), rng)
    island_gc = gc_content(islands)
    yield islands, {"GC-rich, CpG only in islands": either(leaning(island_gc), from_top_tenth(island_gc))}
    unequal = with_unequal_lengths(real, rng)
    lengths = unequal.lengths.astype(float)
    yield unequal, {"long promoters": either(leaning(lengths), from_top_tenth(lengths))}
