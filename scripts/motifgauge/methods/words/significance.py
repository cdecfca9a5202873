"""The word test again, with promoters in place of windows as the units, against a matched background."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from motifgauge.core.arrays import Floats
from motifgauge.methods.significance.matching import Match
from motifgauge.methods.significance.sum_tail import log10_sum_tail
from motifgauge.methods.words.counts import WordCounts


def distinct_words(length: int) -> int:
    """A word and its reverse complement are one, and only words of even length can be their own."""
    return (4**length + (0 if length % 2 else 2**length)) // 2


def matched_log10_p(counts: WordCounts, codes: Sequence[int], match: Match) -> Floats:
    rows = counts.by_word[list(codes)]
    # A run of a simple repeat in one promoter counts for no more than chance might put there.
    mean = counts.totals[list(codes)] / rows.shape[1]
    most = np.ceil(mean + 4 * np.sqrt(mean) + 2).astype(np.int32)
    rows.data = np.minimum(rows.data, np.repeat(most, np.diff(rows.indptr)))
    return log10_sum_tail(_genes_by_count(rows, match.foreground), _genes_by_count(rows, match.background))


def _genes_by_count(rows: sparse.csr_array, weights: Floats) -> Floats:
    """Words by counts: the weight of the genes that have each word 0, 1, 2... times."""
    words, width = rows.shape[0], rows.data.max(initial=0) + 1
    cells = np.repeat(np.arange(words) * width, np.diff(rows.indptr)) + rows.data
    genes = np.bincount(cells, weights[rows.indices], words * width).reshape(words, width).astype(float)
    genes[:, 0] = np.maximum(weights.sum() - genes.sum(axis=1), 0)
    return genes
