import random

import pytest
from scipy.stats import false_discovery_control, fisher_exact

# Chen's Tables 3 and 4: Swi4 and Mbp1 p-values, then the word's forward and reverse sites. The paper prints
# one pair of p-values for two histone genes that share a promoter, and -536 for YBL056W's site at -535.
HISTONES = {
    "YBL002W": (1.1e-3, 3.9e-3, "", "-397"),
    "YBL003C": (1.1e-3, 3.9e-3, "-309", ""),
    "YBR009C": (2.3e-2, 9.3e-2, "-375", "-299"),
    "YBR010W": (2.3e-2, 9.3e-2, "-354", "-278"),
    "YDR224C": (5.6e-6, 6.0e-2, "", ""),
    "YDR225W": (5.6e-6, 6.0e-2, "", ""),
    "YNL030W": (4.5e-1, 1.0, "-383", "-316"),
    "YNL031C": (4.5e-1, 1.0, "-367", "-300"),
}
CDK_REGULATORS = {
    "YBL056W": (6.6e-1, 5.2e-1, "", "-535"),
    "YDL155W": (5.1e-1, 7.8e-1, "-225", "-52"),
    "YGR108W": (7.8e-2, 1.1e-1, "", ""),
    "YGR109C": (5.7e-5, 1.1e-8, "", ""),
    "YMR199W": (1.2e-6, 1.5e-4, "", "-185"),
    "YPL256C": (5.0e-3, 4.3e-2, "", "-80"),
    "YPR119W": (4.9e-5, 5.1e-3, "-326", ""),
}

GENES = [f"G{n:02}" for n in range(40)]
SETS = {"first": GENES[:10], "second": GENES[10:30]}
TARGETS = [*GENES[:6], GENES[12], GENES[35]]


def write_sets(cli, sets):
    return cli.write("sets", "set\tgene\n" + "".join(f"{s}\t{g}\n" for s in sets for g in sets[s]))


def write_promoters(cli, starts=None):
    """G00 to G03, and G20, carry TTTATTA."""
    rng, records = random.Random(1), []
    for number, gene in enumerate(GENES):
        dna = "".join(rng.choices("ACGT", k=93)) + ("TTTATTA" if number in (0, 1, 2, 3, 20) else "CCGCCGC")
        start = (starts or {}).get(gene, 1000 * number)
        records.append(f">{gene} chrI:{start + 1}-{start + 100}(+)\n{dna}\n")
    return "--promoters", cli.write("promoters.fa", "".join(records))


def command(cli, binding, *options, sets=SETS):
    files = "--gene-sets", write_sets(cli, sets), "--binding", cli.write("binding", binding)
    return "check-binding", *files, "--out", "out", *options


def matrix(yes="1e-5", no="0.4"):
    return "gene\tF\n" + "".join(f"{gene}\t{yes if gene in TARGETS else no}\n" for gene in GENES)


def pairs(heading, yes="1e-5", no="0.4"):
    return f"factor\tgene\t{heading}\n" + "".join(f"F\t{line}\n" for line in matrix(yes, no).splitlines()[1:])


def counts(cli):
    table = cli.table("out").set_index(["set", "motif"])
    return {
        key: tuple(row) for key, row in table[["genes", "bound", "other_genes", "other_bound"]].iterrows()
    }


def test_tables_3_and_4(cli, shared):
    sets = {"ATGCGAA": HISTONES, "AAGCGAA": CDK_REGULATORS}
    words = cli.write("words", "\n".join(sets))
    cli.run(
        "check-binding", "--gene-sets", write_sets(cli, sets), "--motifs", words,
        "--binding", shared / "data/chip/lee2002_pvalues.tsv.gz", "--factor", "Swi4,Mbp1",
        "--promoters", shared / "data/yeast/upstream1000.fa.gz", "--length", 700,
        "--out", "out", "--out-genes", "genes",
    )  # fmt: skip
    header, *lines = (line.split("\t") for line in (cli.folder / "genes").read_text().splitlines())
    found = {word: {} for word in sets}
    for row in (dict(zip(header, line, strict=True)) for line in lines):
        word, p_values = row["set"], (float(row[f"{factor}_binding_p"]) for factor in ("SWI4", "MBP1"))
        found[word][row["gene"]] = (*p_values, row[f"{word}_forward"], row[f"{word}_reverse"])
    assert found == sets
    swi4 = cli.table("out").set_index(["set", "motif", "factor"]).loc["ATGCGAA", "", "SWI4"]
    assert swi4[["genes", "bound", "independent_genes", "independent_bound"]].tolist() == [8, 2, 4, 1]


@pytest.mark.parametrize(
    "binding",
    [
        matrix(),
        matrix("1", "0"),
        matrix("Yes", ""),
        "\n".join(TARGETS),
        "TF\ttarget\n" + "".join(f"F\t{gene}\n" for gene in TARGETS),
        ", ".join(TARGETS),
        "TF\ttarget\tdistance\n" + "".join(f"F\t{gene}\t-1{gene[1:]}\n" for gene in TARGETS),
        pairs("p_value"),
        pairs("FDR"),
        pairs("-log10(p)", "5", "0.4"),
        pairs("call", "yes", "no"),
        "track name=x\n"
        + "".join(f"I\t{1000 * int(g[1:]) + 99}\t{1000 * int(g[1:]) + 1000}\n" for g in TARGETS),
    ],
    ids=lambda binding: binding[:24],
)
def test_every_kind_of_binding_data_gives_fishers_test(cli, binding):
    cli.run(*command(cli, binding, *write_promoters(cli)))
    assert counts(cli) == {("first", ""): (10, 6, 30, 2), ("second", ""): (20, 1, 20, 7)}
    expected = [
        fisher_exact(t, alternative="greater").pvalue for t in ([[6, 4], [2, 28]], [[1, 19], [7, 13]])
    ]
    table = cli.table("out")
    assert table["p_value"].tolist() == pytest.approx(expected, 1e-5)
    assert table["q_value"].tolist() == pytest.approx(false_discovery_control(expected), 1e-5)


@pytest.mark.parametrize(
    ("binding", "complaint"),
    [(pairs("value"), "may say which genes are bound"), ("gene\tscore\nG01\t0.9\nG02\t0.8\n", "hold scores")],
    ids=["pairs", "matrix"],
)
def test_values_of_unknown_meaning_are_refused(cli, binding, complaint):
    assert complaint in cli.refuse(*command(cli, binding))


def test_unmeasured_genes_are_in_no_count(cli):
    cli.run(*command(cli, matrix().replace("G00\t1e-5", "G00\tNA").replace("G39\t0.4\n", "")))
    assert counts(cli)["first", ""] == (9, 5, 29, 2)


def test_carriers_of_a_word_too_short_for_the_cutoff(cli):
    motifs = "--motifs", cli.write("words", "TTTATTA\nACG\n"), "--site-p", 1e-9
    cli.run(*command(cli, matrix(), *write_promoters(cli), *motifs, "--out-plot", "plot.png"))
    found = counts(cli)
    assert found["", "TTTATTA"] == (5, 4, 35, 4)
    assert found["first", "TTTATTA"] == (4, 4, 36, 4)
    assert (cli.folder / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_sites_are_mapped_and_tested(cli):
    outputs = "--out-bed", "bed", "--out-site-tests", "site_tests", "--out-site-map", "map.png"
    cli.run(*command(cli, matrix(), *write_promoters(cli), "--motifs", cli.write("w", "TTTATTA\n"), *outputs))
    assert (cli.folder / "bed").read_text().startswith("chrI\t93\t100\t")
    assert cli.table("site_tests").set_index("set")["genes_with_site"].to_dict() == {"first": 4, "second": 1}


def test_a_shared_promoter_is_one_piece_of_evidence(cli):
    cli.run(*command(cli, matrix(), *write_promoters(cli, {"G01": 10})))
    best = cli.table("out").iloc[0]
    assert (best["bound"], best["independent_bound"]) == (6, 5)
    once = fisher_exact([[5, 4], [2, 28]], alternative="greater").pvalue
    assert best["q_value"] == pytest.approx(2 * once, 1e-5)


def test_a_selection_gives_the_universe_and_the_expression(cli):
    rows = "".join(
        f"{g}\t{'down' if g in TARGETS else 'background'}\t-{n}\t0.5\n" for n, g in enumerate(GENES[:36])
    )
    cli.write("selection", "gene\tclass\tlog2_fold_change\tp_value\n" + rows)
    cli.run(*command(cli, "\n".join(TARGETS), "--selection", "selection", "--out-genes", "genes"))
    assert counts(cli)["first", ""] == (10, 6, 26, 2)
    gene = cli.table("genes").set_index("gene").loc["G03"]
    assert gene[["class", "log2_fold_change", "bound_by"]].tolist() == ["down", -3, "targets"]


def test_a_bare_target_list_compares_the_sets_and_says_so(cli):
    assert "only with the other sets" in cli.run(*command(cli, "\n".join(TARGETS)))
    assert counts(cli)["first", ""] == (10, 6, 20, 1)


def test_a_table_of_bound_genes_alone_is_noticed(cli):
    assert "Only bound genes" in cli.run(*command(cli, matrix(no="NA")))


def test_no_sets_give_empty_tables(cli):
    cli.run(*command(cli, matrix(), "--out-genes", "genes", "--out-plot", "plot.png", sets={}))
    assert cli.table("out").empty
    assert cli.table("genes").empty


@pytest.mark.parametrize(
    ("binding", "options", "complaint"),
    [
        (matrix("3.5"), (), "line 2, column F: '3.5' is no p-value"),
        (matrix(), ("--factor", "Gcn4"), "has no factor 'Gcn4'"),
        (matrix().replace("G", "X"), (), "Only 0 of 30 genes"),
        ("gene\tF\n", (), "has no gene with a value"),
        ("chrI\t10\t500\n", (), "Peaks need --promoters"),
        (matrix(), ("--motifs", "jaspar:fungi"), "give --promoters too"),
    ],
    ids=["scores", "factor", "names", "empty", "peaks", "motifs"],
)
def test_refusals(cli, binding, options, complaint):
    assert complaint in cli.refuse(*command(cli, binding, *options))
