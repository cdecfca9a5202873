"""Views of the words that a search found: pooled over sets, as sites, and as motifs."""

import numpy as np
import pandas as pd

from motifgauge.core.alphabet import encode, word_codes
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import DIRECTIONS
from motifgauge.core.sites import sites_table
from motifgauge.methods.words.counts import counted_words


def pool_words(words: pd.DataFrame) -> pd.DataFrame:
    """One row a word, by q-value, like Chen's Table 2.

    go-clusters begins a set's name with its direction, and the sets are also counted by that.
    """
    direction = words["set"].str.replace(r"_\d+$", "", regex=True)
    ordered = words.assign(**{name: direction == name for name in DIRECTIONS}).sort_values(
        ["q_value", "log10_p", "word"]
    )
    pooled = ordered.groupby(["word", "reverse_complement"], sort=False).agg(
        p_value=("p_value", "min"),
        q_value=("q_value", "first"),
        best_set=("set", "first"),
        best_rank=("rank", "min"),
        sets=("set", "size"),
        **{f"sets_{name}": (name, "sum") for name in DIRECTIONS},
        found_in=("set", ", ".join),
    )
    return pooled.reset_index()


def word_motifs(words: pd.DataFrame) -> list[Motif]:
    return [Motif.from_consensus(word) for word in pool_words(words)["word"]]


def word_sites(words: pd.DataFrame, promoters: Promoters) -> pd.DataFrame:
    """The counted occurrences in all the promoters. Strand - means the reverse complement."""
    spelled = sorted(set(words["word"]))
    length = max(map(len, spelled), default=1)
    codes = np.array([word_codes(encode(word), length)[0] for word in spelled], np.int32)
    found, counts = counted_words(promoters.bases, length)
    places = np.flatnonzero(counts & np.isin(found, codes))
    rows = promoters.rows_at(places)
    return sites_table(
        promoters,
        motifs=pd.Categorical.from_codes(np.searchsorted(codes, found[places]), pd.Index(spelled, dtype=str)),
        rows=rows,
        starts=places - promoters.offsets[rows],
        widths=length,
        reverse=word_codes(promoters.bases, length)[places] != found[places],
    )
