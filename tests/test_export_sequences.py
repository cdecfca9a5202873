import re

from Bio import SeqIO

PROMOTERS = {f"G{n}": "ACGT" * (n + 1) for n in range(8)} | {"masked": "NNNN"}


def export(cli, sets, *options):
    cli.write("promoters.fa", "".join(f">{gene}\n{dna}\n" for gene, dna in PROMOTERS.items()))
    cli.write("sets", "set\tgene\n" + "".join(f"{name}\t{gene}\n" for name, gene in sets))
    return cli.run(
        "export-sequences", "--promoters", "promoters.fa", "--gene-sets", "sets", "--out-dir", "out", *options
    )


def sequences(cli, name):
    with (cli.folder / "out" / name).open() as file:
        return {record.id: str(record.seq) for record in SeqIO.parse(file, "fasta")}


def test_background_is_every_other_usable_promoter(cli):
    export(cli, [("a", "G0"), ("a", "G1"), ("a", "masked")])
    assert sequences(cli, "foreground/a.fasta") == {"G0": "ACGT", "G1": "ACGTACGT"}
    assert sequences(cli, "background/a.fasta") == {f"G{n}": PROMOTERS[f"G{n}"] for n in range(2, 8)}


def test_a_selection_gives_the_background(cli):
    cli.write("selection", "gene\tclass\nG0\tup\nG1\tbackground\nG2\tbackground\nG3\tother\n")
    export(cli, [("a", "G0"), ("a", "G1")], "--selection", "selection", "--length", 3)
    assert sequences(cli, "background/a.fasta") == {"G2": "CGT"}


def test_the_seed_settles_a_sampled_background(cli):
    def sample(seed):
        export(cli, [("a", "G0")], "--max-background", 3, "--seed", seed)
        return set(sequences(cli, "background/a.fasta"))

    assert len(sample(1)) == 3
    assert sample(1) == sample(1) != sample(2)


def test_file_names_are_safe_and_distinct(cli):
    names = ["a/b", "a:b", "A b", "a_b_2", "../..", "$(x) -rf", "細胞", "x" * 300]
    export(cli, [(name, f"G{n}") for n, name in enumerate(names)])
    files = cli.table("out/sets.tsv")["file"].tolist()
    assert len({file.lower() for file in files}) == len(names)
    assert all(re.fullmatch(r"[A-Za-z0-9][\w.+-]{0,120}", file, re.ASCII) for file in files)
    for name, file in cli.table("out/sets.tsv")[["set", "file"]].itertuples(index=False):
        assert list(sequences(cli, f"foreground/{file}")) == [f"G{names.index(name)}"]


def test_no_sets_is_a_result(cli):
    assert "no gene sets" in export(cli, [])
    assert cli.table("out/sets.tsv").empty
