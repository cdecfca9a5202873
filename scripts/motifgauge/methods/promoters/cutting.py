"""Cuts promoters from a genome in one pass."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from string import ascii_lowercase

import numpy as np
import pandas as pd

from motifgauge.core.alphabet import reverse_complement
from motifgauge.core.chromosomes import common_spelling, match_chromosomes
from motifgauge.core.promoters import Locus, Promoters
from motifgauge.errors import InputError, examples
from motifgauge.methods.overlaps import count_overlaps
from motifgauge.methods.promoters.windows import promoter_windows, suited_rule
from motifgauge.settings.promoters import PromoterRule

log = logging.getLogger(__name__)

Genome = Iterable[tuple[str, bytes]]
"""Successive pieces of sequence, each with its chromosome's name."""

MAX_PROMOTER_BASES = 400_000_000

_START_CODONS = ("ATG", "GTG", "TTG")
_FEWEST_CODONS_TO_JUDGE = 20
_MASK = str.maketrans(ascii_lowercase, "N" * len(ascii_lowercase))
_DROP_LOWER_CASE = str.maketrans("", "", ascii_lowercase)


@dataclass(frozen=True, eq=False)
class CutPromoters:
    """`table` has a row for each promoter, with one-based positions."""

    promoters: Promoters
    table: pd.DataFrame

    @property
    def remarks(self) -> dict[str, str]:
        """For the FASTA headers of clipped promoters."""
        clipped = self.table[self.table["clipped"] != ""]
        return dict(zip(clipped["gene"], "clipped=" + clipped["clipped"], strict=True))


def cut_promoters(transcripts: pd.DataFrame, genome: Genome, rule: PromoterRule) -> CutPromoters:
    """`transcripts` is the table of `promoter_windows.canonical_transcripts`."""
    rule = suited_rule(rule, transcripts)
    windows = promoter_windows(transcripts, rule)
    if (windows["end"] - windows["start"]).sum() > MAX_PROMOTER_BASES:
        raise InputError(
            f"The promoters would hold over {MAX_PROMOTER_BASES:,} bases, the limit; lower --length or "
            "--downstream, or use --coding-only."
        )
    windows = _within_chromosomes(_fetch(windows, _start_codons(transcripts), genome))
    if rule.mask == "repeats":
        windows["sequence"] = _masked(windows["sequence"])
    return _result(windows, transcripts["names"])


def _fetch(windows: pd.DataFrame, codons: pd.DataFrame, genome: Genome) -> pd.DataFrame:
    """The windows with their sequences. The start codons are checked in the same pass."""
    regions = pd.concat({"promoter": windows, "codon": codons}, names=["kind"])
    regions = _with_sequences(regions, genome, windows["chromosome"].value_counts().to_dict())
    is_codon = regions.index.get_level_values("kind") == "codon"
    _check_start_codons(regions["sequence"][is_codon])
    return regions[~is_codon].droplevel("kind").sort_index()


def _start_codons(transcripts: pd.DataFrame) -> pd.DataFrame:
    coding = transcripts[transcripts["coding_length"] >= 3]
    start = coding["coding_start"].where(coding["strand"] == "+", coding["coding_end"] - 3)
    return coding[["chromosome", "strand"]].assign(start=start, end=start + 3, site=start, clipped="")


def _with_sequences(regions: pd.DataFrame, genome: Genome, gene_counts: dict[str, int]) -> pd.DataFrame:
    """The regions on chromosomes that the genome has, with their `sequence` and the chromosome's `size`."""
    regions = regions.sort_values("start")
    chromosomes, starts, ends = (regions[column].to_numpy() for column in ("chromosome", "start", "end"))
    rows_of = regions.groupby(regions["chromosome"].map(common_spelling)).indices
    sizes, cuts = {}, {}
    for name, pieces in groupby(genome, itemgetter(0)):
        rows = rows_of.get(common_spelling(name), np.zeros(0, np.intp))
        sequences, sizes[name] = _cut(map(itemgetter(1), pieces), starts[rows], ends[rows])
        cuts[name] = dict(zip(rows.tolist(), sequences, strict=True))

    names = match_chromosomes(gene_counts, sizes, items="genes", target="the genome")
    kept = [row for row, chromosome in enumerate(chromosomes) if chromosome in names]
    regions = regions.iloc[kept].assign(chromosome=lambda table: table["chromosome"].map(names))
    places = zip(kept, regions["chromosome"].tolist(), regions["strand"].tolist(), strict=True)
    sequences = [_on_strand(cuts[chromosome].pop(row), strand) for row, chromosome, strand in places]
    return regions.assign(
        sequence=pd.Series(sequences, regions.index, object), size=regions["chromosome"].map(sizes)
    )


def _cut(pieces: Iterable[bytes], starts: np.ndarray, ends: np.ndarray) -> tuple[list[str], int]:
    """The sequences of regions in order of start, and the chromosome's length."""
    sequences, offset = [""] * len(starts), 0
    reach, bounds = np.maximum.accumulate(ends), np.column_stack([starts, ends]).tolist()
    for piece in pieces:
        for row in range(reach.searchsorted(offset, "right"), starts.searchsorted(offset + len(piece))):
            start, end = bounds[row]
            sequences[row] += piece[max(0, start - offset) : max(0, end - offset)].decode("latin-1")
        offset += len(piece)
    return sequences, offset


def _on_strand(sequence: str, strand: str) -> str:
    return sequence if strand == "+" else reverse_complement(sequence)


def _check_start_codons(codons: pd.Series) -> None:
    """An annotation for another assembly gives sequence that looks fine; its start codons do not."""
    fitting = sum(codon.upper() in _START_CODONS for codon in codons)
    if len(codons) >= _FEWEST_CODONS_TO_JUDGE and fitting < 0.7 * len(codons):
        log.warning(
            f"Only {fitting:,} of {len(codons):,} coding genes begin with a start codon. The annotation is "
            "probably for another assembly of the genome, and the promoters are then wrong."
        )


def _within_chromosomes(windows: pd.DataFrame) -> pd.DataFrame:
    outside = windows["site"] > windows["size"]
    if 2 * outside.sum() > len(windows):
        raise InputError(
            f"{outside.sum():,} of {len(windows):,} genes lie past the end of their chromosome "
            f"({examples(windows.index[outside], 3)}); take the genome and annotation of one assembly."
        )
    if outside.any():
        log.warning(
            f"{outside.sum():,} genes lie past the end of their chromosome, and are left out; are both files "
            f"of one assembly? {examples(windows.index[outside])}"
        )
    windows = windows[~outside]
    overruns = (windows["start"] < 0) | (windows["end"] > windows["size"])
    windows = windows.assign(
        start=windows["start"].clip(lower=0),
        end=np.minimum(windows["end"], windows["size"]),
        clipped=windows["clipped"].mask(overruns, "chromosome_end"),
    )
    empty = windows["start"] == windows["end"]
    if empty.all():
        raise InputError("No gene has any sequence before it; give the genome, not the genes' own sequences.")
    if empty.any():
        log.info(f"{empty.sum():,} genes have no room for a promoter: {examples(windows.index[empty])}")
    return windows[~empty]


def _masked(sequences: pd.Series) -> pd.Series:
    total = sum(map(len, sequences))
    lower = total - sum(len(sequence.translate(_DROP_LOWER_CASE)) for sequence in sequences)
    if not lower or not any(letter in sequence for sequence in sequences for letter in "ACGT"):
        log.warning(
            "The genome does not mark repeats by letter case, so none are masked. Unless they are N already, "
            "take a soft-masked genome, such as UCSC's or Ensembl's dna_sm."
        )
        return sequences
    log.info(f"Repeats are masked: {lower / total:.0%} of the promoters' bases.")
    return pd.Series([sequence.translate(_MASK) for sequence in sequences], sequences.index, object)


def _result(windows: pd.DataFrame, names: pd.Series) -> CutPromoters:
    genes = ["_".join(gene.split()) for gene in windows.index.tolist()]
    other_names = dict(zip(genes, names.loc[windows.index], strict=True))
    if len(other_names) < len(windows):
        raise InputError("Some gene names differ only in spaces and underscores; make them distinct.")
    windows = windows.set_axis(pd.Index(genes, name="gene"))
    loci = map(Locus, *(windows[field].tolist() for field in Locus._fields))
    downstream = (windows["end"] - windows["site"]).where(
        windows["strand"] == "+", windows["site"] - windows["start"]
    )
    promoters = Promoters.from_sequences(
        dict(zip(genes, windows["sequence"], strict=True)),
        downstream=dict(zip(genes, downstream.tolist(), strict=True)),
        loci=dict(zip(genes, loci, strict=True)),
        other_names=other_names,
    )
    table = windows[list(Locus._fields)].assign(
        start=windows["start"] + 1,
        length=promoters.lengths,
        unknown_bases=promoters.lengths - promoters.base_counts.sum(axis=1),
        clipped=windows["clipped"],
        overlaps=count_overlaps(windows, windows) - 1,
    )
    table.insert(0, "symbol", ["".join(others[:1]) for others in other_names.values()])
    _report(table)
    return CutPromoters(promoters, table.reset_index())


def _report(table: pd.DataFrame) -> None:
    if 2 * table["unknown_bases"].sum() > table["length"].sum():
        log.warning("Most of the promoters' letters are masked or are not A, C, G or T; check the genome.")
    log.info(f"Cut {len(table):,} promoters.")
    for reason, limit in (("chromosome_end", "a chromosome's end"), ("neighbour", "the neighbouring gene")):
        if len(clipped := table.index[table["clipped"] == reason]):
            log.info(f"{len(clipped):,} are clipped at {limit}: {examples(clipped)}")
    if shared := (table["overlaps"] > 0).sum():
        log.info(f"{shared:,} overlap another gene's promoter.")
