"""Logos of motifs that resemble each other, in register."""

from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd
from matplotlib.figure import Figure

from motifgauge.core.motif import Motif
from motifgauge.plots.logos import draw_letters, label_of
from motifgauge.plots.style import FAINT, INK, MUTED, message_figure, shortened

MOST_GROUPS, MOST_ROWS = 12, 6

_ROW_BITS, _GAP_BITS = 2.5, 1.3
_INCHES_A_BIT, _INCHES_A_POSITION, _LABEL_INCHES = 0.2, 0.18, 2.4


class Row(NamedTuple):
    motif: Motif
    strand: str
    offset: int
    remark: str


def plot_matches(matches: pd.DataFrame, motifs: Sequence[Motif], library: Sequence[Motif]) -> Figure:
    """The motifs with the best matches, each above those matches."""
    queries, targets = ({motif.id: motif for motif in among} for among in (motifs, library))
    ids = matches.sort_values("p_value", kind="stable")["motif"].unique()
    groups = []
    for id in ids[:MOST_GROUPS]:
        rows = [
            Row(targets[m.match], m.strand, m.offset, f"p = {m.p_value:.1e}, similarity {m.similarity:.2f}")
            for m in matches[matches["motif"] == id].itertuples()
        ]
        groups.append(
            [Row(queries[id], "+", 0, f"{len(rows)} listed matches" * (len(rows) >= MOST_ROWS)), *rows]
        )
    if not groups:
        return message_figure("No motif has a match.")
    return _plot_groups(groups, len(ids), "motifs, by their best match")


def plot_families(families: pd.DataFrame, motifs: Sequence[Motif]) -> Figure:
    """The largest families, each under its most typical member."""
    by_id = {motif.id: motif for motif in motifs}
    shared = families[families["members"] > 1]
    ids = shared["family"].unique()
    groups = []
    for id in ids[:MOST_GROUPS]:
        _, *others = shared[shared["family"] == id].itertuples()
        rows = [Row(by_id[m.motif], m.strand, m.offset, f"similarity {m.similarity:.2f}") for m in others]
        groups.append([Row(by_id[id], "+", 0, f"family of {len(rows) + 1}"), *rows])
    if not groups:
        return message_figure("No two motifs are of one family.")
    return _plot_groups(groups, len(ids), "families, by size")


def _plot_groups(groups: list[list[Row]], total: int, kind: str) -> Figure:
    groups = [group[:MOST_ROWS] for group in groups]
    per_column = len(groups) if len(groups) <= 3 else -(-len(groups) // 2)
    columns = [groups[first : first + per_column] for first in range(0, len(groups), per_column)]
    labels = _LABEL_INCHES / _INCHES_A_POSITION
    pitch = labels + 1 + max(_extent(group)[1] - _extent(group)[0] for group in groups)
    depth = 1 + max(sum(len(group) * _ROW_BITS + _GAP_BITS for group in column) for column in columns)
    figure = Figure(figsize=(len(columns) * pitch * _INCHES_A_POSITION, depth * _INCHES_A_BIT), dpi=150)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, len(columns) * pitch), ylim=(-depth, 0))
    axes.set_axis_off()
    for number, column in enumerate(columns):
        left, bottom = number * pitch + 0.5, 0.0
        for group in column:
            start = left + labels - _extent(group)[0]
            if bottom:
                axes.hlines(bottom - _GAP_BITS * 0.7, left, left + pitch - 1, color=FAINT, linewidth=0.8)
            bottom -= _GAP_BITS if bottom else 0.3
            for row in group:
                bottom -= _ROW_BITS
                motif = row.motif if row.strand == "+" else row.motif.reverse_complement()
                draw_letters(axes, motif, first=start + row.offset, bottom=bottom)
                weight = "bold" if row is group[0] else "normal"
                axes.text(left, bottom + 1.05, shortened(label_of(motif), 27), color=INK, weight=weight)
                remark = row.remark + ", reversed" * (row.strand == "-")
                axes.text(left, bottom + 0.25, remark, color=MUTED, fontsize=7.5)
    if total > len(groups):
        axes.text(0.5, 0.5 - depth, f"The first {len(groups)} of {total:,} {kind}.", color=MUTED, fontsize=8)
    return figure


def _extent(group: list[Row]) -> tuple[int, int]:
    return min(row.offset for row in group), max(row.offset + row.motif.width for row in group)
