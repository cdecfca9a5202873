"""compare-motifs against memelite's tomtom: CPU time, agreement, and how often the best match is right."""

import re
from pathlib import Path

import pandas as pd

from inputs import big_promoters
from measure import DATA, MOTIFGAUGE, PEERS, WORK, Cost, measure, print_table
from motifgauge.formats.motifs import read_library, read_motifs, write_meme
from motifgauge.formats.promoters import read_promoters

OTHER_COLLECTIONS = ("scpd_matrix.meme", "macisaac_yeast.v1.meme", "YEASTRACT_20130918.meme")
OURS, THEIRS, SETS = WORK / "matches.tsv", WORK / "tomtom_matches.tsv", WORK / "hundred_sets.tsv"


def run_both(queries: Path, library: Path) -> tuple[Cost, Cost]:
    options = ["--motifs", queries, "--library", library, "--match-p", 1, "--out", OURS]
    peer = [PEERS / "python", Path(__file__).with_name("peer_tomtom.py"), queries, library, THEIRS]
    return measure([*MOTIFGAUGE, "compare-motifs", *options]), measure(peer)


def speed_and_agreement(queries: Path, library: Path, repeats: int) -> None:
    # Turn about, so that a busy machine slows both alike. The peer compiles in its first run.
    rounds = [run_both(queries, library) for _ in range(repeats)]
    ours, theirs = (min(costs, key=lambda cost: cost.cpu_seconds) for costs in zip(*rounds, strict=True))
    print_table(
        ["Program", "CPU s", "Peak MB", "Times ours"],
        [
            (name, cost.cpu_seconds, round(cost.peak_megabytes), cost.cpu_seconds / ours.cpu_seconds)
            for name, cost in (("compare-motifs", ours), ("memelite tomtom", theirs))
        ],
    )
    best = pd.read_csv(THEIRS, sep="\t").query("rank == 1")
    ranks = best.merge(pd.read_csv(OURS, sep="\t"), on=["motif", "match"])["rank_y"]
    print(f"\nOf {len(best)} best matches, {sum(ranks == 1)} are our first, {len(ranks)} in our five.")


def factor_of(id: str) -> str:
    return re.split("[_&]", id)[0].removesuffix("p").upper()


def accuracy(fungi: Path) -> None:
    """A match is right when the two collections give it the same factor's name."""
    factors = {motif.id: motif.name.upper() for motif in read_motifs(fungi)}
    rows = []
    for name in OTHER_COLLECTIONS:
        queries = [m for m in read_motifs(DATA / "motifs" / name) if factor_of(m.id) in factors.values()]
        write_meme(queries, WORK / "queries.meme")
        run_both(WORK / "queries.meme", fungi)
        tables = [pd.read_csv(path, sep="\t") for path in (OURS, THEIRS)]
        right = [table[table["motif"].map(factor_of) == table["match"].map(factors)] for table in tables]
        firsts = [sum(table["rank"] == 1) for table in right]
        rows.append((name, len(queries), *firsts, *(table["motif"].nunique() for table in right)))
    print_table(["Queries", "Number", "Right first", "memelite", "Right in five", "memelite"], rows)


def human_size(motifs: Path) -> None:
    promoters = big_promoters()
    genes = read_promoters(promoters).genes
    pd.DataFrame({"set": [n % 100 for n in range(len(genes))], "gene": genes}).to_csv(
        SETS, sep="\t", index=False
    )
    inputs = ["--motifs", motifs, "--promoters", promoters, "--gene-sets", SETS]
    outputs = [
        f"--out{name}={WORK}/compared{name}" for name in ("", "-plot", "-families", "-family-plot", "-sets")
    ]
    cost = measure([*MOTIFGAUGE, "compare-motifs", *inputs, *outputs])
    print(f"\nHuman size, every output: {cost.cpu_seconds:.1f} s, {cost.peak_megabytes:.0f} MB.")


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    paths = {group: WORK / f"{group}.meme" for group in ("fungi", "plants", "vertebrates")}
    for group, path in paths.items():
        write_meme(read_library(f"jaspar:{group}"), path)
    speed_and_agreement(paths["fungi"], paths["vertebrates"], repeats=7)
    speed_and_agreement(paths["plants"], paths["vertebrates"], repeats=3)
    accuracy(paths["fungi"])
    human_size(paths["vertebrates"])
