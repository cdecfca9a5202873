import pytest

GENERAL, OWN = ["TGACTCA", "TGAGTCA", "TGACTCAT"], ["CCAATCA", "ACGCGTA", "TGAAACA"]


@pytest.fixture
def summarise(cli):
    def run(experiments, *options):
        results = []
        for name, motifs in experiments.items():
            rows = "".join(f"{consensus}\tup\t{q}\n" for consensus, q in motifs)
            results += ["--results", cli.write(f"{name}.tsv", "consensus\tdirection\tq_value\n" + rows)]
        outputs = ["--out", "out", "--out-findings", "findings", "--out-plot", "plot.png"]
        cli.run("summarise-experiments", *results, *outputs, *options)
        return cli.table("out").set_index("family")

    return run


def test_a_motif_of_unrelated_mutants_is_general_on_either_strand(summarise):
    mutants = {f"m{n}": [(OWN[n], 1e-5), (GENERAL[n], 1e-9 * (n + 1)), ("GGGGCC", 0.5)] for n in range(3)}
    families = summarise(mutants, "--library", "jaspar:fungi")
    assert families["general_response"].to_dict() == {"TGACTCA": "yes", **dict.fromkeys(OWN, "no")}
    assert families.loc["TGACTCA", ["experiments", "first_in", "found_in"]].tolist() == [3, 0, "m0, m1, m2"]
    assert "GCN4" in families.loc["TGACTCA", "resembles"]


def test_repeats_of_one_mutant_are_related_unless_grouped_otherwise(cli, summarise):
    repeats = {name: [(OWN[0], 1e-5), (GENERAL[0], 1e-9)] for name in "abc"}
    assert set(summarise(repeats)["general_response"]) == {"no"}
    groups = cli.write("groups", "experiment\tgroup\na\tx\nb\ty\nc\tz\n")
    assert set(summarise(repeats, "--groups", groups)["general_response"]) == {"yes"}


def test_no_significant_motif_is_a_result(cli, summarise):
    assert summarise({"a": [(OWN[0], 0.9)], "b": []}, "--library", "jaspar:fungi").empty
    assert cli.table("findings").empty
