"""Cuts a large text into lines or cells without copying it, several times faster than splitting it."""

import numpy as np
import pyarrow as pa

_BLOCK = 1 << 18  # stays in the processor's cache


def pieces(content: bytes, separators: bytes) -> pa.Array:
    """UTF-8 text that ends with a separator, cut after each one. A piece keeps its separator."""
    codes, ends = np.frombuffer(content, np.uint8), [np.zeros(1, np.int64)]
    for start in range(0, len(codes), _BLOCK):
        block = codes[start : start + _BLOCK]
        ends.append(np.flatnonzero(np.logical_or.reduce([block == code for code in separators])) + start + 1)
    offsets = np.concatenate(ends)
    return pa.LargeStringArray.from_buffers(len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(content))
