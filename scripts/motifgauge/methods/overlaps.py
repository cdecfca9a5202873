"""Overlaps between regions of a genome."""

import numpy as np
import pandas as pd


def count_overlaps(regions: pd.DataFrame, others: pd.DataFrame) -> pd.Series:
    """For each region, how many of `others` overlap it. Both have `chromosome`, `start` and `end`."""
    counts = np.zeros(len(regions), np.int64)
    rows_of = regions.groupby("chromosome").indices
    for chromosome, near in others.groupby("chromosome"):
        rows = rows_of.get(chromosome, [])
        begun = np.sort(near["start"]).searchsorted(regions["end"].iloc[rows])
        ended = np.sort(near["end"]).searchsorted(regions["start"].iloc[rows], "right")
        counts[rows] = begun - ended
    return pd.Series(counts, regions.index)
