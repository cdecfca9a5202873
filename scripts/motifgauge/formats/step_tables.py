"""Reads back the tables that the steps write."""

from collections.abc import Mapping

import pandas as pd

from motifgauge.errors import InputError
from motifgauge.formats.tables import Table, read_table
from motifgauge.formats.text import FilePath


def read_step_table(path: FilePath, columns: Mapping[str, type], wanted: str) -> pd.DataFrame:
    """These columns, each as `str`, `int` or `float`. `wanted` says in a message which table was meant."""
    table = read_table(path, header=True)
    if lacking := [name for name in columns if name not in table.columns]:
        raise InputError(f"{path} lacks the column {lacking[0]}; give {wanted}.")
    values = {}
    for name, kind in columns.items():
        values[name] = _texts(table, name).array if kind is str else table.numbers(name)
        if kind is int:
            table.require(abs(values[name]) < 1e15, name, "is not a count")
    return pd.DataFrame(values).astype(columns)


def _texts(table: Table, column: str) -> pd.Series:
    """R writes an empty column back as NA."""
    texts = table.texts(column)
    return texts.str[:0] if len(texts) > 1 and (texts == "NA").all() else texts
