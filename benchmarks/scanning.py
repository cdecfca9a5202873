"""The scanner and Jakt's test beside their fastest peers, on inputs S and B with all JASPAR vertebrates.

Both sides score against an even background, as HOMER always does. Name jobs as arguments to run only those.
"""

import json
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from inputs import CELL_CYCLE_CLUSTERS, VERTEBRATE_MOTIFS, big_promoters, small_promoters
from measure import MOTIFGAUGE, PEERS, ROOT, WORK, Cost, homer2, measure, print_table
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.formats.motifs import read_motifs
from motifgauge.formats.promoters import read_promoters, write_promoters
from motifgauge.methods.scanning.scanner import best_scores
from motifgauge.methods.scanning.score_distribution import STEPS_IN_A_BIT, Penalties

Row = tuple[object, ...]

EVEN = np.full(4, 0.25)
SITE_P = 1e-4
REPEATS = 2  # the first run may compile
FOLDER = WORK / "scanning"
IN_MEMORY = """
import sys, numpy
from motifgauge.formats.motifs import read_motifs
from motifgauge.formats.promoters import read_promoters
from motifgauge.methods.scanning.scanner import best_scores
motifs, promoters, threads, out = sys.argv[1:]
scores = best_scores(read_motifs(motifs), read_promoters(promoters), [0.25] * 4, threads=int(threads))
numpy.save(out, scores.to_numpy()[:1000])
"""


def write_peer_motifs() -> None:
    """The same matrices for all; HOMER's thresholds, in natural logarithms, lie at SITE_P."""
    motifs, lines = read_motifs(VERTEBRATE_MOTIFS), []
    matrices = [dict(zip("ACGT", motif.log_odds(EVEN).T.tolist(), strict=True)) for motif in motifs]
    (FOLDER / "motifs.json").write_text(json.dumps(matrices))
    for motif in motifs:
        penalties = Penalties.of(motif, EVEN)
        lowest = penalties.best - len(penalties.p_values(EVEN, SITE_P)) + 0.5
        lines.append(f">{motif.consensus}\t{motif.id}\t{lowest / STEPS_IN_A_BIT * np.log(2):.6f}")
        lines += ["\t".join(f"{p:.8f}" for p in column) for column in np.exp2(motif.log_odds(EVEN)) / 4]
    (FOLDER / "motifs.homer").write_text("\n".join(lines) + "\n")


def in_memory(promoters: Path, threads: int = 1) -> list[object]:
    return [sys.executable, "-c", IN_MEMORY, VERTEBRATE_MOTIFS, promoters, threads, FOLDER / "ours.npy"]


def ours(tool: str, promoters: Path, *more: object) -> list[object]:
    inputs = ["--motifs", VERTEBRATE_MOTIFS, "--promoters", promoters, "--background", 0.5]
    return [*MOTIFGAUGE, tool, *inputs, "--out", FOLDER / "ours.tsv", *more]


def homer(tool: str, *more: object) -> Cost:
    return measure([homer2(), tool, "-m", FOLDER / "motifs.homer", "-o", FOLDER / "homer.tsv", *more])


def compared(job: str, command: Sequence[object], peer: str, peer_seconds: float) -> Row:
    cost = measure(command, repeats=REPEATS)
    ratio = f"{peer_seconds / cost.cpu_seconds:.1f}×"
    return job, cost.cpu_seconds, round(cost.peak_megabytes), peer, peer_seconds, ratio


def both_inputs() -> list[tuple[str, Path]]:
    return [("S", small_promoters()), ("B", big_promoters())]


def memory() -> Iterator[Row]:
    script = ROOT / "benchmarks/peer_lightmotif.py"
    for name, promoters in both_inputs():
        peer = measure([PEERS / "python", script, FOLDER / "motifs.json", promoters, FOLDER / "peer.npy"])
        yield compared(f"Best scores in memory, {name}", in_memory(promoters), "lightmotif", peer.cpu_seconds)
        np.testing.assert_allclose(np.load(FOLDER / "ours.npy"), np.load(FOLDER / "peer.npy"), atol=0.02)


def table() -> Iterator[Row]:
    for name, promoters in both_inputs():
        seconds = homer("find", "-i", promoters, "-mscore").cpu_seconds
        yield compared(
            f"Scores written, {name}", ours("scan-motifs", promoters), "homer2 find -mscore", seconds
        )


def sites() -> Iterator[Row]:
    seconds = homer("find", "-i", big_promoters()).cpu_seconds
    command = ours("scan-motifs", big_promoters(), "--out-sites", FOLDER / "sites.tsv")
    row = compared("Scores and sites written, B", command, "homer2 find", seconds)
    counts = [lines_in(FOLDER / "sites.tsv") - 1, lines_in(FOLDER / "homer.tsv")]
    yield f"{row[0]} ({counts[0]:,} sites; peer {counts[1]:,})", *row[1:]


def lines_in(path: Path) -> int:
    with path.open("rb") as file:
        return sum(chunk.count(b"\n") for chunk in iter(lambda: file.read(1 << 24), b""))


def assess() -> Iterator[Row]:
    """HOMER tests one cluster a run, against the other clustered genes."""
    promoters, clusters = read_promoters(small_promoters()), read_gene_sets(CELL_CYCLE_CLUSTERS)
    clustered, seconds = promoters.genes.intersection(clusters.genes), 0.0
    for genes in clusters.values():
        write_promoters(promoters.subset(clustered.intersection(genes)), FOLDER / "cluster.fa")
        write_promoters(promoters.subset(clustered.difference(genes)), FOLDER / "others.fa")
        seconds += homer("known", "-i", FOLDER / "cluster.fa", "-b", FOLDER / "others.fa").cpu_seconds
    command = ours("assess-motifs", small_promoters(), "--gene-sets", CELL_CYCLE_CLUSTERS)
    yield compared("30 clusters assessed, S", command, "homer2 known", seconds)
    summary = ["--out-summary", FOLDER / "summary.tsv"]
    yield compared("The same with summary and q-values", command + summary, "homer2 known", seconds)


def threads() -> None:
    """Wall time, so this needs two idle cores."""
    scan = ours("scan-motifs", big_promoters(), "--out-sites", FOLDER / "sites.tsv")
    rows = []
    for job, commands in {
        "Best scores in memory": [in_memory(big_promoters(), count) for count in (1, 2)],
        "Scores and sites written": [[*scan, "--threads", count] for count in (1, 2)],
    }.items():
        runs = [[afresh(command) for command in commands] for _ in range(3)]
        one, two = (min(costs, key=lambda cost: cost.wall_seconds) for costs in zip(*runs, strict=True))
        rows.append(gain(job, one.wall_seconds, two.wall_seconds, round(two.peak_megabytes)))
    scores = partial(best_scores, read_motifs(VERTEBRATE_MOTIFS), read_promoters(big_promoters()), EVEN)
    seconds = [min(timeit.repeat(partial(scores, threads=n), number=1, repeat=REPEATS)) for n in (1, 2)]
    rows.append(gain("The scan alone, without start-up", *seconds, ""))
    print_table(["On B", "Wall s, 1 thread", "2 threads", "Gain", "MB"], rows)


def afresh(command: Sequence[object]) -> Cost:
    """Replacing a large file makes the file system wait for the disk."""
    for table in FOLDER.glob("*.tsv"):
        table.unlink()
    return measure(command)


def gain(job: str, one: float, two: float, megabytes: object) -> Row:
    return job, one, two, f"{one / two:.2f}×", megabytes


def cold() -> None:
    rows = []
    for job, more in {
        "Scores": [],
        "Scores and sites": ["--out-sites", FOLDER / "sites.tsv"],
        "Affinity and best sites": [
            "--score",
            "affinity",
            "--sites",
            "best",
            "--out-bed",
            FOLDER / "sites.bed",
        ],
    }.items():
        with tempfile.TemporaryDirectory() as cache:
            command = ours("scan-motifs", small_promoters(), *more)
            first, second = (measure(command, environment={"NUMBA_CACHE_DIR": cache}) for _ in range(2))
        rows.append((job, first.cpu_seconds, second.cpu_seconds, first.cpu_seconds - second.cpu_seconds))
    print_table(["scan-motifs on S", "First run, CPU s", "Second run", "Compiling"], rows)


RACES: dict[str, Callable[[], Iterator[Row]]] = {job.__name__: job for job in (memory, table, sites, assess)}

if __name__ == "__main__":
    wanted = sys.argv[1:] or [*RACES, "threads", "cold"]
    FOLDER.mkdir(parents=True, exist_ok=True)
    write_peer_motifs()
    if races := [RACES[name] for name in wanted if name in RACES]:
        header = ["Job", "CPU s", "MB", "Peer", "Peer's CPU s", "Ratio"]
        print_table(header, (row for race in races for row in race()))
    for job in (threads, cold):
        if job.__name__ in wanted:
            job()
