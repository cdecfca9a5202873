"""The groups of genes to search, each with hypotheses about which of its genes are direct targets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import compress
from typing import Self

import numpy as np
import pandas as pd

from motifgauge.core.arrays import Floats32, Integers, Mask
from motifgauge.core.binding import Binding
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.study import Study

FEWEST_GENES = 2
FEWEST_IN_CLUSTER = 4
_DEPTHS = [8 * 2**doublings for doublings in range(10)]
_LEADING_DEPTH, _DEEPEST_SHARE = 16, 0.7
_FEWEST_CANDIDATES, _MOST_CANDIDATES = 150, 1000
_UNSELECTED_WEIGHT = 0.5
_HALF_BOUND_P = 0.003
_FEW_CLUSTERS = 100
_ALIKE_CLUSTERS = 0.5  # Jaccard's index
_CLUSTERS_ODDS, _BINDING_ODDS = 1 / 3, 1.0


@dataclass(frozen=True, eq=False)
class Response:
    """Up genes, down genes or one gene set. The first `selected` of `genes` passed the thresholds.

    `hypotheses` is hypotheses by genes: each gene's relative chance of being a target. The first `broad`
    ones span the whole response; the `leading` ones dwell on its strongest genes; `clusters` locates more.
    """

    name: str
    direction: str
    genes: pd.Index
    selected: int
    hypotheses: Floats32
    labels: list[str]
    log_priors: Floats32
    broad: int
    leading: Integers
    clusters: Mapping[str, int]

    @classmethod
    def of(
        cls,
        name: str,
        direction: str,
        genes: pd.Index,
        selected: int,
        *,
        ranked: bool,
        clusters: GeneSets | None = None,
        binding: pd.Series | None = None,
    ) -> Self:
        """`genes` stand strongest first, if they are `ranked`; `binding` weighs all genes, from 0 to 1."""
        chosen = np.arange(len(genes)) < selected
        depths = [depth for depth in _DEPTHS if ranked and depth < _DEEPEST_SHARE * len(genes)]
        broad = _broad_hypotheses(chosen, depths)
        inside = _cluster_members(clusters or GeneSets({}), genes, chosen)
        distinct = {mask.tobytes(): mask for mask in inside.values()}
        places = {key: place for place, key in enumerate(distinct, len(broad))}
        cluster_names = {mask.tobytes(): cluster for cluster, mask in reversed(inside.items())}
        bound = [] if binding is None else _bound_hypotheses(binding[genes].to_numpy(), chosen)
        families = ((broad, 1.0), (list(distinct.values()), _CLUSTERS_ODDS), (bound, _BINDING_ODDS))
        priors = np.array([odds / len(family) for family, odds in families for _ in family])
        leading = np.arange(max(1, sum(depth <= _LEADING_DEPTH for depth in depths)))
        return cls(
            name=name,
            direction=direction,
            genes=genes,
            selected=selected,
            hypotheses=np.array([weights for family, _ in families for weights in family], np.float32),
            labels=[
                *(f"top {depth}" for depth in depths),
                "all",
                *map(cluster_names.__getitem__, distinct),
                *["bound"] * len(bound),
            ],
            log_priors=np.log(priors / priors.sum()).astype(np.float32),
            broad=len(broad),
            leading=np.append(leading, np.arange(len(priors) - len(bound), len(priors))),
            clusters={cluster: places[mask.tobytes()] for cluster, mask in inside.items()},
        )

    @property
    def seeding(self) -> list[int]:
        """The hypotheses that propose seeds. Nested GO terms give hundreds of clusters that would agree."""
        clusters = sorted(set(self.clusters.values()))
        if len(clusters) <= _FEW_CLUSTERS:
            return list(range(len(self.hypotheses)))
        members = self.hypotheses[clusters]
        shared, sizes = members @ members.T, members.sum(axis=1)
        alike = shared >= _ALIKE_CLUSTERS * (sizes + sizes[:, None] - shared)
        kept = np.zeros(len(clusters), bool)
        for cluster in range(len(clusters)):
            kept[cluster] = not alike[cluster, kept].any()
        return sorted(set(range(len(self.hypotheses))).difference(compress(clusters, ~kept)))

    def favoured(self, hypothesis: int) -> pd.Index:
        """The genes that have more than half of the greatest weight."""
        weights = self.hypotheses[hypothesis]
        return self.genes[weights > weights.max() / 2]


def responses(study: Study, *, ranked: bool = True, binding: Binding | None = None) -> list[Response]:
    """With a selection, its two directions, in which the gene sets are clusters; else each gene set."""
    if study.selection is None:
        assert study.gene_sets is not None
        lists = [(name, "", pd.Index(genes, str), len(genes)) for name, genes in study.gene_sets.items()]
        clusters = None
    else:
        lists = list(_directions(study.selection.table, ranked))
        clusters = study.gene_sets
    bound = None if binding is None else _binding_weights(binding.of(study.promoters.genes))
    return [
        Response.of(
            name,
            direction,
            genes if bound is None else _with_bound(genes, bound),
            selected,
            # Genes in the order of the alphabet are in no order of strength.
            ranked=ranked and not genes.is_monotonic_increasing,
            clusters=clusters,
            binding=bound,
        )
        for name, direction, genes, selected in lists
        if len(genes) >= FEWEST_GENES
    ]


def _directions(table: pd.DataFrame, ranked: bool) -> Iterator[tuple[str, str, pd.Index, int]]:
    """Each direction's selected genes by strength, followed by those that came nearest to being selected."""
    fold = table["log2_fold_change"].fillna(0).to_numpy()
    surprise = -np.log10(table["p_value"].fillna(1).to_numpy().clip(1e-300))
    strength = np.abs(fold) * (surprise + 0.01)
    by_name = table.index.argsort() if fold.any() else np.arange(len(table))
    order = by_name[np.argsort(-strength[by_name], kind="stable")]
    classes, fold = table["class"].to_numpy()[order], fold[order]
    for direction, sign in (("up", 1), ("down", -1)):
        selected = order[classes == direction]
        missed = order[~np.isin(classes, ("up", "down")) & (sign * fold > 0) & ranked]
        wanted = np.clip(2 * len(selected), _FEWEST_CANDIDATES, _MOST_CANDIDATES)
        rows = np.append(selected, missed[: max(0, wanted - len(selected))])
        yield direction, direction, table.index[rows], len(selected)


def _broad_hypotheses(chosen: Mask, depths: list[int]) -> list[np.ndarray]:
    """A gene's chance falls with its rank, to a half at the depth; or it is equal for all selected genes."""
    weights, ranks = np.where(chosen, 1, _UNSELECTED_WEIGHT), np.arange(len(chosen))
    return [*(weights / (1 + (ranks / depth) ** 2) for depth in depths), chosen if chosen.any() else weights]


def _cluster_members(clusters: GeneSets, genes: pd.Index, chosen: Mask) -> dict[str, Mask]:
    members = zip(clusters, clusters.membership(genes) & chosen, strict=True)
    return {cluster: mask for cluster, mask in members if mask.sum() >= FEWEST_IN_CLUSTER}


def _binding_weights(binding: Binding) -> pd.Series:
    """From 0 to 1, by gene: 1 if any of the factors binds it, and less as the best p-value grows."""
    nearly = _HALF_BOUND_P / (_HALF_BOUND_P + binding.p_values)
    return pd.concat([binding.bound, nearly], axis=1).max(axis=1).fillna(0)


def _with_bound(genes: pd.Index, weights: pd.Series) -> pd.Index:
    """Bound genes that did not change are searched too, unless there are so many that few can be targets."""
    further = weights.index[weights == 1].difference(genes)
    return genes.append(further) if len(further) <= _MOST_CANDIDATES else genes


def _bound_hypotheses(bound: np.ndarray, chosen: Mask) -> list[np.ndarray]:
    """The targets are changed, and likelier the better bound; or bound, and likelier if changed."""
    hypotheses = (np.sqrt(bound) * chosen, bound * np.where(chosen, 1, _UNSELECTED_WEIGHT))
    return [weights for weights in hypotheses if weights.max() >= _UNSELECTED_WEIGHT]
