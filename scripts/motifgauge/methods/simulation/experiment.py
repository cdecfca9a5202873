"""One factor is deleted, and then overexpressed; a time course is measured beside it."""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.random import Generator

from motifgauge.core.arrays import Floats, Integers
from motifgauge.core.experiment import Experiment
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.sites import with_sequences
from motifgauge.errors import InputError
from motifgauge.methods.motifs.alignment import similarity_matrix
from motifgauge.methods.simulation import measurements, planting
from motifgauge.methods.simulation.dna import Dna
from motifgauge.methods.simulation.planting import Regulon
from motifgauge.methods.simulation.processes import processes
from motifgauge.settings import DEFAULT_SEED
from motifgauge.settings.simulate import Design

log = logging.getLogger(__name__)

_ALIKE = 0.8


def simulate(
    design: Design, motif: Motif | None = None, promoters: Promoters | None = None, seed: int = DEFAULT_SEED
) -> Experiment:
    """An experiment on a factor that binds `motif`, in `promoters` or else in a synthetic genome.

    Direct targets fall when the factor is deleted and rise when it is overexpressed; their sites gather at
    one distance. Indirect targets, a stress response with its own motif, rise both times. Each cluster has
    followers, a quarter as many, that share its motif but are not listed in it. The first cluster's sites
    keep to one strand.
    """
    # Each part has its own generator, so that changing one setting leaves the unrelated parts as they were.
    for_dna, for_groups, for_sites, for_values, for_terms = np.random.default_rng(seed).spawn(5)
    dna = Dna.synthetic(design, for_dna) if promoters is None else Dna.of(promoters)
    genes = dna.template.genes
    direct_motif = planting.direct_motif(design, motif)
    motifs = [direct_motif, planting.motif_like(design.indirect_consensus, "M2", "indirect")]
    motifs += planting.cluster_motifs(design.clusters, for_groups)
    _warn_of_lookalikes(motifs)
    usable = dna.rows_with_room(max(own.width for own in motifs))

    changed = (design.direct_targets, design.indirect_targets, design.bystanders)
    direct, indirect, bystanders = _disjoint(usable, changed, "--direct-targets", for_groups)
    with_followers = [design.cluster_size + design.cluster_size // 4] * design.clusters
    waves = _disjoint(usable, with_followers, "--clusters or --cluster-size", for_groups)
    members, followers = [w[: design.cluster_size] for w in waves], [w[design.cluster_size :] for w in waves]

    regulons = [
        Regulon(
            own, _share_of(rows, design.carriers, for_sites), gathered=number == 0, one_strand=number == 2
        )
        for number, (own, rows) in enumerate(zip(motifs, [direct, indirect, *waves], strict=True))
    ]
    sites = planting.plant(dna, regulons, for_sites)
    planted_promoters = dna.promoters()

    effects = np.zeros(len(genes))
    effects[direct], effects[indirect], effects[bystanders] = -1, 1, np.resize([1, -1], len(bystanders))
    effects *= design.effect * for_values.uniform(0.7, 1.3, len(genes))
    deletion = measurements.contrast(genes, effects, design.noise, for_values)
    overexpressed = effects.copy()
    overexpressed[direct], overexpressed[bystanders] = -effects[direct], 0
    targets = GeneSets({"direct": genes[direct], "indirect": genes[indirect]})
    log.info(
        f"Simulated data: {len(regulons[0].rows):,} of {len(direct):,} direct targets "
        f"among {len(genes):,} genes carry {direct_motif.consensus}."
    )
    return Experiment(
        genome=dna.genome,
        promoters=planted_promoters,
        deletion=deletion,
        overexpression=measurements.contrast(genes, overexpressed, design.noise, for_values),
        processes=processes(genes.tolist(), targets, for_terms),
        profiles=measurements.profiles(genes, members, followers, design.noise, for_values),
        clusters=GeneSets({str(number): genes[rows] for number, rows in enumerate(members, 1)}),
        binding=measurements.binding(
            genes, {"direct": regulons[0].rows, "indirect": regulons[1].rows}, for_values
        ),
        motifs=motifs + planting.decoy_motifs(),
        weak_motif=planting.weakened(motifs[2] if design.clusters else direct_motif),
        selection=_true_selection(deletion, effects),
        targets=targets,
        sites=with_sequences(sites, planted_promoters),
    )


def _warn_of_lookalikes(motifs: list[Motif]) -> None:
    for other, similarity in zip(motifs[1:], similarity_matrix(motifs)[0, 1:], strict=True):
        if similarity >= _ALIKE:
            log.warning(f"The factor's motif resembles {other.id} ({other.name}), which other genes carry.")


def _disjoint(rows: Integers, sizes: Sequence[int], option: str, rng: Generator) -> list[Integers]:
    if sum(sizes) > len(rows):
        raise InputError(
            f"The design needs {sum(sizes):,} genes, but {len(rows):,} have a promoter with room for a site; "
            f"lower {option}."
        )
    return np.split(rng.permutation(rows), np.cumsum(sizes, dtype=int))[: len(sizes)]


def _share_of(rows: Integers, share: float, rng: Generator) -> Integers:
    return np.sort(rng.permutation(rows)[: round(share * len(rows))])


def _true_selection(measured: pd.DataFrame, effects: Floats) -> Selection:
    classes = np.select([effects > 0, effects < 0], ["up", "down"], "background")
    values = {"log2_fold_change": measured["log2FoldChange"], "p_value": measured["pvalue"]}
    return Selection(pd.DataFrame({"class": classes, **values}, measured.index))
