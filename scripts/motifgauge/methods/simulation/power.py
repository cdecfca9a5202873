"""With this many genes and this motif, how often would each method have found it?"""

import logging
from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from numpy.random import Generator

from motifgauge.core.motif import Motif
from motifgauge.core.parallel import map_in_threads
from motifgauge.core.promoters import Promoters
from motifgauge.errors import InputError
from motifgauge.methods.discovery.universe import Universe
from motifgauge.methods.significance.intervals import share_interval
from motifgauge.methods.simulation import planting
from motifgauge.methods.simulation.dna import Dna
from motifgauge.methods.simulation.power_trials import AssessmentTrials, DiscoveryTrials, Draw, WordTrials
from motifgauge.settings import DEFAULT_SEED
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.simulate import Design, PowerRule

log = logging.getLogger(__name__)

_MOST_GENES = 6000


def power_curve(
    design: Design,
    rule: PowerRule = PowerRule(),
    motif: Motif | None = None,
    promoters: Promoters | None = None,
    seed: int = DEFAULT_SEED,
    threads: int = 1,
    advance: Callable[[int], object] = int,
) -> pd.DataFrame:
    """A row for each method and number of genes, of which the share `design.carriers` has a site.

    A search must find a part of the motif; the assessment is told the motif. All run at their
    defaults and need q <= 0.05. `advance` is told of each trial finished, over all sizes.
    """
    for_dna, for_sites = np.random.default_rng(seed).spawn(2)
    dna = Dna.synthetic(design, for_dna) if promoters is None else Dna.of(promoters)
    motif = planting.direct_motif(design, motif)
    usable = dna.template.genes[np.sort(for_sites.permutation(dna.rows_with_room(motif.width))[:_MOST_GENES])]
    sizes = sorted({*rule.set_sizes, design.direct_targets} - {0})
    if not sizes or 2 * sizes[-1] > len(usable):
        raise InputError(
            f"A set needs 1 to {len(usable) // 2:,} genes, half of the promoters in use; "
            "change --set-sizes or --direct-targets."
        )
    methods = _methods(dna.promoters().subset(usable), motif, rule, for_sites)

    def at_all_sizes(trial: int) -> list[list[bool]]:
        orders = [np.random.default_rng([seed, size, trial]).permutation(len(usable)) for size in sizes]
        draws = [
            Draw(order[:size], order[: round(design.carriers * size)], order[size:])
            for size, order in zip(sizes, orders, strict=True)
        ]
        return [[finds(draw) for finds in methods.values()] for draw in draws]

    found = np.zeros((len(sizes), len(methods)), int)
    for outcome in map_in_threads(at_all_sizes, range(rule.trials), threads):
        found += outcome
        advance(1)
    rows = [
        (method, size, round(design.carriers * size), rule.trials, hits, *share_interval(hits, rule.trials))
        for method, column in zip(methods, found.T.tolist(), strict=True)
        for size, hits in zip(sizes, column, strict=True)
    ]
    columns = ["method", "genes", "carriers", "trials", "found", "power", "power_low", "power_high"]
    curve = pd.DataFrame(rows, columns=columns)
    if len(asked := curve[curve["genes"] == design.direct_targets]):
        shares = ", ".join(f"{row.power:.0%} by {row.method}" for row in asked.itertuples())
        log.info(
            f"Simulated: with {design.direct_targets:,} genes, of which {design.carriers:.0%} carry "
            f"{motif.consensus}, it is found {shares}."
        )
    return curve


def _methods(
    plain: Promoters, motif: Motif, rule: PowerRule, rng: Generator
) -> dict[str, Callable[[Draw], bool]]:
    dna = Dna.of(plain)
    planting.plant(dna, [planting.Regulon(motif, np.arange(len(plain)))], rng)
    planted = dna.promoters()
    words = WordTrials.of(plain, planted)
    methods: dict[str, Callable[[Draw], bool]] = {
        "enrich-words": partial(words.finds, rule=WordRule()),
        "enrich-words --relaxed": partial(words.finds, rule=WordRule(relaxed=True)),
        "assess-motifs": AssessmentTrials.of(plain, planted, motif).finds,
    }
    if rule.discovery:
        methods["discover-motifs"] = DiscoveryTrials(Universe.of(plain), planted).finds
    return methods
