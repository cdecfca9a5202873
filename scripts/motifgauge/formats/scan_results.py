"""Writes what the scanner found: the matrix of scores, and the list of sites."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pandas as pd

from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Promoters
from motifgauge.core.sites import promoter_rows, site_letters
from motifgauge.formats.coded_lines import (
    Column,
    Texts,
    join_lines,
    small_numbers,
    thousandths,
    whole_numbers,
)
from motifgauge.formats.text import FilePath, create_bytes
from motifgauge.formats.tsv import header_line

_CELLS_AT_ONCE = 500_000


def write_scores(scores: pd.DataFrame, path: FilePath, threads: int = 1) -> None:
    """Genes by motifs. The scanner's scores are whole thousandths, so nothing is lost and no tie is made."""
    values, at_once = scores.to_numpy(np.float32), _CELLS_AT_ONCE // (scores.shape[1] + 1) + 1
    genes = Texts.of_names(scores.index.tolist())

    def lines(first: int) -> memoryview:
        block = values[first : first + at_once]
        return join_lines([(genes, np.arange(first, first + len(block))), thousandths(block)])

    with create_bytes(path) as file:
        file.write(header_line(["gene", *scores.columns]))
        file.writelines(map_in_threads(lines, range(0, len(values), at_once), threads))


def write_sites(
    blocks: Sequence[pd.DataFrame], promoters: Promoters, path: FilePath, threads: int = 1
) -> None:
    """The scanner's blocks of a sites table, each site with its sequence."""
    genes = Texts.of_names(promoters.genes.tolist())

    def lines(number: int) -> tuple[bytes, memoryview]:
        sites = blocks[number]
        rows, widths = promoter_rows(sites, promoters), sites["width"].to_numpy()
        columns = {
            "motif": _categories(sites["motif"]),
            "gene": (genes, rows),
            "position": whole_numbers(sites["position"].to_numpy()),
            "width": whole_numbers(widths),
            "strand": _categories(sites["strand"]),
            "score": thousandths(sites["score"].to_numpy()),
            **({"p_value": small_numbers(sites["p_value"].to_numpy())} if "p_value" in sites else {}),
            "sequence": (Texts(*site_letters(sites, promoters), widths), np.arange(len(sites))),
        }
        return b"" if number else header_line(columns), join_lines(list(columns.values()))

    with create_bytes(path) as file:
        for parts in map_in_threads(lines, range(len(blocks)), threads):
            file.writelines(parts)


def _categories(column: pd.Series) -> Column:
    return _names(tuple(column.cat.categories.tolist())), column.cat.codes.to_numpy()


@lru_cache(2)
def _names(categories: tuple[str, ...]) -> Texts:
    return Texts.of_names(categories)
