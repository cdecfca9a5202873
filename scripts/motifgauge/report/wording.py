"""Numbers and lists as the report says them."""

import re
from collections.abc import Sequence

import pandas as pd

from motifgauge.report.blocks import Cell

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_DIRECTIONS = {"up": "genes that went up", "down": "genes that went down", "all": "changed genes"}


def probability(value: float) -> str:
    if value >= 0.001 or not value > 0:
        return f"{value:.2g}"
    mantissa, exponent = f"{value:.0e}".split("e")
    return f"{mantissa}×10{str(int(exponent)).translate(_SUPERSCRIPTS)}"


def q_is(value: float) -> str:
    return f"q = {probability(value)}".replace(" ", "\N{NO-BREAK SPACE}")


def q_cell(value: float, max_q: float = 0) -> Cell:
    return Cell(probability(value), value, strong=value <= max_q)


def count_cell(value: int) -> Cell:
    return Cell(f"{value:,}", value)


def signed(value: float, digits: int) -> str:
    return f"{value:+.{digits}f}".replace("-", "−")


def listed(items: Sequence[str], most: int = 6) -> str:
    shown = [*items[:most], *([f"{len(items) - most:,} more"] if len(items) > most else [])]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def genes_of(row: pd.Series, is_list: bool) -> str:
    """The genes in which a result was found. A plain list's genes are `up` only in name."""
    if row["set"] == "up" and is_list:
        return "listed genes"
    return _DIRECTIONS.get(row["set"], f"genes of set {row['set']}")


def carriers(motif: pd.Series, is_list: bool) -> str:
    """Discovery also weighs genes that just missed the selection, so a motif may rest on those alone."""
    genes, part = genes_of(motif, is_list), motif["strongest_in"]
    if not motif["genes_with_site"]:
        return f"{genes} most, though too little to be selected"
    if re.fullmatch(r"top \d+", part):
        genes = f"first {genes}" if is_list else f"{genes} most"
    elif part != "all":
        genes = f"bound {genes}" if part == "bound" else f"{genes} in cluster {part}"
    share, elsewhere = motif["genes_with_site"] / motif["genes"], motif["share_with_site_elsewhere"]
    return (
        f"{motif['genes_with_site']:,} of the {motif['genes']:,} {genes}: {share:.0%}, "
        f"against {elsewhere:.0%} of other genes"
    )
