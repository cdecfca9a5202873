"""The selection table: one row a measured gene."""

import numpy as np
import pandas as pd

from motifgauge.core.selection import CLASSES, Selection
from motifgauge.errors import InputError
from motifgauge.formats.tables import read_table
from motifgauge.formats.text import FilePath
from motifgauge.formats.tsv import write_table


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
    if table.find("universe"):
        universe = table.texts("universe").str.lower()
        table.require(
            universe.isin(["measured", "unknown"]), table.column("universe"), "is not measured or unknown"
        )
        return Selection(frame, has_universe=set(universe) == {"measured"})
    return Selection(frame, has_universe=bool(classes.isin(["background", "other"]).any()))


def write_selection(selection: Selection, path: FilePath) -> None:
    universe = "measured" if selection.has_universe else "unknown"
    write_table(selection.table.assign(universe=universe).reset_index(), path)
