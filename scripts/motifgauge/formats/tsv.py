"""Writes the tab-separated tables that pass between tools."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from motifgauge.formats.text import FilePath, create_bytes

_CELLS_AT_ONCE = 4_000_000
_FORMULA = r"^'*[=+@#-]"  # and '#', which would start a comment
_SIGNS_OR_NUMBERS = r"^([+-]+|-?[\d.]+(, ?-?[\d.]+)*)$"


def write_table(table: pd.DataFrame, path: FilePath) -> None:
    """The index is not written. A float64 gets six digits, a float32 its shortest form (much faster)."""
    rows = max(1, _CELLS_AT_ONCE // table.shape[1])
    with create_bytes(path) as file:
        file.write(header_line(table.columns.astype(str)))
        for start in range(0, len(table), rows):
            file.write(join_cells([_cells(column) for _, column in table.iloc[start : start + rows].items()]))


def header_line(names: Iterable[str]) -> bytes:
    return ("\t".join(name_cells(names).to_pylist()) + "\n").encode()


def name_cells(names: Iterable[str]) -> pa.Array:
    return text_cells(pa.array(list(names), pa.string()))


def join_cells(columns: Sequence[pa.Array]) -> pa.Buffer:
    """Whole lines, from columns of whole numbers or of `text_cells`."""
    lines = pc.binary_join_element_wise(*(column.cast(pa.string()) for column in columns), "\t")
    ended = pa.concat_arrays([lines, pa.array([""])])
    return pc.binary_join(pa.ListArray.from_arrays([0, len(ended)], ended), "\n")[0].as_buffer()


def _cells(column: pd.Series) -> pa.Array:
    if isinstance(column.dtype, pd.CategoricalDtype):
        names = text_cells(pa.array(column.cat.categories.astype(str)))
        codes = column.cat.codes.to_numpy()
        return names.take(pa.array(codes, mask=codes < 0)).fill_null("")
    if column.dtype == np.float64:
        values, places = np.unique(column.to_numpy() + 0.0, return_inverse=True)
        return pa.array(["NA" if v != v else f"{v:.6g}" for v in values.tolist()], pa.string()).take(places)
    if pd.api.types.is_bool_dtype(column):
        return pc.if_else(pa.array(column), "yes", "no").fill_null("NA")
    if pd.api.types.is_numeric_dtype(column):
        return pa.array(column, from_pandas=True).cast(pa.string()).fill_null("NA")
    return text_cells(pa.array(column.astype(str)))


def text_cells(texts: pa.Array | pa.ChunkedArray) -> pa.Array:
    """Text that stays one cell, and that a spreadsheet does not run as a formula."""
    texts = pa.chunked_array([texts]) if isinstance(texts, pa.Array) else texts
    encoded = texts.cast(pa.string()).combine_chunks().fill_null("").dictionary_encode()
    cells = pc.replace_substring_regex(encoded.dictionary, r"[\t\r\n]", " ")
    runs = pc.and_not(
        pc.match_substring_regex(cells, _FORMULA), pc.match_substring_regex(cells, _SIGNS_OR_NUMBERS)
    )
    cells = pc.if_else(runs, pc.binary_join_element_wise("'", cells, ""), cells)
    quoted = pc.binary_join_element_wise('"', pc.replace_substring(cells, '"', '""'), '"', "")
    return pc.if_else(pc.starts_with(cells, '"'), quoted, cells).take(encoded.indices)
