import gzip

import numpy as np
import pytest
from Bio import motifs as biopython

from motifgauge.core.motif import ASSUMED_SITES, Motif
from motifgauge.errors import InputError
from motifgauge.formats.motifs import read_library, read_motifs, write_meme, write_motifs
from motifgauge.formats.motifs.reading import parse_motifs
from motifgauge.settings.libraries import LIBRARIES

REAL_FILES = {
    "JASPAR2016_pfm_fungi.txt": 176,
    "JASPAR2024_CORE_fungi_non-redundant_pfms_transfac.txt": 178,
    "JASPAR2026_CORE_fungi_non-redundant.jaspar": 193,
    "JASPAR2026_CORE_vertebrates_non-redundant.jaspar": 1019,
    "YEASTRACT_20130918.meme": 732,
    "homer_yeast_known.motifs": 11,
    "macisaac_yeast.v1.meme": 124,
    "scpd_matrix.meme": 24,
    "yetfasco_all.meme": 1883,
    "formats/Arnt.sites": 1,
    "formats/SRF.pfm": 1,
    "formats/cisbp.txt": 2,
    "formats/clusterbuster.pfm": 3,
    "formats/dreme.txt": 3,
    "formats/hocomoco.txt": 1,
    "formats/homer.txt": 5,
    "formats/jaspar.txt": 5,
    "formats/meme.INO_up800.classic.oops.xml": 2,
    "formats/meme_full.txt": 3,
    "formats/meme_minimal.txt": 5,
    "formats/streme.txt": 5,
    "formats/streme.xml": 5,
    "formats/transfac.dat": 2,
    "formats/transfac.txt": 5,
}
COUNTS = [[8, 1, 1, 0], [0, 10, 0, 0], [2, 3, 4, 1]]
MEME = "MEME version 4\nMOTIF M1\nletter-probability matrix: {}\n0.4 0.3 0.2 0.1\n0 0 1 0\n"


def counts_of(record):
    return np.array([record.counts[base] for base in "ACGT"]).T


@pytest.mark.parametrize(("name", "number"), REAL_FILES.items())
def test_real_files_open(shared, name, number):
    assert len(read_motifs(shared / "data/motifs" / name)) == number


@pytest.mark.parametrize(
    ("name", "dialect"),
    [
        ("JASPAR2026_CORE_fungi_non-redundant.jaspar", "jaspar"),
        ("formats/Arnt.sites", "sites"),
        ("formats/SRF.pfm", "pfm"),
        ("formats/clusterbuster.pfm", "clusterbuster"),
        ("formats/meme.INO_up800.classic.oops.xml", "meme"),
        ("formats/transfac.dat", "transfac"),
    ],
)
def test_counts_agree_with_biopython(shared, name, dialect):
    path = shared / "data/motifs" / name
    with path.open() as file:
        for motif, record in zip(read_motifs(path), biopython.parse(file, dialect), strict=True):
            assert motif.counts == pytest.approx(counts_of(record), abs=1e-4)


@pytest.mark.parametrize(
    ("name", "twin", "tolerance"),
    [
        ("homer.txt", "meme_minimal.txt", 0.001),
        ("hocomoco.txt", "meme_minimal.txt", 0.001),
        ("streme.xml", "streme.txt", 1e-6),
    ],
)
def test_one_motif_in_two_dialects_is_the_same(shared, name, twin, tolerance):
    first, second = (read_motifs(shared / "data/motifs/formats" / file)[0] for file in (name, twin))
    assert first.id == second.id
    assert first.probabilities == pytest.approx(second.probabilities, abs=tolerance)


@pytest.mark.parametrize("group", ["fungi", "vertebrates"])
def test_bundled_libraries_are_jaspars(shared, group):
    published = read_motifs(shared / f"data/motifs/JASPAR2026_CORE_{group}_non-redundant.jaspar")
    for ours, theirs in zip(read_library(f"jaspar:{group}"), published, strict=True):
        assert (ours.id, ours.name) == (theirs.id, theirs.name)
        assert np.allclose(ours.counts, theirs.counts, atol=0.01)


def test_every_bundled_library_loads():
    assert [len(read_library(name)) for name in LIBRARIES] == [193, 1019, 927, 296, 103]


@pytest.mark.parametrize(
    "text",
    [
        "8 1 1 0\n0 10 0 0\n2 3 4 1\n",
        "8 0 2\n1 10 3\n1 0 4\n0 0 1\n",
        ">M1\nT [0 0 1]\nG [1 0 4]\nC [1 10 3]\nA [8 0 2]\n",
        "M1\nA:\t8\t0\t2\nC:\t1\t10\t3\nG:\t1\t0\t4\nT:\t0\t0\t1\n",
        "a | 8 0 2\nc | 1 10 3\ng | 1 0 4\nu | 0 0 1\n",
        ",1,2,3\nA,8,0,2\nC,1,10,3\nG,1,0,4\nT,0,0,1\n",
        '"","A","T","G","C"\n"1",8,0,1,1\n"2",0,0,0,10\n"3",2,1,4,3\n',
        "A;C;G;T\n0,8;0,1;0,1;0\n0;1;0;0\n0,2;0,3;0,4;0,1\n;;;\n",
        "Pos\tA\tC\tG\tT\n1\t.8\t.1\t.1\t0\n2\t0\t1\t0\t0\n3\t.2\t.3\t.4\t.1\n",
        "T G C A Pos\n0 1 1 8 1\n0 0 10 0 2\n1 4 3 2 3\n",
        "ID M1\nP0 A C G T\n01 8 1 1 0 A\n02 0 10 0 0 C\n03 2 3 4 1 N\n",
        '<dreme><motifs><motif id="m01" seq="ACN" nsites="10"><pos i="1" A=".8" C=".1" G=".1" T="0"/>'
        '<pos i="2" A="0" C="1" G="0" T="0"/><pos i="3" A=".2" C=".3" G=".4" T=".1"/>'
        "</motif></motifs></dreme>",
    ],
)
def test_one_matrix_however_it_is_laid_out(text):
    [motif] = parse_motifs(text)
    assert motif.probabilities == pytest.approx(np.divide(COUNTS, 10))


@pytest.mark.parametrize(
    "text", ["8 1 1 0\n9 1 0 0\n2 3 4 1\n5 5 0 0\n", "8 9 2 5\n1 1 3 5\n1 0 4 0\n0 0 1 0\n"]
)
def test_a_square_matrix_lies_so_that_its_totals_are_equal(text):
    assert parse_motifs(text)[0].counts[1] == pytest.approx([9, 1, 0, 0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tgactca\nRCACCC\nTGACTCA\n", {"TGACTCA": "TGACTCA", "RCACCC": "RCACCC"}),
        ("MCB ACGCGT\nSCB CRCGAAA\n", {"MCB": "ACGCGT", "SCB": "CRCGAAA"}),
        ("ACGCGT\tMCB\n", {"MCB": "ACGCGT"}),
        (">MCB box\nACGCGT\n>SCB\nCRCG\nAAA\n", {"MCB": "ACGCGT", "SCB": "CRCGAAA"}),
        ("set\trank\tword\tp_value\nup\t1\tTGACTCA\t1e-9\nall\t1\tTGACTCA\t1e-5\n", {"TGACTCA": "TGACTCA"}),
        ("set\trank\tword\tp_value\n", {}),
        ("Known sites\nname,word\nMCB,ACGCGT\n", {"MCB": "ACGCGT"}),
    ],
)
def test_words(text, expected):
    assert {motif.id: motif.consensus for motif in parse_motifs(text)} == expected


def test_meme_without_its_optional_parts_keeps_its_probabilities(cli):
    second = "MOTIF M2\nletter-probability matrix: nsites= 1\n0.4 0.3 0.2 0.1\nMOTIF M3\n"
    third = "letter-probability matrix: w=1 nsites= 12.0\n0.4 0.3 0.2 0.1"
    motifs = read_motifs(cli.write("motifs", MEME.format("") + second + third))
    assert [motif.sites for motif in motifs] == [ASSUMED_SITES, ASSUMED_SITES, 12]
    for motif in motifs:
        assert motif.probabilities[0] == pytest.approx([0.4, 0.3, 0.2, 0.1])


def test_scores_use_each_columns_total_and_stay_finite():
    [motif] = parse_motifs(">M1\nA [3 0]\nC [0 7]\nG [0 0]\nT [0 0]\n")
    expected = np.log2([[3.25, 0.25, 0.25, 0.25], [0.125, 3.625, 0.125, 0.125]])
    assert motif.log_odds(np.full(4, 0.25)) == pytest.approx(expected)
    assert motif.reverse_complement().log_odds(np.full(4, 0.25)) == pytest.approx(expected[::-1, ::-1])


def test_motifs_may_share_a_name():
    motifs = parse_motifs(">M1 GCN4\n1 2 3 4\n>M2 GCN4\n4 3 2 1\n")
    assert [(motif.id, motif.name) for motif in motifs] == [("M1", "GCN4"), ("M2", "GCN4")]


def test_cisbp_repeats_become_one_motif_and_empty_matrices_are_left_out(caplog):
    record = "TF Name\t{}\nMotif\t{}\nPos\tA\tC\tG\tT\n{}\n\n".format
    [motif] = parse_motifs(
        record("X", "M1", "1\t1\t0\t0\t0") + record("Z", "M2", "") + record("Y", "M1", "1\t1\t0\t0\t0")
    )
    assert (motif.id, motif.name) == ("M1", "X/Y")
    assert "M2" in caplog.text


def test_windows_text_and_gzip(cli):
    text = MEME.format("w= 2").replace("\n", "\r\n")
    for content in (text.encode("utf-16"), gzip.compress(text.encode("utf-8-sig"))):
        assert read_motifs(cli.write("motifs", content))[0].width == 2


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (">M1\n1 2 3 4\n>M1\n4 3 2 1\n", "Several motifs have the id M1"),
        (">M1\n1 2 3 4\n0 0 0 0\n", "only zeros at position 2"),
        (">M1\n1 2 3 4\n1 2 x 4\n1 2 3 4\n", "has the row 1, 2, X, 4"),
        (">M1\nA [1 2]\nC [1 2]\nG [1]\nT [1 2]\n", "equally many numbers"),
        (">M1\n1 2 3 4\n>M2\n", "M2 has no matrix"),
        ("Pos A C G T\n1 8 1 1\n2 0 9 0\n", "one value for each heading"),
        ("".join(f"{position} 8 1 1\n" for position in range(1, 7)), "four numbers"),
        ("-3 2 -1 5\n1 1 1 -9\n", "not log-odds"),
        ("0 1 0 0\n0 0 1 0\n0 0 0 1\n1 0 0 0\n", "could lie either way"),
        ("1 1 1 1\n" * 101, "at most 100"),
        (MEME.format("w= 3"), "has 2 rows but says w= 3"),
        (MEME.format("alength= 20"), "give DNA motifs"),
        (MEME.format("nsites= many"), "claims 'many' sites"),
        (MEME.format("") + "MOTIF M2\n", "M2 needs exactly one"),
        ("ID M1\nP0 A C G T\n01 1 2 3 4\n//\nID M2\n//\n", "M2 needs one matrix"),
        ('<!DOCTYPE MEME [<!ENTITY a "b">]><MEME>&a;</MEME>', "declares entities"),
        ("<MEME><motifs>", "cut short"),
        ("<html/>", "give the XML of MEME"),
        ("gene\tlog2FC\tp\nYAL001C\t1\t0.1\n", "fits no known format"),
    ],
)
def test_faults_are_named(cli, text, complaint):
    with pytest.raises(InputError, match=f"motifs.dat: .*{complaint}"):
        read_motifs(cli.write("motifs.dat", text))


@pytest.mark.parametrize("format", ["meme", "meme-xml", "jaspar", "transfac", "homer", "consensus"])
def test_what_is_written_is_read_back(tmp_path, format):
    generator = np.random.default_rng(1)
    motifs = [
        Motif.from_counts(f"<$M&{width}>", generator.multinomial(30, [0.7, 0.1, 0.2, 0], width), name="it's")
        for width in (1, 4, 5, 100)
    ]
    write_motifs(motifs, tmp_path / "out", format)
    for before, after in zip(motifs, read_motifs(tmp_path / "out"), strict=True):
        assert after.id == before.id
        if format == "consensus":
            assert after.consensus == before.consensus
        elif format == "homer":
            assert after.probabilities == pytest.approx(before.probabilities, abs=0.003)
        else:
            assert after.name == before.name
            assert after.counts == pytest.approx(before.counts, abs=1e-6)


@pytest.mark.parametrize("format", ["meme", "meme-xml", "jaspar", "transfac", "homer", "consensus"])
def test_no_motifs_is_a_file_that_can_be_read(tmp_path, format):
    write_motifs([], tmp_path / "out", format)
    assert read_motifs(tmp_path / "out") == []


@pytest.mark.parametrize(
    ("format", "dialect"), [("meme", "minimal"), ("jaspar", "jaspar"), ("transfac", "transfac")]
)
def test_biopython_reads_what_is_written(tmp_path, format, dialect):
    write_motifs([Motif.from_counts("M1", COUNTS)], tmp_path / "out", format)
    with (tmp_path / "out").open() as file:
        assert counts_of(biopython.read(file, dialect)) == pytest.approx(np.array(COUNTS))


def test_ids_that_would_be_written_alike_are_refused(tmp_path):
    with pytest.raises(InputError, match="a_b"):
        write_meme([Motif.from_consensus("ACGT", id=id) for id in ("a b", "a_b")], tmp_path / "out")


@pytest.mark.parametrize(
    "text",
    [
        "Transcription factor,Consensus\nx,ACGTT\ny,ACGTT\n",
        "".join(
            f"Gene:  {id}  Motif:  AC.TT\nA: 1 0 0 0 0\nC: 0 1 0 0 0\nG: 0 0 1 0 0\nT: 0 0 0 1 1\n\n"
            for id in "xy"
        ),
        "".join(
            f"NA {id}\nP0 A C G T cons inf\n01 9 0 0 0 A 2\n02 0 9 0 0 C 2\n03 0 0 9 0 G 2\n04 0 0 0 9 T 2\n"
            "05 0 0 0 9 T 2\n//\n"
            for id in "xy"
        ),
    ],
    ids=["words", "UniPROBE", "SwissRegulon"],
)
def test_databases_own_layouts_keep_the_names(cli, text):
    assert [(m.id, m.consensus) for m in read_motifs(cli.write("m", text))] == [
        ("x", "ACGTT"),
        ("y", "ACGTT"),
    ]


def test_words_typed_on_one_line_are_as_many_motifs(cli):
    assert [m.id for m in read_motifs(cli.write("m", "TGASTCA, CACGTG"))] == ["TGASTCA", "CACGTG"]


def test_a_heading_between_semicolons_is_no_comment(cli):
    text = "; T; G; C; A\n1; 9; 0; 0; 0\n2; 0; 9; 0; 0\n3; 0; 0; 9; 0\n4; 0; 0; 0; 9\n5; 9; 0; 0; 0\n"
    assert read_motifs(cli.write("m", text))[0].consensus == "TGCAT"
