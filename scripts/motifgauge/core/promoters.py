"""The promoters of many genes, encoded once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
import pandas as pd

from motifgauge.core.alphabet import UNKNOWN, Bases, decode, encode
from motifgauge.core.arrays import Integers
from motifgauge.core.gene_names import GeneNames


class Locus(NamedTuple):
    """Where a sequence lies in its genome: zero-based, end excluded."""

    chromosome: str
    start: int
    end: int
    strand: str

    def part(self, first: int, stop: int) -> "Locus":
        """The place of `sequence[first:stop]`."""
        if self.strand == "+":
            return Locus(self.chromosome, self.start + first, self.start + stop, "+")
        return Locus(self.chromosome, self.end - stop, self.end - first, "-")


@dataclass(frozen=True, eq=False)
class Promoters:
    """Promoter `i` starts at `bases[offsets[i]]`, on its gene's strand.

    One UNKNOWN follows each promoter, so no window without an unknown base spans two of them.
    `anchors[i]` bases lie before the start site: the base at index `j` has the position `j - anchors[i]`,
    so the last one before the start is -1.
    """

    genes: pd.Index
    bases: Bases
    offsets: Integers
    anchors: Integers
    loci: Mapping[str, Locus]
    other_names: GeneNames

    @classmethod
    def from_sequences(
        cls,
        sequences: Mapping[str, str],
        *,
        downstream: Mapping[str, int] | None = None,
        loci: Mapping[str, Locus] | None = None,
        other_names: GeneNames | None = None,
    ) -> Self:
        """`downstream` says how many of a sequence's bases lie from the start site on; by default none."""
        lengths = np.fromiter(map(len, sequences.values()), np.int64, len(sequences))
        after_start = np.array([(downstream or {}).get(gene, 0) for gene in sequences], np.int64)
        offsets = _offsets(lengths)
        bases = np.full(offsets[-1], UNKNOWN, np.uint8)
        for start, sequence in zip(offsets.tolist(), sequences.values(), strict=False):
            bases[start : start + len(sequence)] = encode(sequence)
        return cls(
            genes=pd.Index(list(sequences), dtype=str, name="gene"),
            bases=bases,
            offsets=offsets,
            anchors=lengths - after_start,
            loci=loci or {},
            other_names=other_names or {},
        )

    def __len__(self) -> int:
        return len(self.genes)

    def __getitem__(self, index: int) -> Bases:
        return self.bases[self.offsets[index] : self.offsets[index + 1] - 1]

    @cached_property
    def lengths(self) -> Integers:
        return np.diff(self.offsets) - 1

    @cached_property
    def start_sites(self) -> Integers:
        """Where in `bases` each promoter has position 0."""
        return self.offsets[:-1] + self.anchors

    @cached_property
    def base_counts(self) -> Integers:
        """Promoters by A, C, G, T."""
        counts = [np.bincount(self[index], minlength=UNKNOWN)[:UNKNOWN] for index in range(len(self))]
        return np.array(counts, np.int64).reshape(-1, UNKNOWN)

    @property
    def names(self) -> GeneNames:
        return {gene: self.other_names.get(gene, ()) for gene in self.genes.tolist()}

    def sequence(self, gene: str) -> str:
        return decode(self[self.genes.get_loc(gene)])

    def indices(self, genes: Iterable[str]) -> Integers:
        genes = list(genes)
        found = self.genes.get_indexer(genes)
        if (found < 0).any():
            raise KeyError(genes[found.argmin()])
        return found

    def rows_at(self, places: Integers) -> Integers:
        """The promoter in which each of these places in `bases` lies."""
        return np.searchsorted(self.offsets, places, "right") - 1

    def subset(self, genes: Iterable[str]) -> Self:
        """These genes' promoters, in the order given."""
        indices = self.indices(genes)
        return self._cut(indices, np.zeros(len(indices), np.int64), self.lengths[indices])

    def upstream(self, length: int) -> Self:
        """Only the `length` bases before each start site."""
        first = np.clip(self.anchors - min(length, len(self.bases)), 0, self.lengths)
        return self._cut(np.arange(len(self)), first, np.clip(self.anchors, first, self.lengths))

    def _cut(self, indices: Integers, first: Integers, stop: Integers) -> Self:
        genes, offsets = self.genes[indices], _offsets(stop - first)
        bases, loci = np.full(offsets[-1], UNKNOWN, np.uint8), {}
        columns = (genes, self.offsets[indices], offsets[:-1], first, stop)
        for gene, source, target, low, high in zip(*(column.tolist() for column in columns), strict=True):
            bases[target : target + high - low] = self.bases[source + low : source + high]
            if gene in self.loci:
                loci[gene] = self.loci[gene].part(low, high)
        anchors = self.anchors[indices] - first
        return replace(self, genes=genes, bases=bases, offsets=offsets, anchors=anchors, loci=loci)


def _offsets(lengths: Integers) -> Integers:
    return np.concatenate([[0], np.cumsum(lengths + 1)]).astype(np.int64)
