"""Co-expression clusters by k-means, and Jakt's secondary set from the genes that were left out."""

import logging

import numpy as np

from motifgauge.core.arrays import Floats, Integers
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.parallel import map_in_threads
from motifgauge.errors import InputError
from motifgauge.methods.profiles.scaled import Distances, Profiles
from motifgauge.settings import DEFAULT_SEED
from motifgauge.settings.cluster_profiles import KMeansRule

log = logging.getLogger(__name__)


_MOST_ROUNDS = 300


def cluster_profiles(
    profiles: Profiles, rule: KMeansRule, seed: int = DEFAULT_SEED, threads: int = 1
) -> GeneSets:
    """Clusters of the most variable genes, numbered from the largest."""
    wanted = round(rule.most_variable * len(profiles.scaled))
    if wanted < rule.clusters:
        raise InputError(
            f"{wanted:,} genes are too few for --clusters {rule.clusters}; lower it or raise --most-variable."
        )
    kept = profiles.scaled[profiles.variation >= np.sort(profiles.variation)[-wanted]]
    distances = Distances(kept.to_numpy())
    runs = map_in_threads(
        lambda run: _k_means(distances, rule.clusters, np.random.default_rng([seed, run])),
        range(rule.restarts),
        threads,
    )
    _, labels = min(runs, key=lambda run: run[0])
    clusters = sorted(kept.index.groupby(labels).values(), key=lambda genes: (-len(genes), genes[0]))
    log.info(
        f"Made {len(clusters)} clusters of {len(clusters[-1]):,} to {len(clusters[0]):,} genes from the "
        f"{len(kept):,} most variable of {len(profiles.scaled):,} profiles."
    )
    return GeneSets({str(number): genes for number, genes in enumerate(clusters, 1)})


def secondary_set(profiles: Profiles, clusters: GeneSets) -> GeneSets:
    """Each gene that is in no cluster, under the name of the cluster with the nearest mean."""
    nearest = profiles.nearest(profiles.scaled.index.difference(clusters.genes).tolist(), clusters)
    log.info(f"The secondary set holds {len(nearest):,} genes that are in no cluster.")
    return GeneSets(nearest.index.groupby(nearest))


def _k_means(distances: Distances, clusters: int, random: np.random.Generator) -> tuple[float, Integers]:
    """Lloyd's rounds, in which a gap counts neither in a distance nor in a mean. SciPy's allow no gaps."""
    centres = _spread_centres(distances, clusters, random)
    labels = np.full(len(distances.values), -1)
    for _ in range(_MOST_ROUNDS):
        to_centres = distances.to(centres)
        labels, before = to_centres.argmin(axis=1), labels
        if (labels == before).all():
            break
        sums, counts = (_sums(matrix, labels, clusters) for matrix in (distances.values, distances.known))
        np.divide(sums, counts, out=centres, where=counts > 0)
    return to_centres.min(axis=1).sum(), labels


def _sums(matrix: Floats, labels: Integers, clusters: int) -> Floats:
    return np.column_stack([np.bincount(labels, column, clusters) for column in matrix.T])


def _spread_centres(distances: Distances, clusters: int, random: np.random.Generator) -> Floats:
    """Greedy k-means++: each centre is the best of a few profiles drawn far from the earlier centres."""
    chosen, nearest = [], np.full(len(distances.values), np.inf)
    for _ in range(clusters):
        chances = nearest.clip(1e-12, 1e12)
        candidates = random.choice(len(chances), 2 + int(np.log(clusters)), p=chances / chances.sum())
        outcomes = np.minimum(nearest[:, None], distances.to(distances.values[candidates]))
        best = outcomes.sum(axis=0).argmin()
        chosen.append(candidates[best])
        nearest = outcomes[:, best]
    return distances.values[chosen]
