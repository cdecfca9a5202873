"""The factors behind each motif, and how their own genes changed."""

import re
from collections.abc import Sequence

import pandas as pd

from motifgauge.core.gene_names import GeneNames, find_genes
from motifgauge.core.motif import Motif
from motifgauge.core.study import Study


def factor_names(motif: Motif) -> list[str]:
    """`MBP1::SWI6` names two factors, and HOMER's `Gcn4(bZIP)/Yeast-Gcn4-ChIP-Seq` one."""
    label = re.sub(r"\([^()]*\)/.*", "", motif.name or motif.id)
    return [name for name in re.split(r"[:,;/\s]+", label) if name] or [motif.id]


def own_changes(motifs: Sequence[Motif], study: Study, links: GeneNames | None) -> pd.DataFrame:
    """One row a motif and factor, indexed by motif id: `factor`, `gene`, and that gene's class and change."""
    pairs = [(motif.id, name) for motif in motifs for name in factor_names(motif)]
    factors = pd.DataFrame(pairs, columns=["motif", "factor"], dtype=str).set_index("motif")
    found = find_genes(set(factors["factor"]), study.promoters.names, links)
    factors["gene"] = [found.get(name, "") for name in factors["factor"]]
    changes = study.selection.table if study.selection else pd.DataFrame(index=study.promoters.genes)
    changes = changes.reindex(columns=["class", "log2_fold_change", "p_value"])
    return factors.join(changes.astype({"class": str}), on="gene")
