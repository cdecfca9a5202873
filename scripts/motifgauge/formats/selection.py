"""The selection table: one row a measured gene."""

import logging

import numpy as np
import pandas as pd

from motifgauge.core.selection import CLASSES, Selection
from motifgauge.errors import InputError
from motifgauge.formats.tables import read_table
from motifgauge.formats.text import FilePath
from motifgauge.formats.tsv import write_table

log = logging.getLogger(__name__)


def read_selection(path: FilePath) -> Selection:
    table = read_table(path, header=True)
    if not (table.find("gene") and table.find("class")):
        raise InputError(f"{path} lacks the columns gene and class; make a selection with select-genes.")
    genes, classes = table.texts("gene"), table.texts("class").str.lower()
    table.require(classes.isin(CLASSES), table.column("class"), f"is not one of {', '.join(CLASSES)}")
    table.require(~genes.duplicated(), table.column("gene"), "is listed twice; keep one row a gene")
    values = {
        name: table.numbers(name) if table.find(name) else np.nan for name in ("log2_fold_change", "p_value")
    }
    frame = pd.DataFrame({"class": classes.array, **values}, pd.Index(genes, name="gene"))
    has_unchanged = bool(classes.isin(["background", "other"]).any())
    if not table.find("universe"):
        return Selection(frame, has_universe=has_unchanged)
    universe = table.texts("universe").str.lower()
    table.require(
        universe.isin(["measured", "unknown"]), table.column("universe"), "is not measured or unknown"
    )
    is_measured = set(universe) == {"measured"}
    # select-genes never writes this: it calls such an expression table's universe unknown.
    if is_measured and not has_unchanged and frame["log2_fold_change"].notna().any():
        log.warning("The selection has lost its unchanged genes; the whole file gives a fairer comparison.")
        is_measured = False
    return Selection(frame, has_universe=is_measured)


def write_selection(selection: Selection, path: FilePath) -> None:
    universe = "measured" if selection.has_universe else "unknown"
    write_table(selection.table.assign(universe=universe).reset_index(), path)
