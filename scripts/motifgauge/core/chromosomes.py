"""The one matcher of chromosome names between files."""

import logging
from collections.abc import Collection, Mapping

from motifgauge.errors import InputError, examples

log = logging.getLogger(__name__)

_MITOCHONDRION = {"m", "mt", "mito", "mtdna", "mitochondrion", "mitochondrial", "mitochondrion_genome"}


def common_spelling(chromosome: str) -> str:
    """The same for chr1 and 1, and for Mito, chrmt and chrM."""
    name = chromosome.lower().removeprefix("chr")
    return "m" if name in _MITOCHONDRION else name


def match_chromosomes(
    counts: Mapping[str, int], known: Collection[str], *, items: str, target: str
) -> dict[str, str]:
    """The known name for each chromosome that has one. `counts` says how many `items` lie on each."""
    spellings: dict[str, list[str]] = {}
    for name in known:
        spellings.setdefault(common_spelling(name), []).append(name)
    found = {}
    for chromosome in counts:
        candidates = spellings.get(common_spelling(chromosome), [])
        if chromosome in candidates:
            found[chromosome] = chromosome
        elif len(candidates) == 1 and candidates[0] not in counts:
            found[chromosome] = candidates[0]

    missing = [chromosome for chromosome in counts if chromosome not in found]
    lost, total = sum(counts[chromosome] for chromosome in missing), sum(counts.values())
    if 2 * lost > total:
        raise InputError(
            f"{lost:,} of {total:,} {items} lie on chromosomes ({examples(missing, 3)}) that are not in "
            f"{target} ({examples(known, 3)}); take both files from one source."
        )
    if renamed := [f"{ours} = {theirs}" for ours, theirs in found.items() if ours != theirs]:
        log.info(f"The files spell chromosomes differently; taken as the same: {examples(renamed, 3)}")
    if lost:
        log.warning(
            f"{lost:,} of {total:,} {items} are left out, on chromosomes not in {target}: {examples(missing)}"
        )
    return found
