"""Reads the result table of the step that a control tests."""

import numpy as np
import pandas as pd

from motifgauge.errors import InputError
from motifgauge.formats.tables import read_table
from motifgauge.formats.text import FilePath

_RESULTS = {
    "clusters": ("term", "the summary from go-clusters"),
    "words": ("word", "the words from enrich-words"),
    "assessment": ("motif", "the summary from assess-motifs"),
}
_SHOWN = ("motif", "set", "best_set", "term", "term_name", "word")


def read_results(path: FilePath, mode: str) -> pd.DataFrame:
    """The columns that name each result, `genes` for words, and `log10_p`."""
    table = read_table(path, header=True)
    key, wanted = _RESULTS[mode]
    if not table.find(key) or not (column := table.find("log10_p", "p_value")):
        raise InputError(f"{path} lacks the columns {key} and p_value or log10_p; give {wanted}.")
    values = table.numbers(column)
    if table.find("log10_p"):
        table.require(values <= 0, column, "is not the logarithm of a p-value")
    else:
        table.require((values > 0) & (values <= 1), column, "is not a p-value above 0")
        values = np.log10(values)
    results = pd.DataFrame({name: table.texts(name).array for name in _SHOWN if table.find(name)})
    if mode == "words" and table.find("genes"):
        results["genes"] = table.numbers("genes")
    return results.assign(log10_p=values)
