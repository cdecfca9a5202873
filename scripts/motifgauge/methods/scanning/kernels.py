"""The scanner's inner loops. Each vector lane is one strand of one motif.

A motif is cut into pieces of four columns. One table row holds, for one word of four bases, that piece's
value in every lane, so a window of twelve bases costs three look-ups for sixteen motifs on both strands.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from motifgauge.core.alphabet import UNKNOWN, Bases
from motifgauge.core.arrays import Integers, Numbers
from motifgauge.core.compiled import kernel
from motifgauge.core.lanes import LANES, below, both, either, load, lowest_bit, repeated, store
from motifgauge.core.motif import MAX_WIDTH

Words = NDArray[np.uint16]

MOTIFS_IN_BLOCK = LANES // 2
_PIECE = 4
_LETTERS = UNKNOWN + 1
_PIECE_CELLS = _LETTERS**_PIECE * LANES
_CACHE_LINE = 64
_STRETCH = 16
_USUAL_PIECES = 4


class Tables(NamedTuple):
    """Block `b` has the pieces from `first_pieces[b]`. Motif `m` has lanes `lanes[m]` and the next."""

    cells: Numbers
    first_pieces: Integers
    lanes: Integers

    @property
    def impossible(self) -> float:
        return _impossible(self.cells.dtype)

    def filled_lanes(self, rows: int, value: float) -> Numbers:
        return np.full((rows, (len(self.first_pieces) - 1) * LANES), value, self.cells.dtype)

    def by_motif(self, lanes: Numbers) -> Numbers:
        """Both strands of each motif together: the lesser penalty, or the sum of the odds."""
        join = np.add if lanes.dtype.kind == "f" else np.minimum
        return join(lanes[:, ::2], lanes[:, 1::2]).take(self.lanes // 2, axis=1)


def _impossible(kind: np.dtype[Any]) -> float:
    return 0 if kind.kind == "f" else np.iinfo(kind).max


def build_tables(matrices: Sequence[Numbers], number: DTypeLike) -> Tables:
    """From penalties (an unsigned `number`) or odds (a float). Motifs of like width share a block."""
    kind = np.dtype(number)
    combine, impossible = np.multiply if kind.kind == "f" else np.add, _impossible(kind)
    widths = np.array([len(matrix) for matrix in matrices], np.int64)
    lanes = 2 * np.argsort(np.argsort(-widths, kind="stable"))
    first_pieces = np.cumsum([0, *-(-np.sort(widths)[::-1][::MOTIFS_IN_BLOCK] // _PIECE)])
    # Columns past a motif's end accept any letter, so a site may end where its sequence does.
    columns = np.full((first_pieces[-1] * _PIECE, _LETTERS, LANES), combine.identity, np.float64)
    for matrix, lane in zip(matrices, lanes.tolist(), strict=True):
        block, lane = divmod(lane, LANES)
        own = columns[first_pieces[block] * _PIECE :][: len(matrix), :, lane : lane + 2]
        own[:, :UNKNOWN, 0], own[:, :UNKNOWN, 1], own[:, UNKNOWN] = matrix, matrix[::-1, ::-1], impossible
    cells = _aligned(first_pieces[-1] * _PIECE_CELLS, kind)
    for piece, rows in zip(
        columns.reshape(-1, _PIECE, _LETTERS, LANES), cells.reshape(-1, _PIECE_CELLS), strict=True
    ):
        values = piece[0]
        for column in piece[1:]:
            values = combine(values[:, None], column).reshape(-1, LANES)
        rows[:] = np.minimum(values.ravel(), impossible or np.inf)
    return Tables(cells, first_pieces, lanes)


def _aligned(size: int, kind: np.dtype[Any]) -> Numbers:
    """A row that straddles two cache lines takes twice as long to load."""
    memory = np.empty(size * kind.itemsize + _CACHE_LINE, np.uint8)
    return memory[-memory.ctypes.data % _CACHE_LINE :][: size * kind.itemsize].view(kind)


def table_words(bases: Bases) -> Words:
    """Where in a piece's table to look at each place, with room for the widest motif to overhang."""
    padded = np.concatenate([bases, np.full(MAX_WIDTH + 2 * _PIECE, UNKNOWN, np.uint8)])
    pairs = padded[:-1] * np.uint8(_LETTERS) + padded[1:]
    return pairs[:-2] * np.uint16(_LETTERS**2 * LANES) + pairs[2:] * np.uint16(LANES)


@kernel
def _window(cells: Numbers, first_piece: int, pieces: int, words: Words, place: int) -> Any:
    """Most motifs are short. Spelling their pieces out lets LLVM make a loop for each small count."""
    value = load(cells, first_piece * _PIECE_CELLS + words[np.uintp(place)])
    for piece in range(1, _USUAL_PIECES):
        if piece < pieces:
            value = both(
                value,
                load(cells, (first_piece + piece) * _PIECE_CELLS + words[np.uintp(place + piece * _PIECE)]),
            )
    for piece in range(_USUAL_PIECES, pieces):
        value = both(
            value, load(cells, (first_piece + piece) * _PIECE_CELLS + words[np.uintp(place + piece * _PIECE)])
        )
    return value


@kernel
def fold_windows(
    cells: Numbers,
    first_pieces: Integers,
    words: Words,
    spans: Integers,
    weights: Numbers | None,
    out: Numbers,
) -> None:
    """Folds each span's windows into `out` (spans by lanes): the least penalty, or the sum of odds."""
    for block in range(len(first_pieces) - 1):
        first_piece, pieces = first_pieces[block], first_pieces[block + 1] - first_pieces[block]
        for row in range(len(spans)):
            cell = row * out.shape[1] + block * LANES
            total = load(out, cell)
            for place in range(spans[row, 0], spans[row, 1]):
                value = _window(cells, first_piece, pieces, words, place)
                if weights is not None:
                    value = both(value, repeated(weights[np.uintp(place)]))
                total = either(total, value)
            store(out, cell, total)


@kernel
def collect_windows(
    cells: Numbers,
    first_pieces: Integers,
    words: Words,
    spans: Integers,
    limits: Numbers,
    out: Numbers,
    hits: Integers,
) -> int:
    """As `fold_windows`, but it also counts the windows below their `limits`, and lists those that fit.

    The rows of `hits` are span, place, lane and penalty. A window counts on its better strand only.
    """
    found = 0
    for block in range(len(first_pieces) - 1):
        first_piece, pieces = first_pieces[block], first_pieces[block + 1] - first_pieces[block]
        for row in range(len(spans)):
            cell, end = row * out.shape[1] + block * LANES, spans[row, 1]
            limit, nothing = load(limits, cell), load(out, cell)
            first, stop, total = 0, spans[row, 0], nothing
            while stop < end:
                # Sites are rare: run on to a stretch whose best passes, and only then look at its windows.
                least = nothing
                while stop < end and not below(least, limit):
                    first, stop, least = stop, stop + _STRETCH if stop + _STRETCH < end else end, nothing
                    for place in range(first, stop):
                        least = either(least, _window(cells, first_piece, pieces, words, place))
                    total = either(total, least)
                for place in range(first, stop):
                    value = _window(cells, first_piece, pieces, words, place)
                    passed = below(value, limit)
                    while passed:
                        store(out, cell, value)  # to read single lanes; the total overwrites it
                        lane = block * LANES + (lowest_bit(passed) & ~1)
                        passed &= ~(3 << lane % LANES)
                        lane += out[row, lane + 1] < out[row, lane]
                        if found < hits.shape[1]:
                            hits[0, found], hits[1, found] = row, place
                            hits[2, found], hits[3, found] = lane, out[row, lane]
                        found += 1
            store(out, cell, total)
    return found
