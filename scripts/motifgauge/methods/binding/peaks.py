"""Which promoters a peak overlaps."""

import logging

import pandas as pd

from motifgauge.core.binding import Binding
from motifgauge.core.chromosomes import match_chromosomes
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.errors import InputError
from motifgauge.methods.overlaps import count_overlaps

log = logging.getLogger(__name__)


def binding_from_peaks(peaks: pd.DataFrame, promoters: Promoters | None) -> Binding:
    """One factor, `peaks`. A promoter without a position in the genome is not measured."""
    if promoters is None or not promoters.loci:
        raise InputError("Peaks need --promoters whose headers give their positions, as `promoters` writes.")
    loci = pd.DataFrame(list(promoters.loci.values()), pd.Index(list(promoters.loci), str), Locus._fields)
    counts = peaks["chromosome"].value_counts().to_dict()
    names = match_chromosomes(counts, loci["chromosome"].unique(), items="peaks", target="the promoters")
    bound = count_overlaps(loci, peaks.assign(chromosome=peaks["chromosome"].map(names))) > 0
    log.info(f"{len(peaks):,} peaks overlap {bound.sum():,} of {len(loci):,} promoters.")
    return Binding(pd.DataFrame({"peaks": bound}, dtype=float), pd.DataFrame(index=loci.index))
