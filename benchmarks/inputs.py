"""The inputs that benchmarks share, made once under build/benchmarks."""

from collections.abc import Callable
from pathlib import Path

from measure import DATA, WORK
from motifgauge.core.promoters import Promoters
from motifgauge.formats.promoters import read_promoters, write_promoters

VERTEBRATE_MOTIFS = DATA / "motifs/JASPAR2026_CORE_vertebrates_non-redundant.jaspar"
CELL_CYCLE_CLUSTERS = DATA / "cell_cycle/tavazoie1999_clusters.tsv"


def small_promoters() -> Path:
    """S: 6,000 yeast promoters of 600 bp, among them all that Tavazoie clustered."""

    def sequences() -> dict[str, str]:
        yeast = _of_length(DATA / "yeast/upstream1000.fa.gz", 600)
        clustered = set(CELL_CYCLE_CLUSTERS.read_text().split())
        return {gene: yeast[gene] for gene in sorted(sorted(yeast, key=lambda g: g not in clustered)[:6000])}

    return _made_once("S.fa", sequences)


def big_promoters() -> Path:
    """B: 20,000 promoters of 2,000 bp. They are the fly's, and then the fly's again, read backwards."""

    def sequences() -> dict[str, str]:
        fly = list(_of_length(DATA / "fly/upstream2000.fa.gz", 2000).values())
        both = [*fly, *(sequence[::-1] for sequence in fly)]
        return {f"GENE{number:05}": sequence for number, sequence in enumerate(both[:20_000], 1)}

    return _made_once("B.fa", sequences)


def _of_length(path: Path, length: int) -> dict[str, str]:
    promoters = read_promoters(path).upstream(length)
    return {gene: promoters.sequence(gene) for gene in promoters.genes[promoters.lengths == length]}


def _made_once(name: str, sequences: Callable[[], dict[str, str]]) -> Path:
    path = WORK / name
    if not path.exists():
        WORK.mkdir(parents=True, exist_ok=True)
        write_promoters(Promoters.from_sequences(sequences()), path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)
    return path
