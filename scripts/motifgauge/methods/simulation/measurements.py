"""What a laboratory would measure: fold changes, time courses and binding, each with noise."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.special import ndtr

from motifgauge.core.arrays import Floats, Integers
from motifgauge.methods.significance.multiple_testing import q_values

_FEW_READS = 10
_TIME_POINTS = 12
_BINDING_DETECTED = 0.9


def contrast(genes: pd.Index, effects: Floats, noise: float, rng: Generator) -> pd.DataFrame:
    """A table like DESeq2's: genes with few reads are noisier, and the fewest have no adjusted p-value."""
    reads = rng.lognormal(6, 1.6, len(genes))
    error = noise * np.sqrt(1 + 3 * _FEW_READS / reads)
    change = rng.normal(effects, error)
    p_value = np.maximum(2 * ndtr(-np.abs(change / error)), 1e-300)
    adjusted = np.full(len(genes), np.nan)
    adjusted[reads >= _FEW_READS] = q_values(np.log10(p_value[reads >= _FEW_READS]))
    columns = {
        "baseMean": reads,
        "log2FoldChange": change,
        "lfcSE": error,
        "stat": change / error,
        "pvalue": p_value,
        "padj": adjusted,
    }
    return pd.DataFrame(columns, genes)


def profiles(
    genes: pd.Index, members: Sequence[Integers], followers: Sequence[Integers], noise: float, rng: Generator
) -> pd.DataFrame:
    """A wave for each cluster, which its followers show at half the height."""
    values = rng.normal(0, 1.5 * noise, (len(genes), _TIME_POINTS))
    times = 2 * np.pi * np.arange(_TIME_POINTS) / _TIME_POINTS
    for number, (strong, weak) in enumerate(zip(members, followers, strict=True)):
        wave = np.sin((1 + number % 3) * times + 2 * np.pi * number / len(members))
        values[strong] += wave
        values[weak] += wave / 2
    return pd.DataFrame(values.round(2), genes, [f"t{10 * point}" for point in range(_TIME_POINTS)])


def binding(genes: pd.Index, carriers: Mapping[str, Integers], rng: Generator) -> pd.DataFrame:
    """Genes by factors: p-values that are small for most of a factor's sites, and uniform elsewhere."""
    table = {}
    for factor, rows in carriers.items():
        table[factor] = rng.random(len(genes))
        detected = rows[rng.random(len(rows)) < _BINDING_DETECTED]
        table[factor][detected] = 10 ** -rng.uniform(3, 8, len(detected))
    return pd.DataFrame(table, genes)
