"""Best scores by lightmotif, in the fastest way that we found: MATRICES.json PROMOTERS.fa OUT.npy.

lightmotif cuts a sequence into 32 stripes and scores them together, so each stripe is given whole promoters.
All promoters must have one length.
"""

import json
import sys
from pathlib import Path

import lightmotif
import numpy as np

STRIPES = 32
BASES_IN_A_STRIPE = 2000
ROWS_AT_ONCE = 32


def best_scores(matrices: list[dict[str, list[float]]], sequences: list[str]) -> np.ndarray:
    forward = [lightmotif.ScoringMatrix({**m, "N": [-np.inf] * len(m["A"])}) for m in matrices]
    strands = [(matrix, matrix.reverse_complement()) for matrix in forward]
    length = (len(sequences[0]) // ROWS_AT_ONCE + 1) * ROWS_AT_ONCE
    in_a_stripe = max(1, BASES_IN_A_STRIPE // length)
    together = STRIPES * in_a_stripe
    padded = [sequence.ljust(length, "N") for sequence in sequences + [""] * (-len(sequences) % together)]
    scores = np.empty((len(padded), len(matrices)), np.float32)
    # NumPy is slow at the maximum of rows as short as 32, so many rows are first taken as one.
    partial = np.empty((len(matrices), 2, in_a_stripe, ROWS_AT_ONCE * STRIPES), np.float32)
    for first in range(0, len(padded), together):
        striped = lightmotif.stripe("".join(padded[first : first + together]))
        for motif, pair in enumerate(strands):
            for strand, matrix in enumerate(pair):
                windows = np.asarray(matrix.calculate(striped)).T
                np.maximum.reduce(
                    windows.reshape(in_a_stripe, -1, ROWS_AT_ONCE * STRIPES), 1, out=partial[motif, strand]
                )
        best = partial.max(axis=1).reshape(len(matrices), in_a_stripe, ROWS_AT_ONCE, STRIPES).max(axis=2)
        scores[first : first + together] = best.T.reshape(together, -1)
    return scores[: len(sequences)]


if __name__ == "__main__":
    scores = best_scores(
        json.loads(Path(sys.argv[1]).read_text()), Path(sys.argv[2]).read_text().split()[1::2]
    )
    np.save(sys.argv[3], scores[:1000])  # to check the two against each other
