"""What the report is told from: the tables between the tools. Each may be absent."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import pandas as pd

from motifgauge.core.gene_names import GeneNames, find_genes
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.selection import Selection
from motifgauge.errors import InputError
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.images import read_png
from motifgauge.formats.motifs import read_motifs
from motifgauge.formats.notes import COLUMNS, read_notes
from motifgauge.formats.selection import read_selection
from motifgauge.formats.step_tables import read_step_table
from motifgauge.methods.motifs.comparison import clear_matches

Content = TypeVar("Content")

# Each table's origin, and its columns of text, of counts and of other numbers.
_TABLES = {
    "clusters": (
        "the summary from go-clusters",
        "set term term_name polarity",
        "genes term_genes",
        "p_value q_value",
    ),
    "discovered": (
        "the table from discover-motifs",
        "motif consensus direction set strongest_in best_targets processes",
        "rank genes genes_with_site targets",
        "q_value share_with_site_elsewhere median_position",
    ),
    "targets": ("the targets from discover-motifs", "motif gene", "", "probability"),
    "matches": ("the table from compare-motifs", "motif match match_name", "", "e_value similarity"),
    "ranked": (
        "the table from rank-factors",
        "motif consensus set direction factors changed_factor",
        "rank targets",
        "q_value factor_log2_fold_change",
    ),
    "words": ("the words from enrich-words", "set word", "genes genes_with_word", "p_value q_value"),
    "assessment": ("the summary from assess-motifs", "motif name set match", "hits", "log10_p q_value"),
    "controls": ("the table from random-controls", "counted", "trials", "rate rate_low rate_high"),
}


def _table(kind: str, path: Path) -> pd.DataFrame:
    wanted, *names = _TABLES[kind]
    types = {
        name: type for type, group in zip((str, int, float), names, strict=True) for name in group.split()
    }
    return read_step_table(path, types, wanted)


@dataclass(frozen=True, eq=False)
class Results:
    max_q: float
    gene_names: GeneNames
    selection: Selection | None
    gene_sets: GeneSets | None
    clusters: pd.DataFrame | None
    discovered: pd.DataFrame | None
    targets: pd.DataFrame | None
    matches: pd.DataFrame | None
    ranked: pd.DataFrame | None
    words: pd.DataFrame | None
    assessment: pd.DataFrame | None
    discovered_motifs: Mapping[str, Motif]
    ranked_motifs: Mapping[str, Motif]
    site_map: bytes | None
    controls: Sequence[pd.DataFrame]
    control_plots: Sequence[bytes]
    notes: pd.DataFrame

    @classmethod
    def read(cls, files: Mapping[str, Sequence[Path]], max_q: float, gene_names: GeneNames) -> Self:
        """`files` has the paths for each field."""

        def one(field: str, read: Callable[[Path], Content]) -> Content | None:
            return read(files[field][0]) if files.get(field) else None

        def motifs(field: str) -> dict[str, Motif]:
            return {motif.id: motif for motif in one(field, read_motifs) or ()}

        tables = {kind: one(kind, partial(_table, kind)) for kind in _TABLES if kind != "controls"}
        if all(tables[kind] is None for kind in ("discovered", "ranked", "words", "assessment")):
            raise InputError(
                "There is nothing to report; give --discovered, --ranked, --words or --assessment."
            )
        notes = [pd.DataFrame(columns=COLUMNS, dtype=str), *map(read_notes, files.get("step_notes", ()))]
        return cls(
            max_q,
            gene_names,
            selection=one("selection", read_selection),
            gene_sets=one("gene_sets", read_gene_sets),
            discovered_motifs=motifs("discovered_motifs"),
            ranked_motifs=motifs("ranked_motifs"),
            site_map=one("site_map", read_png),
            controls=[_table("controls", path) for path in files.get("controls", ())],
            control_plots=[read_png(path) for path in files.get("control_plots", ())],
            notes=pd.concat(notes, ignore_index=True),
            **tables,
        )

    def significant(self, table: pd.DataFrame | None) -> list[pd.Series]:
        return [] if table is None else [row for _, row in table[table["q_value"] <= self.max_q].iterrows()]

    def ids(self, genes: Sequence[str]) -> dict[str, str]:
        """Each gene under the id that the promoters give it."""
        return {gene: gene for gene in genes} | find_genes(genes, self.gene_names)

    def symbols(self, genes: Sequence[str]) -> list[str]:
        return [(*self.gene_names.get(gene, ()), gene)[0] for gene in genes]

    def known_as(self, motif: str) -> list[str]:
        """The library's factors whose motifs are clearly like this one."""
        return [] if self.matches is None else clear_matches(self.matches).get(motif, [])

    def logo_of(self, row: pd.Series, motifs: Mapping[str, Motif]) -> Motif:
        return motifs.get(row["motif"]) or Motif.from_consensus(row["consensus"])

    @property
    def is_list(self) -> bool:
        """Whether the selection came from a plain list, whose genes have no direction."""
        selection = self.selection
        return bool(
            selection and selection.table["log2_fold_change"].isna().all() and selection.genes("down").empty
        )
