"""Where each gene's promoter lies: its canonical transcript, a window to suit the organism, and clipping."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from motifgauge.core.genes import STRANDS, Gene
from motifgauge.errors import InputError, examples
from motifgauge.settings.promoters import PromoterRule

log = logging.getLogger(__name__)

# Yeasts and moulds lie above this share of coding sequence; Arabidopsis, worm and fly lie below it.
_COMPACT_CODING_SHARE = 1 / 3
# Transcripts that are nearly all coding have no introns, and no true start to measure from.
_BARE_CODING_SHARE = 0.9
_COMPACT_BASES_A_GENE = 2_500

_TRANSCRIPT_FIELDS = ["chromosome", "strand", "start", "end", "coding_start", "coding_end", "coding_length"]


def canonical_transcripts(genes: Sequence[Gene]) -> pd.DataFrame:
    """One row a gene, in order of id: its other `names`, and the fields of its transcript.

    The chromosome with most genes wins, which passes over copies on patches and on Y; then a coding
    transcript, the annotation's own choice, the longest coding sequence and the longest transcript.
    """
    sizes = Counter(name for gene in genes for name in {t.chromosome for t in gene.transcripts})
    rows, unstranded = {}, []
    for gene in genes:
        best = max(
            (t for t in gene.transcripts if t.strand in STRANDS),
            key=lambda t: (
                sizes[t.chromosome], t.coding_length > 0, t.priority, t.coding_length, t.end - t.start,
                -t.start, t.coding_start, t.strand, t.chromosome,
            ),
            default=None,
        )  # fmt: skip
        if best is None:
            unstranded.append(gene.id)
        else:
            rows[gene.id] = [gene.names, *(getattr(best, name) for name in _TRANSCRIPT_FIELDS)]
    if not rows:
        raise InputError("No gene in the annotation has a strand; give each + or -.")
    if unstranded:
        log.warning(f"{len(unstranded):,} genes have no strand, and are left out: {examples(unstranded)}")
    return pd.DataFrame(
        list(rows.values()), pd.Index(list(rows), name="gene"), ["names", *_TRANSCRIPT_FIELDS]
    ).sort_index()


def suited_rule(rule: PromoterRule, transcripts: pd.DataFrame) -> PromoterRule:
    """`rule` with nothing left open."""
    compact, evidence = _is_compact(transcripts)
    has_coding = transcripts["coding_length"].any()
    if not has_coding and (rule.anchor == "start-codon" or rule.coding_only):
        raise InputError(
            "The annotation has no coding regions (CDS); use --anchor transcript-start without --coding-only."
        )
    anchor = rule.anchor
    if anchor == "auto":
        anchor = "start-codon" if compact and has_coding else "transcript-start"
    spans_start = not compact and anchor == "transcript-start" and rule.length is None
    suited = replace(
        rule,
        anchor=anchor,
        length=rule.length or (700 if compact else 1000),
        downstream=(200 if spans_start else 0) if rule.downstream is None else rule.downstream,
        mask=("none" if compact else "repeats") if rule.mask == "auto" else rule.mask,
    )
    kind = "compact, like yeast" if compact else "like an animal's or a plant's"
    log.info(f"The genome is {kind}: {evidence}.")
    site = "start codon" if anchor == "start-codon" else "start of the canonical transcript"
    after = f", and {suited.downstream:,} from there on" if suited.downstream else ""
    log.info(f"A promoter is the {suited.length:,} bases before the {site}{after}.")
    return suited


def _is_compact(transcripts: pd.DataFrame) -> tuple[bool, str]:
    chromosomes = transcripts.groupby("chromosome")
    extent = max(1, (chromosomes["end"].max() - chromosomes["start"].min()).sum())
    coding = transcripts[transcripts["coding_length"] > 0]
    if coding.empty:
        spacing = extent / len(transcripts)
        return spacing < _COMPACT_BASES_A_GENE, f"it has a gene every {spacing:,.0f} bases"
    coding_bases = coding["coding_length"].sum()
    share = min(1, coding_bases / extent)
    if share < _COMPACT_CODING_SHARE and (
        coding_bases >= _BARE_CODING_SHARE * (coding["end"] - coding["start"]).sum()
    ):
        return True, "its genes have hardly any introns or untranslated ends"
    return share >= _COMPACT_CODING_SHARE, f"{share:.0%} of it codes for protein"


def promoter_windows(transcripts: pd.DataFrame, rule: PromoterRule) -> pd.DataFrame:
    """By gene: `chromosome`, `strand`, `start`, `end`, `clipped`, and the start `site`.

    `rule` is a suited one. A window may still run past its chromosome's ends.
    """
    at_codon = rule.anchor == "start-codon"
    if (at_codon or rule.coding_only) and (others := transcripts["coding_length"] == 0).any():
        log.info(f"{others.sum():,} genes code for no protein, and are left out.")
        transcripts = transcripts[~others]
    bodies = transcripts[["chromosome", "strand"]].assign(
        start=transcripts["coding_start" if at_codon else "start"],
        end=transcripts["coding_end" if at_codon else "end"],
    )
    forward = bodies["strand"] == "+"
    site = bodies["start"].where(forward, bodies["end"])
    room = _room_upstream(bodies) if rule.clip else np.inf
    length = pd.Series(np.minimum(room, rule.length or 0), bodies.index).astype(np.int64)
    return bodies.assign(
        site=site,
        start=(site - length).where(forward, site - rule.downstream),
        end=(site + rule.downstream).where(forward, site + length),
        clipped=np.where(length < rule.length, "neighbour", ""),
    )


def _room_upstream(bodies: pd.DataFrame) -> pd.Series:
    """Bases up to the nearest gene that lies wholly upstream. One that covers the start site is no limit."""
    room = pd.Series(np.inf, bodies.index)
    for _, genes in bodies.groupby("chromosome"):
        starts, ends = genes["start"].to_numpy(), genes["end"].to_numpy()
        left = np.sort(np.append(ends, -np.inf))
        right = np.sort(np.append(starts, np.inf))
        room[genes.index] = np.where(
            genes["strand"] == "+",
            starts - left[np.searchsorted(left, starts, "right") - 1],
            right[np.searchsorted(right, ends)] - ends,
        )
    return room
