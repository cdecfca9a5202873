"""Jakt's test: is a gene set over-represented among the genes that match a motif best?"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.hypergeometric import log10_upper_tail
from motifgauge.errors import InputError
from motifgauge.settings.assess_motifs import PAPER_SAMPLE_SIZES

MAX_SAMPLE_SIZES = 100
MAX_TESTS = 15_000_000
_MOST_IN_A_BYTE = 255
_CELLS_AT_ONCE = 2_000_000


def sample_sizes(population: int, given: Sequence[int] = ()) -> Integers:
    """Those given, or the paper's, scaled down until the largest is at most half the population."""
    if not given:
        scale = min(1, population / 2 / PAPER_SAMPLE_SIZES[-1])
        return np.unique(np.ceil(np.multiply(PAPER_SAMPLE_SIZES, scale)).clip(1).astype(np.int64))
    if max(given) > population:
        raise InputError(f"--sample-sizes has {max(given):,}, but the population is {population:,} genes.")
    if len(given) > MAX_SAMPLE_SIZES:
        raise InputError(f"--sample-sizes has {len(given)} sizes; give at most {MAX_SAMPLE_SIZES}.")
    return np.unique(given)


@dataclass(frozen=True, eq=False)
class Samples:
    """Each motif's best-scoring genes, at each size. A sample takes every gene tied with its last one.

    `entry` is motifs by genes: the number of the smallest sample that holds the gene, or `len(sizes)` for
    none. `genes_in_sample` is motifs by sizes. A gene without a score is in no sample.
    """

    sizes: Integers
    entry: NDArray[np.uint8]
    genes_in_sample: Integers

    @classmethod
    def of(cls, scores: NDArray[np.floating], sizes: Sequence[int] = ()) -> Self:
        """From the population's genes by motifs."""
        chosen = sample_sizes(len(scores), sizes)
        entry = np.full(scores.shape[::-1], len(chosen), np.uint8)
        counts = np.zeros((len(entry), len(chosen)), np.int64)
        for motifs in _blocks(entry) if len(scores) else ():
            block = np.ascontiguousarray(scores[:, motifs].T)
            lowest = -np.sort(-block, axis=1)[:, chosen - 1]
            for number, least in enumerate(np.where(np.isnan(lowest), -np.inf, lowest).T):
                inside = block >= least[:, None]
                entry[motifs] -= inside
                counts[motifs, number] = np.count_nonzero(inside, axis=1)
        return cls(chosen, entry, counts)

    @cached_property
    def _entry_by_gene(self) -> NDArray[np.uint8]:
        return np.ascontiguousarray(self.entry.T)

    def hits(self, membership: Mask) -> Integers:
        """Motifs by sets by sizes, from sets by genes. Only members are read, and counted in single bytes."""
        numbers = np.arange(len(self.sizes), dtype=np.uint8)[:, None]
        hits = np.zeros((len(self.entry), len(membership), len(self.sizes)), np.int64)
        for column, members in enumerate(map(np.flatnonzero, membership)):
            for first in range(0, len(members), _MOST_IN_A_BYTE):
                entries = self._entry_by_gene[members[first : first + _MOST_IN_A_BYTE], None]
                hits[:, column] += (entries <= numbers).view(np.uint8).sum(axis=0, dtype=np.uint8).T
        return hits

    def weighted_hits(self, weights: Floats) -> Integers:
        """As `hits`, for weights that are whole numbers."""
        exact: type[np.floating] = np.float32 if weights.sum(axis=1).max(initial=0) < 2**24 else np.float64
        members = weights.T.astype(exact)
        hits = np.empty((len(self.entry), len(weights), len(self.sizes)), np.int64)
        for motifs in _blocks(self.entry):
            for number in range(len(self.sizes)):
                hits[motifs, :, number] = (self.entry[motifs] <= number).astype(exact) @ members
        return hits

    def log10_p(self, hits: Integers, set_sizes: Integers) -> Floats:
        """The tail for each of `hits`. Most tests repeat another, so each distinct one is computed once."""
        population = self.entry.shape[1]
        shape = (population + 1,) * 3
        tests = np.ravel_multi_index((hits, self.genes_in_sample[:, None], set_sizes[:, None]), shape)
        places, distinct = pd.factorize(tests.ravel())
        found, sampled, marked = np.unravel_index(distinct, shape)
        return log10_upper_tail(found, sampled, marked, population)[places].reshape(hits.shape)


def _blocks(matrix: NDArray[np.generic]) -> list[slice]:
    rows = _CELLS_AT_ONCE // (matrix.shape[1] + 1) + 1
    return [slice(first, first + rows) for first in range(0, len(matrix), rows)]


@dataclass(frozen=True, eq=False)
class Assessment:
    """`scores` is the population by motif ids, and `membership` the sets by the population.

    `hits` and `log10_p` are motifs by sets by sample sizes.
    """

    scores: pd.DataFrame
    sets: pd.Index
    membership: Mask
    samples: Samples
    hits: Integers
    log10_p: Floats

    def table(self) -> pd.DataFrame:
        """One row a motif, set and sample size."""
        motifs, sets, sizes = np.indices(self.hits.shape).reshape(3, -1)
        return self.rows(motifs, sets, sizes)

    def best(self) -> pd.DataFrame:
        """One row a motif and set, motif by motif: the sample size with the smallest p."""
        motifs, sets = np.indices(self.hits.shape[:2]).reshape(2, -1)
        return self.rows(motifs, sets, self.log10_p.argmin(axis=2).ravel())

    def rows(self, motifs: Integers, sets: Integers, sizes: Integers) -> pd.DataFrame:
        return pd.DataFrame(
            {
                "motif": pd.Categorical.from_codes(motifs, self.scores.columns),
                "set": pd.Categorical.from_codes(sets, self.sets),
                "sample_size": self.samples.sizes[sizes],
                "genes_in_sample": self.samples.genes_in_sample[motifs, sizes],
                "hits": self.hits[motifs, sets, sizes],
                "log10_p": self.log10_p[motifs, sets, sizes],
                "genes_in_set": self.membership.sum(axis=1)[sets],
                "population": len(self.scores),
            }
        )


def assess(scores: pd.DataFrame, gene_sets: GeneSets, sizes: Sequence[int] = ()) -> Assessment:
    """`scores` is genes by motifs, higher being better, and its genes are the population."""
    samples = Samples.of(scores.to_numpy(), sizes)
    if (tests := samples.genes_in_sample.size * len(gene_sets)) > MAX_TESTS:
        raise InputError(
            f"Motifs, sets and sample sizes make {tests:,} tests, and the limit is {MAX_TESTS:,}; give fewer."
        )
    membership = gene_sets.membership(scores.index)
    hits = samples.hits(membership)
    log10_p = samples.log10_p(hits, membership.sum(axis=1))
    return Assessment(scores, pd.Index(list(gene_sets), str), membership, samples, hits, log10_p)
