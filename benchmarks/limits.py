"""Input past each stated limit, under a cap on memory and CPU time. Each must be refused in one line."""

import gzip
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, product, repeat

from measure import MOTIFGAUGE, ROOT, WORK, measure, print_table

CAPPED = ("prlimit", f"--data={2 << 30}", "--cpu=10")
GOOD = ROOT / "test-data"
FOLDER = WORK / "limits"
TERM = "GO:0008150"


def written(name: str, parts: Iterable[str]) -> str:
    with (FOLDER / name).open("w") as file:
        file.writelines(parts)
    return f"{FOLDER.name}/{name}"


def endless_line(name: str, start: str) -> str:
    """Ten megabytes that unpack to ten gigabytes."""
    with (FOLDER / name).open("wb") as file:
        file.writelines([gzip.compress(start.encode()), *repeat(gzip.compress(b"A" * 10**7), 1000)])
    return f"{FOLDER.name}/{name}"


def ontology(name: str, lineage: list[str]) -> str:
    return written(name, (f"[Term]\nid: {child}\nis_a: {parent}\n\n" for child, parent in pairwise(lineage)))


def nested_entities() -> str:
    entities = (f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 12))
    start = '<?xml version="1.0"?><!DOCTYPE MEME [<!ENTITY e0 "A">'
    return written("entities.xml", [start, *entities, "]><MEME>&e11;</MEME>"])


def cases() -> Iterator[tuple[str, list[object]]]:
    promoters = ["--promoters", GOOD / "promoters.fa"]
    study = [*promoters, "--selection", GOOD / "selection.tsv"]
    yield "Words of 11 bases", ["enrich-words", *study, "--word-length", 11]
    yield "A billion trials", ["random-controls", *study, "--trials", 10**9]

    scan = ["scan-motifs", *promoters, "--motifs"]
    wide = ["MEME version 4\nMOTIF wide\nletter-probability matrix:\n", *repeat("1 0 0 0\n", 100_000)]
    yield "A motif of 100,000 positions", [*scan, written("wide.meme", wide)]
    yield "XML entities that expand to 100 GB", [*scan, nested_entities()]
    words = written("words.txt", ("".join(word) + "\n" for word in islice(product("ACGT", repeat=8), 6000)))
    yield (
        "Families of 6,000 motifs",
        ["compare-motifs", "--motifs", words, "--best-matches", 1, "--out-families", "families.tsv"],
    )
    yield "36 million matches", ["compare-motifs", "--motifs", words, "--best-matches", 6000]

    select = ["select-genes", "--expression"]
    yield "A table's line of 100 MB", [*select, written("long.tsv", repeat("A" * 10**6, 100))]
    yield "100,000 columns", [*select, written("wide.tsv", repeat("1\t" * 100_000 + "\n", 20))]
    yield "A table that unpacks to 10 GB", [*select, endless_line("table.gz", "gene\t")]

    annotations = written("one.gaf", [f"SIM\tSIM0001\tSYN1\t\t{TERM}\t\tIDA\t\tP\n"])
    cluster = [
        "go-clusters",
        "--selection",
        GOOD / "selection.tsv",
        "--annotations",
        annotations,
        "--ontology",
    ]
    above = [f"GO:{9_000_000 + level}" for level in range(100_000)]
    yield "An ontology of 100,000 levels", [*cluster, ontology("deep.obo", [TERM, *above])]
    yield "An ontology with a cycle", [*cluster, ontology("cycle.obo", [TERM, *above[:2], TERM])]

    genome, genes = ["--genome", GOOD / "genome.fa.gz"], ["--annotation", GOOD / "annotation.gff3.gz"]
    yield "A genome's header of 10 GB", ["promoters", *genes, "--genome", endless_line("genome.gz", ">")]
    yield (
        "An annotation's line of 10 GB",
        ["promoters", *genome, "--annotation", endless_line("genes.gz", "chr1\t")],
    )


def rows() -> Iterator[list[object]]:
    for name, words in cases():
        cost = measure([*CAPPED, *MOTIFGAUGE, *words, "--out", "refused.tsv"], fails=True)
        if not cost.last_line.startswith("Error: "):
            raise RuntimeError(f"{name} was not refused, but ended with: {cost.last_line}")
        yield [name, cost.cpu_seconds, round(cost.peak_megabytes), cost.last_line.removeprefix("Error: ")]


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    print_table(["Input", "CPU s", "Peak MB", "Message"], rows())
