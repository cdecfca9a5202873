from dataclasses import dataclass
from typing import Literal

from motifgauge.settings import Settings, setting


@dataclass(frozen=True)
class TableChoice(Settings):
    """How to read an expression table; what is left open is worked out from the table."""

    p_kind: Literal["raw", "adjusted"] = setting("raw", "Which p-value to select by.")
    contrast: str | None = setting(None, "Which comparison, where the table has several: its name or number.")
    sheet: str | None = setting(None, "Which sheet, where a workbook has several tables.")
    gene_column: str | None = setting(None, "The column of gene names, by name or number.")
    fold_column: str | None = setting(None, "The column of fold changes, by name or number.")
    p_column: str | None = setting(None, "The column of p-values, by name or number; 'none' for no p-values.")
    log_base: Literal["auto", "2", "10", "e", "none"] = setting(
        "auto", "The fold changes' log base; none for plain ratios."
    )
    header: Literal["auto", "yes", "no"] = setting("auto", "Whether the first row names the columns.")


@dataclass(frozen=True)
class SelectionRule(Settings):
    min_fold: float = setting(1.5, "A changed gene goes up or down at least this many fold.", low=1)
    max_p: float = setting(0.05, "A changed gene's p-value is below this.", low=0, high=1)
    background_p: float = setting(0.5, "A background gene's p-value is above this.", low=0, high=1)
    background_size: int = setting(2000, "Background genes to take, the least changed first.", low=1)
