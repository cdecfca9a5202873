"""Cuts promoters from yeast, and from a simulated genome and GTF of human size (7 GB on disk).

The peer is awk with bedtools, which must be on the PATH.
"""

import shutil
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from Bio.Seq import reverse_complement
from xopen import xopen

from measure import DATA, MOTIFGAUGE, WORK, measure, print_table
from motifgauge.formats.promoters import read_promoters

FOLDER = WORK / "promoters"
CHROMOSOME_MEGABASES = (248, 242, 198, 190, 182, 171, 159, 145, 138, 134, 135, 133, 114, 107, 102, 90, 83, 80,
                        59, 64, 47, 51, 156, 57)  # fmt: skip
GENE_SPACING = 40_000
TRANSCRIPTS, EXONS = 7, 3
LINE = 50
REPEATS = 3  # single runs over files this large differ by seconds
FILLER = (
    'gene_type "protein_coding"; transcript_type "protein_coding"; transcript_name "SIMULATED-201"; level 2; '
    'protein_id "ENSP00000000001.1"; transcript_support_level "1"; tag "basic"; tag "CCDS"; '
    'havana_gene "OTTHUMG00000000001.1"; havana_transcript "OTTHUMT00000000001.1"; '
    'exon_id "ENSE00000000001.1";'
)
WINDOWS_IN_AWK = r"""$3 == "transcript" && /Ensembl_canonical/ {
    split($9, quoted, "\""); start = $7 == "+" ? $4 - 1001 : $5 - 200
    print $1 "\t" start "\t" start + 1200 "\t" quoted[2] "\t0\t" $7
}"""


def chromosome_bases(length: int, rng: np.random.Generator) -> np.ndarray:
    """Half of it in repeats of 300 bases, which are lower case."""
    bases = np.frombuffer(b"ACGT", np.uint8)[rng.integers(4, size=length, dtype=np.uint8)]
    return bases | np.repeat(rng.integers(2, size=length // 300 + 1, dtype=np.uint8) << 5, 300)[:length]


def gene_rows(chromosome: str, number: int, site: int, strand: str) -> Iterator[str]:
    """The canonical transcript starts at `site`; the others start 500 bases apart behind it."""

    def row(kind: str, first: int, stop: int, attributes: str) -> str:
        low, high = (site + first, site + stop) if strand == "+" else (site - stop, site - first)
        return f"{chromosome}\tsimulated\t{kind}\t{low + 1}\t{high}\t.\t{strand}\t.\t{attributes}\n"

    gene = f'gene_id "ENSG{number:011}.1"; '
    symbol = f'gene_name "SYM{number}"; '
    yield row("gene", 0, 20_000, gene + symbol)
    for index in range(TRANSCRIPTS):
        tag = "" if index else ' tag "Ensembl_canonical";'
        attributes = f'{gene}transcript_id "ENST{number * TRANSCRIPTS + index:011}.1"; {symbol}{FILLER}{tag}'
        yield row("transcript", 500 * index, 500 * index + 3000 * (EXONS - 1) + 400, attributes)
        for start in range(500 * index, 500 * index + 3000 * EXONS, 3000):
            yield row("exon", start, start + 400, attributes)
            yield row("CDS", start + 300, start + 400, attributes)


def simulate(genome: Path, annotation: Path) -> dict[str, str]:
    """Writes the two files, and returns each gene's true promoter."""
    rng, truth = np.random.default_rng(1), {}
    with genome.open("wb") as fasta, annotation.open("w") as gtf:
        for index, megabases in enumerate(CHROMOSOME_MEGABASES, 1):
            bases = chromosome_bases(megabases * 10**6, rng)
            for site in range(GENE_SPACING, len(bases) - GENE_SPACING, GENE_SPACING):
                strand, number = "+-"[rng.integers(2)], len(truth)
                gtf.writelines(gene_rows(f"chr{index}", number, site, strand))
                codon, start, letters = (site + 300, site - 1000, b"ATG")
                if strand == "-":
                    codon, start, letters = (site - 303, site - 200, b"CAT")
                bases[codon : codon + 3] = list(letters)
                window = bases[start : start + 1200]
                text = np.where(window >= ord("a"), ord("N"), window).astype(np.uint8).tobytes().decode()
                truth[f"ENSG{number:011}.1"] = text if strand == "+" else reverse_complement(text)
            fasta.write(f">chr{index}\n".encode())
            np.pad(bases.reshape(-1, LINE), ((0, 0), (0, 1)), constant_values=ord("\n")).tofile(fasta)
    return truth


def compressed(path: Path) -> Path:
    target = path.with_name(path.name + ".gz")
    with path.open("rb") as source, xopen(target, "wb", threads=0) as file:
        shutil.copyfileobj(source, file)
    return target


def cost_row(name: str, truth: dict[str, str], *arguments: object) -> tuple[str, float, str, str]:
    out = FOLDER / "promoters.fa"
    cost = measure([*MOTIFGAUGE, "promoters", *arguments, "--out", out], repeats=REPEATS)
    cut = read_promoters(out)
    equal = sum(gene in cut.genes and cut.sequence(gene) == sequence for gene, sequence in truth.items())
    return name, cost.cpu_seconds, f"{cost.peak_megabytes:.0f}", f"{equal:,} of {len(truth):,}"


def peer_row(truth: dict[str, str], genome: Path, annotation: Path) -> tuple[str, float, str, str]:
    """It builds its index, as it must for a new genome, and is spared masking and names."""
    out = FOLDER / "peer.fa"
    pipeline = (
        'rm -f "$3.fai"; awk -F "\\t" "$1" "$2" | bedtools getfasta -s -nameOnly -fi "$3" -bed - -fo "$4"'
    )
    cost = measure(["sh", "-c", pipeline, "sh", WINDOWS_IN_AWK, annotation, genome, out], repeats=REPEATS)
    lines = out.read_text().translate(str.maketrans("acgt", "NNNN")).splitlines()
    equal = sum(truth[name[1:-3]] == sequence for name, sequence in zip(lines[::2], lines[1::2], strict=True))
    return "Human size, awk and bedtools", cost.cpu_seconds, "", f"{equal:,} of {len(truth):,}"


def rows() -> Iterator[tuple[str, float, str, str]]:
    yeast = DATA / "yeast"
    known = read_promoters(yeast / "upstream1000.fa.gz")
    truth = {gene: known.sequence(gene) for gene in known.genes}
    (genome,), (gtf,), (gff,) = (yeast.glob(name) for name in ("*toplevel.fa.gz", "*.gtf.gz", "*.gff.gz"))
    yield cost_row("Yeast, Ensembl", truth, "--genome", genome, "--annotation", gtf, "--length", 1000)
    yield cost_row("Yeast, SGD", truth, "--annotation", gff, "--length", 1000)

    genome, gtf = FOLDER / "genome.fa", FOLDER / "genes.gtf"
    # In a process of its own: a child's peak memory counts its parent's.
    with ProcessPoolExecutor(1) as pool:
        truth = pool.submit(simulate, genome, gtf).result()
    sizes = f"{genome.stat().st_size / 1e9:.1f} GB FASTA, {gtf.stat().st_size / 1e9:.1f} GB GTF"
    yield cost_row(f"Human size: {sizes}", truth, "--genome", genome, "--annotation", gtf)
    yield peer_row(truth, genome, gtf)
    yield cost_row("Human size, gzip", truth, "--genome", compressed(genome), "--annotation", compressed(gtf))


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    print_table(["Input", "CPU s", "Peak MB", "Promoters equal to the truth"], rows())
    shutil.rmtree(FOLDER)
