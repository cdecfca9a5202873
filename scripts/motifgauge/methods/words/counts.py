"""Every word's occurrences in every promoter, counted once, so that a gene set is a sum of rows."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from motifgauge.core.alphabet import Bases, reverse_complement_codes, word_codes
from motifgauge.core.arrays import Integers, Mask
from motifgauge.core.promoters import Promoters

_PROMOTERS_AT_ONCE = 500


def counted_words(bases: Bases, length: int) -> tuple[NDArray[np.int32], Mask]:
    """The word at each position (-1 for none), and whether that occurrence counts.

    A word and its reverse complement are one, under the smaller code. An occurrence that overlaps the
    last counted one of the same word does not count.
    """
    both_strands = np.minimum(np.arange(4**length, dtype=np.int32), reverse_complement_codes(length))
    words = np.append(both_strands, np.int32(-1))[word_codes(bases, length)]
    overlapping = np.zeros(len(words), bool)
    for shift in range(1, length):
        same = words[shift:] == words[:-shift]
        overlapping[shift:] |= same
        overlapping[:-shift] |= same
    counts = words >= 0
    # Only the few words that overlap themselves need a walk from left to right.
    free_from: dict[int, int] = {}
    clumped = np.flatnonzero(overlapping & counts)
    for position, word in zip(clumped.tolist(), words[clumped].tolist(), strict=True):
        if position < free_from.get(word, 0):
            counts[position] = False
        else:
            free_from[word] = position + length
    return words, counts


@dataclass(frozen=True, eq=False)
class WordCounts:
    length: int
    by_gene: sparse.csr_array
    by_word: sparse.csr_array
    windows: Integers

    @cached_property
    def totals(self) -> Integers:
        """Each word's occurrences in all the promoters."""
        return self.by_word.sum(axis=1)

    def occurrences(self, genes: Mask, words: Integers | slice = slice(None)) -> Integers:
        """These words' occurrences in these promoters, by the way that reads the fewest counts."""
        windows = self.windows @ genes
        if 2 * windows > self.windows.sum():
            return self.totals[words] - self.occurrences(~genes, words)
        if self.totals[words].sum() < windows:
            return self.by_word[words] @ genes.astype(np.int32)
        rows = np.flatnonzero(genes)
        return (np.ones(len(rows), np.int32) @ self.by_gene[rows])[words]

    @classmethod
    def of(cls, promoters: Promoters, length: int) -> Self:
        blocks, windows = [], []
        for first in range(0, len(promoters), _PROMOTERS_AT_ONCE):
            offsets = promoters.offsets[first : first + _PROMOTERS_AT_ONCE + 1]
            words, counts = counted_words(promoters.bases[offsets[0] : offsets[-1]], length)
            starts = offsets[:-1] - offsets[0]
            windows.append(np.add.reduceat(words >= 0, starts, dtype=np.int64))
            ends = np.cumsum(np.add.reduceat(counts, starts, dtype=np.int32), dtype=np.int32)
            rows = (np.ones(ends[-1], np.int32), words[counts], np.insert(ends, 0, 0))
            blocks.append(sparse.csr_array(rows, shape=(len(starts), 4**length)))
        by_word = sparse.vstack(blocks, format="csr").T.tocsr()
        blocks.clear()
        by_word.sum_duplicates()
        return cls(length, by_word.T.tocsr(), by_word, np.concatenate(windows))
