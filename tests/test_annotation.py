"""One gene, as each database writes it: on the minus strand, from 101 to 900, coding from 151 to 700."""

import gzip
import random
from dataclasses import astuple

import pytest

from motifgauge.errors import InputError
from motifgauge.formats.annotation import blocks, read_annotation
from motifgauge.formats.gene_names import read_gene_names
from motifgauge.methods.promoters.windows import canonical_transcripts


def gff(*features, chromosome="chr1"):
    return "".join(
        f"{chromosome}\tx\t{kind}\t{low}\t{high}\t.\t-\t.\t{text}\n" for kind, low, high, text in features
    )


def parts(text):
    spans = ("exon", 101, 300), ("exon", 601, 900), ("CDS", 151, 300), ("CDS", 601, 700)
    return [(*span, text) for span in spans]


ENSEMBL_GTF = gff(
    ("gene", 51, 950, 'gene_id "ENSG1"; gene_name "TP53";'),
    *parts('gene_id "ENSG1"; transcript_id "T1"; gene_name "TP53"; tag "Ensembl_canonical";'),
    ("exon", 51, 950, 'gene_id "ENSG1"; transcript_id "T2"; gene_name "TP53";'),
    ("CDS", 61, 940, 'gene_id "ENSG1"; transcript_id "T2"; gene_name "TP53";'),
)
ENSEMBL_GFF = gff(
    ("chromosome", 1, 1000, "ID=chromosome:1"),
    ("gene", 51, 950, "ID=gene:ENSG1;Name=TP53;gene_id=ENSG1"),
    ("mRNA", 101, 900, "ID=transcript:T1;Parent=gene:ENSG1"),
    *parts("Parent=transcript:T1"),
    ("lnc_RNA", 51, 950, "ID=transcript:T2;Parent=gene:ENSG1"),
)
NCBI_NAMES = ("TP53", "P53", "LFS1", "7157", "HGNC:11998")
NCBI_GTF = gff(
    (
        "gene", 51, 950,
        'gene_id "TP53"; transcript_id ""; db_xref "GeneID:7157"; db_xref "HGNC:HGNC:11998"; '
        'db_xref "MIM:191170"; description "a; b"; gene "TP53"; gene_synonym "P53"; gene_synonym "LFS1";',
    ),
    *parts('gene_id "TP53"; transcript_id "NM_1.6"; gene "TP53"; tag "MANE Select";'),
)  # fmt: skip
NCBI_GFF = gff(
    (
        "gene", 51, 950,
        "ID=gene42;Dbxref=GeneID:7157,HGNC:HGNC:11998,MIM:191170;Name=TP53;gbkey=Gene;gene=TP53;"
        "gene_synonym=P53,LFS1",
    ),
    ("mRNA", 101, 900, "ID=rna7;Parent=gene42;gbkey=mRNA;gene=TP53"),
    *parts("ID=cds3;Parent=rna7"),
)  # fmt: skip
GENE_PRED = "NM_1\tchr1\t-\t100\t900\t150\t700\t2\t100,600,\t300,900,"

DIALECTS = {
    "Ensembl GTF": (ENSEMBL_GTF, "ENSG1", ("TP53",)),
    "Ensembl GFF3": (ENSEMBL_GFF + ">chr1\nACGT\n", "ENSG1", ("TP53",)),
    "NCBI GTF": (NCBI_GTF, "TP53", NCBI_NAMES),
    "NCBI GFF3": (NCBI_GFF + "##FASTA\n>chr1\nACGT\n", "TP53", NCBI_NAMES),
    "UCSC GTF": (gff(*parts('gene_id "TP53"; transcript_id "NM_1";  gene_name "TP53";')), "TP53", ()),
    "gffread": (gff(("mRNA", 101, 900, "ID=T1;geneID=G1"), *parts("Parent=T1")), "G1", ()),
    "no gene row": (gff(("mRNA", 101, 900, "ID=T1;Parent=G%281%29"), *parts("Parent=T1")), "G(1)", ()),
    "no transcript row": (
        gff(("gene", 101, 900, "ID=G1;Alias=old"), *parts("Parent=G1")),
        "G1",
        ("G1", "old"),
    ),
    "BED12": ("track name=x\nchr1\t100\t900\tG1\t0\t-\t150\t700\t0\t2\t200,300,\t0,500,\n", "G1", ()),
    "genePred": (GENE_PRED + "\n", "NM_1", ()),
    "refFlat": (f"TP53\t{GENE_PRED}\n", "TP53", ()),
    "refGene": (f"#bin\tname\n585\t{GENE_PRED}\t0\tTP53\tcmpl\tcmpl\t0,0,\n", "TP53", ()),
}
SAVED = {
    "plain": str.encode,
    "gzip": lambda text: gzip.compress(text.encode()),
    "UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "Windows": lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
}


def transcripts_of(cli, content):
    return canonical_transcripts(read_annotation(cli.write("genes.dat", content))).to_dict("index")


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_dialects_give_the_same_transcript(cli, dialect, saved):
    text, gene, names = DIALECTS[dialect]
    extent = {"start": 100, "end": 900, "coding_start": 150, "coding_end": 700, "coding_length": 250}
    assert transcripts_of(cli, SAVED[saved](text)) == {
        gene: {"names": names, "chromosome": "chr1", "strand": "-", **extent}
    }


@pytest.mark.parametrize("text", [ENSEMBL_GTF, ENSEMBL_GFF, NCBI_GTF, NCBI_GFF], ids=range(4))
def test_row_order_does_not_matter(cli, text):
    assert transcripts_of(cli, "".join(reversed(text.splitlines(True)))) == transcripts_of(cli, text)


@pytest.mark.parametrize("block", [1, 37, 150])
@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_blocks_may_end_anywhere(cli, monkeypatch, dialect, saved, block):
    content = SAVED[saved]("# Größe\n \t\n" + DIALECTS[dialect][0].rstrip())
    whole = transcripts_of(cli, DIALECTS[dialect][0])
    monkeypatch.setattr(blocks, "_BLOCK_LENGTH", block)
    assert transcripts_of(cli, content) == whole


@pytest.mark.parametrize("block", [1, 500, 100_000])
@pytest.mark.parametrize(
    "layout",
    [
        'gene_id "{0}"; transcript_id "{1}"; exon_number {2};',
        'exon_number {2}; transcript_id "{1}"; note "é"; gene_id "{0}"',
        "transcript_id {1}; gene_id {0}",
    ],
)
def test_neighbouring_rows_are_joined_only_within_a_transcript(cli, monkeypatch, layout, block):
    rng, lines, parts_of = random.Random(1), [], {}
    choices = ["G1", "G11"], ["T1", "T11"], ["1", "11"], ["+", "-"]
    key = [options[0] for options in choices]
    for _ in range(200):
        changed = rng.randrange(len(key))
        key[changed] = rng.choice(choices[changed])
        gene, transcript, chromosome, strand = key
        kind, low = rng.choice(["exon", "CDS"]), rng.randrange(10_000)
        text = layout.format(gene, transcript, rng.randrange(2))
        lines.append(f"{chromosome}\tx\t{kind}\t{low + 1}\t{low + 30}\t.\t{strand}\t.\t{text}\n")
        parts_of.setdefault(tuple(key), []).append((kind, low))
    expected = []
    for (gene, _, chromosome, strand), own in parts_of.items():
        lows, coding = [low for _, low in own], [low for kind, low in own if kind == "CDS"]
        extent = min(lows), max(lows) + 30
        coding_extent = (min(coding), max(coding) + 30) if coding else (0, 0)
        expected.append((gene, chromosome, strand, *extent, 0, *coding_extent, 30 * len(coding)))
    monkeypatch.setattr(blocks, "_BLOCK_LENGTH", block)
    genes = read_annotation(cli.write("genes.dat", "".join(lines).encode()))
    assert sorted((gene.id, *astuple(t)) for gene in genes for t in gene.transcripts) == sorted(expected)


def test_the_limit_on_a_line_counts_characters_and_spares_the_sequence(cli):
    comment, sequence = "#" + "é" * (blocks.MAX_LINE_LENGTH - 3), "A" * 2 * blocks.MAX_LINE_LENGTH
    content = f"{comment}\n{NCBI_GFF}>chr1\n{sequence}\n\0"
    assert list(transcripts_of(cli, content.encode())) == ["TP53"]


def test_a_copy_on_a_patch_gives_way_to_the_main_chromosome(cli):
    copy = gff(("CDS", 1, 999, 'gene_id "TP53_1"; transcript_id "NM_1.6_1"; gene "TP53";'), chromosome="NW_1")
    neighbour = gff(*parts('gene_id "WRAP53"; transcript_id "NM_2";'))
    found = transcripts_of(cli, NCBI_GTF + neighbour + copy)
    assert {gene: row["chromosome"] for gene, row in found.items()} == {"TP53": "chr1", "WRAP53": "chr1"}


@pytest.mark.parametrize("text", [ENSEMBL_GTF, ENSEMBL_GFF], ids=["GTF", "GFF3"])
def test_annotations_link_gene_names(cli, text):
    assert read_gene_names(cli.write("names.dat", gzip.compress(text.encode()))) == {"ENSG1": ("TP53",)}


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (ENSEMBL_GTF + "chr1\tx\tgene\t5", "line 8: it has 4 columns"),
        (ENSEMBL_GTF.replace("\t300", "\t3e2"), "line 2: '101' to '3e2'"),
        (ENSEMBL_GFF.replace("\t950", "\t5"), "line 2: '51' to '5'"),
        (ENSEMBL_GTF.replace("\t940", "\t1" + "0" * 12), "line 7: '61' to '1000000000000'"),
        (ENSEMBL_GTF + "\n#\nchr1\0\n", "line 10 is not text"),
        (ENSEMBL_GTF + "#\n" * 14, "line 21: an annotation may have 20 lines"),
        (gff(("exon", 1, 9, 'name "x";')), "line 1: it has no gene_id"),
        (gff(("repeat_region", 1, 9, "ID=r")), "describes no genes"),
        (gff(("mRNA", 1, 9, "ID=T1;Parent=G1,")), "empty id"),
        ("chr1\t1\t9\n", "it needs six"),
        ("chr1\t1\t9\tG1\t0\t.\n", "No gene in the annotation has a strand"),
        (">chr1\nACGT\n", "is not GTF"),
        ("x" * blocks.MAX_LINE_LENGTH, "1,000,000 characters"),
    ],
    ids=lambda value: value[-25:],
)
@pytest.mark.parametrize("block", [40, 2_000_000])
def test_refusals(cli, monkeypatch, content, complaint, block):
    monkeypatch.setattr(blocks, "_BLOCK_LENGTH", block)
    monkeypatch.setattr(blocks, "MAX_LINES", 20)
    with pytest.raises(InputError, match=complaint):
        transcripts_of(cli, content)
