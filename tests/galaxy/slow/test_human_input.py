"""Names as a human study has them: versioned Ensembl ids in the table, and only symbols in the GAF.

The GO files are real. The genome, the ids and the experiment are simulated: the genes of cholesterol
synthesis fall, and have SREBP's site.
"""

import gzip
import random
from pathlib import Path

from histories import History

CHOLESTEROL_SYNTHESIS = "GO:0006695"
SITE, REVERSED_SITE = "ATCACCCCAC", "GTGGGGTGAT"
GENES, SPACING, START, INTRON = 3000, 12_000, 3000, 5000


def symbols_and_targets(gaf: Path, generator: random.Random) -> tuple[list[str], set[str]]:
    with gzip.open(gaf, "rt") as lines:
        rows = [line.split("\t") for line in lines if not line.startswith("!")]
    targets = {row[2] for row in rows if row[4] == CHOLESTEROL_SYNTHESIS}
    symbols = sorted(targets) + generator.sample(sorted({row[2] for row in rows} - targets), GENES)
    generator.shuffle(symbols)
    return symbols, targets


def gtf_rows(gene: str, symbol: str, start: int) -> str:
    names = f'gene_id "{gene}"; transcript_id "{gene.replace("G", "T")}"; gene_name "{symbol}";'
    features = [("exon", 0, 300), ("CDS", INTRON, INTRON + 900), ("exon", INTRON - 50, INTRON + 1500)]
    return "".join(
        f"chr1\tsimulated\t{kind}\t{start + first}\t{start + last}\t.\t+\t0\t{names}\n"
        for kind, first, last in features
    )


def deseq2_row(gene: str, change: float, generator: random.Random) -> str:
    p_value = 1e-12 if change else generator.random()
    return f"{gene}\t500\t{generator.gauss(change, 0.15)}\t0.15\t{change / 0.15}\t{p_value}\tNA\n"


def write_study(folder: Path, gaf: Path) -> None:
    generator = random.Random(1)
    symbols, targets = symbols_and_targets(gaf, generator)
    genome, gtf, table = [">chr1\n"], [], []
    for number, symbol in enumerate(symbols):
        bases = generator.choices("ACGT", k=SPACING)
        if symbol in targets:
            place = START - generator.randrange(50, 300)
            bases[place : place + len(SITE)] = SITE
        genome.append("".join(bases) + "\n")
        # The table was made with a later release than the GTF.
        gtf.append(gtf_rows(f"ENSG{number:011}.4", symbol, number * SPACING + START))
        table.append(deseq2_row(f"ENSG{number:011}.{4 + number % 2}", -2 * (symbol in targets), generator))
    for name, lines in {"genome.fa": genome, "genes.gtf": gtf, "deseq2.tabular": table}.items():
        (folder / name).write_text("".join(lines))


def test_ensembl_ids_reach_go_through_the_gtf(history: History, shared: Path, tmp_path: Path) -> None:
    gaf = shared / "data/go/2019/goa_human.gaf.gz"
    write_study(tmp_path, gaf)

    results = history.run_workflow(
        "expression-to-motifs-any-genome",
        {
            "Expression table": history.upload(tmp_path / "deseq2.tabular"),
            "Genome": history.upload(tmp_path / "genome.fa"),
            "Gene annotation": history.upload(tmp_path / "genes.gtf"),
            "Gene Ontology": history.upload(shared / "data/go/2019/go.obo.gz"),
            "GO annotations": history.upload(gaf),
            "Known motifs": "jaspar:vertebrates",
        },
    )

    assert CHOLESTEROL_SYNTHESIS in history.content(results["GO clusters"]).decode()
    best = history.rows(results["New motifs"])[0]["consensus"]
    assert SITE[1:-1] in best or REVERSED_SITE[1:-1] in best
    assert "SREBF" in history.rows(results["Known factors"])[0]["name"].upper()
    assert history.content(results["Report"]).startswith(b"%PDF")
