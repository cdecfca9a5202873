"""Chen's ChIP check: are a set's genes, or a motif's carriers, bound more often than the other genes?"""

import logging
from collections.abc import Iterator

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats, Mask
from motifgauge.core.hypergeometric import log10_upper_tail, p_value
from motifgauge.errors import InputError
from motifgauge.methods.binding.study import BindingStudy
from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.methods.significance.shared_promoters import SharedPromoters
from motifgauge.settings import SIGNIFICANT_Q

log = logging.getLogger(__name__)


MAX_TESTS = 2_000_000
MAX_MOTIFS_IN_GENE_TABLE = 50

_COUNTS = ["genes", "bound", "other_genes", "other_bound", "independent_genes", "independent_bound"]


def check_binding(study: BindingStudy, sites: pd.DataFrame | None = None) -> pd.DataFrame:
    """A row for each group of genes and each factor, the best first. `sites` is from `carrier_sites`."""
    bound = study.binding.bound
    motifs = [] if sites is None else sites["motif"].cat.categories
    if (len(study.gene_sets) + 1) * (len(motifs) + 1) * len(bound.columns) > MAX_TESTS:
        raise InputError(
            f"That would be over {MAX_TESTS:,} tests, the limit; choose with --factor or --motif."
        )
    shared = None if study.promoters is None else SharedPromoters.of(study.promoters)
    if shared is None:
        log.info("Without --promoters, two genes that share a promoter count as two pieces of evidence.")

    facts = np.ascontiguousarray(np.stack([bound.notna(), bound == 1], axis=-1))
    totals = facts.sum(axis=0)
    labels, counts = [], []
    for name, motif, members in _groups(study, sites):
        independent = members if shared is None else shared.independent(members)
        inside = facts.compress(members, axis=0).sum(axis=0)
        labels += [(name, motif, factor) for factor in bound.columns.tolist()]
        counts.append(np.hstack([inside, totals - inside, facts.compress(independent, axis=0).sum(axis=0)]))
    table = pd.DataFrame(labels, columns=["set", "motif", "factor"], dtype=str)
    table[_COUNTS] = np.array(counts, np.int64).reshape(-1, len(_COUNTS))
    return _tested(table[table["genes"] > 0])


def _groups(study: BindingStudy, sites: pd.DataFrame | None) -> Iterator[tuple[str, str, Mask]]:
    """Each set; each motif's carriers; and its carriers within each set."""
    genes = study.binding.bound.index
    sets = list(zip(study.gene_sets, study.gene_sets.membership(genes), strict=True))
    for name, members in sets:
        yield name, "", members
    if sites is None:
        return
    for motif, rows in sites["gene"].cat.codes.groupby(sites["motif"], observed=True):
        carriers = np.bincount(rows, minlength=len(genes)) > 0
        yield "", motif, carriers
        for name, members in sets:
            yield name, motif, members & carriers


def _tested(counts: pd.DataFrame) -> pd.DataFrame:
    def tail(genes: pd.Series, bound: pd.Series) -> Floats:
        return log10_upper_tail(bound, genes, bound + counts["other_bound"], genes + counts["other_genes"])

    log10_p = tail(counts["genes"], counts["bound"])
    independent = np.maximum(log10_p, tail(counts["independent_genes"], counts["independent_bound"]))
    table = counts[["set", "motif", "factor", "genes", "bound"]].assign(
        share=counts["bound"] / counts["genes"],
        other_genes=counts["other_genes"],
        other_bound=counts["other_bound"],
        other_share=counts["other_bound"] / counts["other_genes"],
        independent_genes=counts["independent_genes"],
        independent_bound=counts["independent_bound"],
        p_value=p_value(log10_p),
        q_value=q_values(independent),
    )
    if table.empty:
        log.info("No gene of any set was measured in the binding data, so there is nothing to test.")
    else:
        significant = (table["q_value"] <= SIGNIFICANT_Q).sum()
        log.info(f"{significant:,} of {len(table):,} tests have q <= {SIGNIFICANT_Q}.")
    return table.iloc[np.lexsort([log10_p, independent])].reset_index(drop=True)


def gene_table(study: BindingStudy, sites: pd.DataFrame | None = None) -> pd.DataFrame:
    """The paper's Tables 3 and 4: for each set's genes, their expression, binding and site positions."""
    members = study.gene_sets.to_table()[["set", "gene"]]
    genes = pd.Index(members["gene"].unique())
    binding = study.binding.of(genes)
    facts = pd.DataFrame(index=genes)
    if study.promoters is not None:
        facts["symbol"] = ["".join(study.promoters.other_names.get(gene, ())[:1]) for gene in genes]
    if study.selection is not None:
        facts = facts.join(study.selection.table[["class", "log2_fold_change", "p_value"]])
    facts["bound_by"] = [",".join(binding.bound.columns[row]) for row in (binding.bound == 1).to_numpy()]
    facts = facts.join(binding.p_values.add_suffix("_binding_p"))
    if sites is not None:
        facts = facts.join(_positions(sites, genes))
    return members.join(facts, on="gene")


def _positions(sites: pd.DataFrame, genes: pd.Index) -> pd.DataFrame:
    """A column for each motif and strand."""
    motifs = sites["motif"].cat.categories
    if len(motifs) > MAX_MOTIFS_IN_GENE_TABLE:
        raise InputError(
            f"The table of genes takes {MAX_MOTIFS_IN_GENE_TABLE} motifs at most; choose some with --motif."
        )
    sides = {"+": "forward", "-": "reverse"}
    found: dict[str, dict[str, list[int]]] = {f"{m}_{side}": {} for m in motifs for side in sides.values()}
    for site in sites[sites["gene"].isin(genes)].itertuples():
        found[f"{site.motif}_{sides[site.strand]}"].setdefault(site.gene, []).append(site.position)
    return pd.DataFrame(
        {
            name: [",".join(map(str, places.get(gene, ()))) for gene in genes]
            for name, places in found.items()
        },
        genes,
    )
