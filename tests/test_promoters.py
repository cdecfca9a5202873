import gzip
import random
import struct

import pytest
from Bio.Seq import reverse_complement

from motifgauge.formats import genome as genome_format
from motifgauge.formats.promoters import read_promoters


def random_dna(length, seed=1):
    return "".join(random.Random(seed).choices("ACGT", k=length))


CONTIG = random_dna(100)


def gff(*rows):
    lines = (
        f"{c}\tx\t{kind}\t{start}\t{end}\t.\t{strand}\t.\t{text}\n"
        for c, kind, start, end, strand, text in rows
    )
    return "".join(lines)


def two_genes(chromosome="I"):
    return gff((chromosome, "gene", 11, 40, "+", "ID=plus"), (chromosome, "gene", 61, 90, "-", "ID=minus"))


def command(cli, genome, annotation, *options):
    files = "--genome", cli.write("genome", genome), "--annotation", cli.write("genes", annotation)
    return "promoters", *files, "--out", "out.fa", *options


def cut(cli, genome, annotation, *options):
    said = cli.run(*command(cli, genome, annotation, *options))
    promoters = read_promoters(cli.folder / "out.fa")
    return {gene: promoters.sequence(gene) for gene in promoters.genes}, said


@pytest.mark.parametrize(
    "files",
    [
        {"--genome": "*toplevel.fa.gz", "--annotation": "*.gtf.gz"},
        {"--annotation": "*.gff.gz"},
        {"--genome": "*.fsa.gz", "--annotation": "*.gff.gz"},
    ],
    ids=["Ensembl", "SGD's GFF", "SGD's FASTA"],
)
def test_yeast_equals_independently_cut_promoters(cli, shared, yeast_promoters, files):
    arguments = [part for flag, name in files.items() for part in (flag, *(shared / "data/yeast").glob(name))]
    said = cli.run("promoters", *arguments, "--length", 1000, "--out", "out.fa")
    ours = read_promoters(cli.folder / "out.fa")
    common = ours.genes.intersection(yeast_promoters.genes)
    assert sum(ours.sequence(gene) == yeast_promoters.sequence(gene) for gene in common) >= 6590
    assert ours.other_names["YEL009C"][0] == "GCN4"
    assert "before the start codon" in said
    assert "Warning" not in said


@pytest.mark.parametrize("annotation", [two_genes(), "I\t10\t40\tplus\t0\t+\nI\t60\t90\tminus\t0\t-\n"])
def test_both_strands_are_clipped_at_chromosome_ends(cli, annotation):
    sequences, _ = cut(cli, f">I\n{CONTIG}\n", annotation, "--length", 20)
    assert sequences == {"plus": CONTIG[:10], "minus": reverse_complement(CONTIG[90:])}
    assert (cli.folder / "out.fa").read_text().splitlines()[::2] == [
        ">minus I:91-100(-) clipped=chromosome_end",
        ">plus I:1-10(+) clipped=chromosome_end",
    ]


@pytest.mark.parametrize(("in_genome", "in_annotation"), [("I", "chrI"), ("chr1", "1"), ("Mito", "chrmt")])
def test_chromosome_aliases_are_applied_and_reported(cli, in_genome, in_annotation):
    sequences, said = cut(cli, f">{in_genome}\n{CONTIG}\n", two_genes(in_annotation))
    assert sequences["plus"] == CONTIG[:10]
    assert f"{in_annotation} = {in_genome}" in said


def test_an_exact_chromosome_name_beats_an_alias(cli):
    sequences, _ = cut(cli, f">chrI\n{'A' * 100}\n>I\n{CONTIG}\n", two_genes("I"))
    assert sequences["plus"] == CONTIG[:10]


@pytest.mark.parametrize("in_annotation", ["chrI", "ref|NC_001133|"])
def test_a_header_from_sgd_goes_by_its_chromosome_or_its_accession(cli, in_annotation):
    genome = f">ref|NC_001133| [strain=S288C] [chromosome=I]\n{CONTIG}\n"
    assert cut(cli, genome, two_genes(in_annotation))[0]["plus"] == CONTIG[:10]


def test_genes_on_missing_chromosomes_are_counted(cli):
    annotation = two_genes() + gff(("plasmid", "gene", 11, 40, "+", "ID=lost"))
    sequences, said = cut(cli, f">I\n{CONTIG}\n", annotation)
    assert set(sequences) == {"plus", "minus"}
    assert "1 of 3 genes are left out" in said


@pytest.mark.parametrize(
    ("genome", "options", "complaint"),
    [
        (f">ref|NC_001133|\n{CONTIG}\n", (), "(I) that are not in the genome (ref|NC_001133|)"),
        (f">chrI\n{CONTIG}\n>ChrI\n{CONTIG}\n", (), "not in the genome"),
        (">I\nACGT\n", (), "past the end of their chromosome"),
        (f">I\n{CONTIG}\n>I\n{CONTIG}\n", (), "sequence 2 is named 'I'"),
        (CONTIG, (), "holds no genome"),
        (gzip.compress(f">I\n{CONTIG}\n".encode())[:-12], (), "cut short"),
        (b"\x43\x27\x41\x1a\0\0\0\0\1", (), "2bit"),
        (f">I\n{CONTIG}\n", ("--anchor", "start-codon"), "no coding regions"),
    ],
    ids=["names", "ambiguous", "short", "twice", "no header", "cut gzip", "cut 2bit", "no CDS"],
)
def test_refusals(cli, genome, options, complaint):
    assert complaint in cli.refuse(*command(cli, genome, two_genes(), *options))


def animal_gene(tag=""):
    """Two transcripts; the one from 3001 has the longer coding sequence."""
    long, short = 'gene_id "G"; transcript_id "long";', f'gene_id "G"; transcript_id "short"; {tag}'
    return gff(
        ("1", "exon", 3001, 9000, "+", long),
        ("1", "CDS", 3501, 3800, "+", long),
        ("1", "exon", 2001, 9000, "+", short),
        ("1", "CDS", 3601, 3800, "+", short),
    )


def test_animal_default_spans_the_canonical_start_and_masks_repeats(cli):
    dna = random_dna(10_000)
    genome = f">1\n{dna[:1500]}{dna[1500:1600].lower()}{dna[1600:]}\n"
    sequences, said = cut(cli, genome, animal_gene('tag "Ensembl_canonical";'))
    assert sequences == {"G": dna[1000:1500] + "N" * 100 + dna[1600:2200]}
    assert "1,000 bases before the start of the canonical transcript, and 200" in said
    assert read_promoters(cli.folder / "out.fa").anchors.tolist() == [1000]
    assert cut(cli, genome, animal_gene('tag "MANE_Select";'), "--mask", "none")[0] == {"G": dna[1000:2200]}


@pytest.mark.parametrize(
    ("options", "start", "end"),
    [
        ((), 2000, 3200),
        (("--length", 50), 2950, 3000),
        (("--anchor", "start-codon"), 2500, 3500),
        (("--anchor", "start-codon", "--length", 50, "--downstream", 3), 3450, 3503),
    ],
)
def test_anchor_and_window_can_be_set(cli, options, start, end):
    dna = random_dna(10_000)
    assert cut(cli, f">1\n{dna}\n", animal_gene(), *options)[0] == {"G": dna[start:end]}


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_a_genome_in_one_case_is_not_masked(cli, case):
    dna = random_dna(10_000)
    sequences, said = cut(cli, f">1\n{case(dna)}\n", animal_gene())
    assert sequences == {"G": dna[2000:3200]}
    assert "none are masked" in said


def test_divergent_genes_are_flagged_and_can_be_clipped(cli):
    dna = random_dna(3000)
    annotation = "I\t700\t1000\tleft\t0\t-\nI\t1300\t1600\tright\t0\t+\nI\t1200\t1400\tcovering\t0\t-\n"
    annotation += "I\t2800\t2900\talone\t0\t+\n"
    sequences, said = cut(cli, f">I\n{dna}\n", annotation, "--clip", "--out-summary", "table")
    assert sequences["right"] == dna[1000:1300]
    assert sequences["left"] == reverse_complement(dna[1000:1200])
    table = cli.table("table").set_index("gene")
    assert table["overlaps"].to_dict() == {"alone": 0, "covering": 0, "left": 1, "right": 1}
    assert table["clipped"].to_dict() == {
        "alone": "",
        "covering": "",
        "left": "neighbour",
        "right": "neighbour",
    }
    assert "2 overlap another gene's promoter" in said


def test_an_annotation_of_another_assembly_is_noticed(cli, test_data):
    genome = gzip.decompress((test_data / "genome.fa.gz").read_bytes()).decode()
    annotation = (test_data / "annotation.gff3.gz").read_bytes()
    assert "another assembly" not in cut(cli, genome, annotation)[1]
    shifted = "".join(line + "AC" * line.startswith(">") for line in genome.splitlines(keepends=True))
    assert "another assembly" in cut(cli, shifted, annotation)[1]


def two_bit(name, dna):
    """One sequence without N, after UCSC's description of the format."""
    masked = [index for index, letter in enumerate(dna) if letter.islower()]
    codes = "".join(str("TCAG".index(letter)) for letter in dna.upper())
    head = struct.pack("<4IB", 0x1A412743, 0, 1, 0, len(name)) + name.encode()
    numbers = [len(head) + 4, len(dna), 0, len(masked), *masked, *[1] * len(masked), 0]
    return head + struct.pack(f"<{len(numbers)}I", *numbers) + int(codes, 4).to_bytes(len(dna) // 4)


def test_2bit_keeps_its_repeats(cli, monkeypatch):
    monkeypatch.setattr(genome_format, "_TWO_BIT_PIECE", 7)
    genome = two_bit("chrI", CONTIG[:4].lower() + CONTIG[4:])
    sequences, _ = cut(cli, genome, two_genes(), "--mask", "repeats")
    assert sequences == {"plus": "NNNN" + CONTIG[4:10], "minus": reverse_complement(CONTIG[90:])}


@pytest.mark.parametrize("seed", range(8))
def test_streaming_equals_slicing(cli, monkeypatch, seed):
    rng = random.Random(seed)
    monkeypatch.setattr(genome_format, "_PIECE_BYTES", rng.choice([3, 17, 64]))
    monkeypatch.setattr(genome_format, "MAX_HEADER_BYTES", 30)
    genome = {f"c{n}": random_dna(rng.randrange(200, 400), rng.random()) for n in range(3)}
    width, ending = rng.choice([1, 60, 1000]), rng.choice(["\n", "\r\n"])
    fasta = "".join(
        ending.join([f">{name} text", *(dna[i : i + width] for i in range(0, len(dna), width)), ""])
        for name, dna in genome.items()
    )
    rows, expected = [], {}
    for gene in map(str, range(30)):
        name, strand, start = rng.choice(list(genome)), rng.choice("+-"), rng.randrange(180)
        rows.append(f"{name}\t{start}\t{start + 20}\t{gene}\t0\t{strand}\n")
        forward = genome[name][max(0, start - 90) : start + 5]
        expected[gene] = (
            forward if strand == "+" else reverse_complement(genome[name][start + 15 : start + 110])
        )
    assert cut(cli, fasta, "".join(rows), "--length", 90, "--downstream", 5)[0] == expected
