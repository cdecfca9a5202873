def test_the_demo_finds_what_it_planted(cli):
    cli.run("demo", "--out-dir", "demo", "--threads", "1")
    page = (cli.folder / "demo/report.html").read_text()
    assert "A simulated experiment" in page
    assert "Ontology version: simulated" in page
    assert (cli.folder / "demo/report.pdf").stat().st_size > 10_000
    significant = cli.table("demo/discovered.tsv").query("q_value <= 0.05")["motif"]
    matches = cli.table("demo/matches.tsv").query("rank == 1").set_index("motif")["match"]
    assert set(matches[significant]) == {"M1", "M2"}
    assert set(cli.table("demo/factors.tsv")["motif"][:2]) == {"M1", "M2"}


def test_it_gives_what_the_steps_give_one_by_one(cli, test_data):
    table, promoters = (
        ["--expression", test_data / "expression.tsv"],
        ["--promoters", test_data / "promoters.fa"],
    )
    cli.run("analyse", *table, *promoters, "--length", "500", "--min-fold", "2", "--out-dir", "all")
    cli.run("select-genes", *table, "--min-fold", "2", "--out", "selection.tsv")
    cli.run(
        "discover-motifs", "--selection", "selection.tsv", *promoters, "--length", "500", "--out", "found.tsv"
    )
    assert (cli.folder / "all/discovered.tsv").read_text() == (cli.folder / "found.tsv").read_text()


def test_no_changed_gene_gives_a_report_that_says_so(cli, test_data):
    flat = cli.write("flat.tsv", "".join(f"SIM{number:04}\t0\n" for number in range(1, 501)))
    inputs = ["--expression", flat, "--promoters", test_data / "promoters.fa"]
    library = ["--gmt", test_data / "processes.gmt", "--motifs", test_data / "motifs.meme"]
    cli.run("analyse", *inputs, *library, "--pdf", "--out-dir", "all")
    assert "No gene passed the thresholds" in (cli.folder / "all/report.html").read_text()


def test_a_late_failure_leaves_nothing(cli, test_data):
    inputs = [
        "--expression",
        test_data / "expression.tsv",
        "--promoters",
        cli.write("p.fa", ">other\nACGT\n"),
    ]
    assert "match the promoters" in cli.refuse("analyse", *inputs, "--out-dir", "all")


def test_a_folder_never_holds_a_mix_of_two_runs(cli, test_data):
    inputs = ["--expression", test_data / "expression.tsv", "--promoters", test_data / "promoters.fa"]
    for _ in range(2):
        cli.run("analyse", *inputs, "--gmt", test_data / "processes.gmt", "--out-dir", "all")
    before = (cli.folder / "all/report.html").read_bytes()
    assert "go-clusters.tsv is from an earlier run" in cli.refuse("analyse", *inputs, "--out-dir", "all")
    assert (cli.folder / "all/report.html").read_bytes() == before
