"""The inputs of Jakt's test: gene sets, with motifs and promoters or with any scanner's scores."""

from pathlib import Path
from typing import NamedTuple

from motifgauge.commands.common.motif_inputs import MotifSource, load_motifs
from motifgauge.core.gene_names import GeneNames
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.errors import InputError
from motifgauge.formats.scores import read_scores
from motifgauge.methods.assessment import studies
from motifgauge.methods.assessment.samples import Assessment
from motifgauge.settings.assess_motifs import AssessmentRule, ScoreOrder
from motifgauge.settings.scan_motifs import BackgroundRule


class LoadedAssessment(NamedTuple):
    """`promoters` is None when only scores were given. `names` gives each motif's factor."""

    assessment: Assessment
    promoters: Promoters | None
    names: dict[str, str]


def load_assessment(
    gene_sets: GeneSets,
    selection: Selection | None,
    links: GeneNames | None,
    *,
    motifs_source: MotifSource | None,
    promoters: Promoters | None,
    scores_path: Path | None,
    rule: AssessmentRule,
    background: BackgroundRule,
    order: ScoreOrder,
    threads: int,
) -> LoadedAssessment:

    if scores_path and not motifs_source:
        given = read_scores(scores_path, lower_is_better=order.lower_is_better)
        scores, scanned = studies.attach_scores(*given, promoters, links)
        study = Study.assemble(scanned, selection, gene_sets, links)
        return LoadedAssessment(studies.assess_scores(study, scores, rule), promoters, {})
    if scores_path or not motifs_source or promoters is None:
        raise InputError("Give either --motifs and --promoters, or --scores.")

    from motifgauge.methods.scanning.scanner import state_background  # numba is slow to load

    motifs, study = load_motifs(motifs_source), Study.assemble(promoters, selection, gene_sets, links)
    shares = state_background(promoters, background.shares)
    assessment = studies.assess_motifs(study, motifs, rule, background=shares, threads=threads)
    return LoadedAssessment(assessment, promoters, {motif.id: motif.name for motif in motifs})
