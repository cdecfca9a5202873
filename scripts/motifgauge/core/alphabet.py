"""The one encoding of DNA: A, C, G, T are 0 to 3, so that a base's complement is 3 minus it."""

import numpy as np
from numpy.typing import NDArray

Bases = NDArray[np.uint8]

LETTERS = "ACGT"
UNKNOWN = 4
IUPAC = {
    "A": "A", "C": "C", "G": "G", "T": "T",
    "R": "AG", "Y": "CT", "S": "CG", "W": "AT", "K": "GT", "M": "AC",
    "B": "CGT", "D": "AGT", "H": "ACT", "V": "ACG", "N": "ACGT",
}  # fmt: skip

_CODES = bytes({"A": 0, "C": 1, "G": 2, "T": 3, "U": 3}.get(chr(b).upper(), UNKNOWN) for b in range(256))
_COMPLEMENTS = str.maketrans("ACGTRYSWKMBDHVNacgtryswkmbdhvn", "TGCAYRSWMKVHDBNtgcayrswmkvhdbn")


def encode(sequence: str) -> Bases:
    """Case is ignored, and every ambiguous letter is UNKNOWN."""
    return np.frombuffer(bytearray(sequence, "ascii", "replace").translate(_CODES), np.uint8)


def decode(bases: Bases) -> str:
    return np.frombuffer(b"ACGTN", np.uint8)[bases].tobytes().decode()


def complement(bases: Bases) -> Bases:
    return np.where(bases == UNKNOWN, bases, 3 - bases)


def reverse_complement(sequence: str) -> str:
    return sequence.translate(_COMPLEMENTS)[::-1]


def word_codes(bases: Bases, length: int) -> NDArray[np.int32]:
    """The word that starts at each position, as a number in base 4; -1 where it has an unknown base."""
    padded = np.concatenate([bases, np.full(length - 1, UNKNOWN, np.uint8)])
    codes, seen = np.zeros(len(bases), np.int32), np.zeros(len(bases), np.uint8)
    for column in range(length):
        letters = padded[column : column + len(bases)]
        codes <<= 2
        codes |= letters
        seen |= letters
    codes[seen >= UNKNOWN] = -1
    return codes


def reverse_complement_codes(length: int) -> NDArray[np.int32]:
    """For each word code, the code of its reverse complement."""
    return np.arange(4**length, dtype=np.int32)[::-1].reshape((4,) * length).T.ravel()


def spell(code: int, length: int) -> str:
    return "".join(LETTERS[(code >> 2 * shift) & 3] for shift in reversed(range(length)))
