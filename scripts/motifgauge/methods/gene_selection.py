"""Chen's choice of changed and background genes."""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats, Integers, Mask
from motifgauge.core.gene_names import match_genes
from motifgauge.core.selection import Selection
from motifgauge.errors import InputError, examples
from motifgauge.settings import DEFAULT_SEED
from motifgauge.settings.select_genes import SelectionRule

log = logging.getLogger(__name__)

_ROUNDING = 1e-6  # so that a ratio of exactly --min-fold passes, in whichever base it was written


def select_genes(
    expression: pd.DataFrame, rule: SelectionRule = SelectionRule(), seed: int = DEFAULT_SEED
) -> Selection:
    """From `log2_fold_change` and, optionally, `p_value`, indexed by gene."""
    table = _one_row_a_gene(expression).reindex(columns=["log2_fold_change", "p_value"])
    fold, p = table["log2_fold_change"].to_numpy(), table["p_value"].to_numpy()
    changed = (np.abs(fold) >= np.log2(rule.min_fold) - _ROUNDING) & (fold != 0) & ~(p >= rule.max_p)
    classes = np.where(changed, np.where(fold > 0, "up", "down"), "other").astype(object)
    filtered = len(table) > 0 and _looks_filtered(fold, p, changed)
    if filtered:
        log.warning(
            "The table has no unchanged genes, so it looks filtered. All promoters, or all annotated genes, "
            "will stand in as the universe; the unfiltered table gives a fairer comparison."
        )
    else:
        classes[_background(fold, p, changed, rule, seed)] = "background"
    table.insert(0, "class", pd.array(classes, dtype=str))
    selection = Selection(table, has_universe=not filtered)
    _report(selection, rule)
    return selection


def select_listed(genes: Sequence[str], universe: Sequence[str] | None = None) -> Selection:
    """A plain list's genes are `up`, in list order; the rest of the universe is background."""
    if universe is None:
        log.info(f"{len(genes):,} genes. Without --universe, later tools compare them with all genes.")
        return Selection.from_classes(dict.fromkeys(genes, "up"), has_universe=False)
    remedy = "use one kind of name in both files"
    found = match_genes(
        genes, dict.fromkeys(universe, ()), source="the list", target="the universe", remedy=remedy
    )
    listed = Selection.from_classes({found.get(gene, gene): "up" for gene in genes})
    if len(found) < len(genes):
        log.info("The universe is widened by the listed genes that it lacks.")
    return listed.within(universe)


def _one_row_a_gene(expression: pd.DataFrame) -> pd.DataFrame:
    complete = expression.dropna()
    if expression["log2_fold_change"].isna().all():
        raise InputError("No gene has a fold change; check --fold-column.")
    if complete.empty:
        log.warning("No gene has both a fold change and a p-value; check --p-kind and --p-column.")
    if lacking := sorted(set(expression.index) - set(complete.index)):
        log.info(f"Left out of the universe for a missing value: {len(lacking):,} ({examples(lacking)}).")
    if complete.index.is_unique:
        return complete.sort_index()
    repeated = sorted(set(complete.index[complete.index.duplicated()]))
    log.info(f"Genes on several rows get their medians: {len(repeated):,} ({examples(repeated)}).")
    return complete.groupby(level=0).median().dropna()


def _looks_filtered(fold: Floats, p: Floats, changed: Mask) -> bool:
    """A whole table has genes with large p-values, and genes with fold changes near none."""
    all_moved = len(fold) >= 20 and np.abs(fold).min() > (0.09 if len(fold) >= 100 else 0.25)
    return bool(changed.all() or (p <= 0.2).all() or all_moved)


def _background(
    fold: Floats,
    p: Floats,
    changed: Mask,
    rule: SelectionRule,
    seed: int,
) -> Integers:
    doubtful = p <= rule.background_p
    lots = np.random.default_rng(seed).permutation(len(fold))
    order = np.lexsort((lots, np.abs(fold), doubtful))
    chosen = order[~changed[order]][: rule.background_size]
    if added := doubtful[chosen].sum():
        log.info(
            f"Only {len(chosen) - added:,} genes have p > {rule.background_p:g}; the {added:,} least changed "
            "of the other unselected genes fill up the background."
        )
    return chosen


def _report(selection: Selection, rule: SelectionRule) -> None:
    up, down, background = (len(selection.genes(name)) for name in ("up", "down", "background"))
    log.info(
        f"Of {len(selection.table):,} genes, {up:,} are up, {down:,} down and {background:,} background."
    )
    if len(selection.table) and not up + down:
        large = (selection.table["log2_fold_change"].abs() >= np.log2(rule.min_fold)).sum()
        log.info(
            f"No gene is selected: {large:,} change at least {rule.min_fold:g}-fold (--min-fold)"
            + (f", and none of them has p < {rule.max_p:g} (--max-p)." if large else ".")
        )
