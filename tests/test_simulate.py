import gzip
import runpy

import numpy as np
import pytest
from Bio import SeqIO

from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.formats.text import read_bytes
from motifgauge.methods.discovery.discover import discover_motifs
from motifgauge.methods.simulation import simulate
from motifgauge.methods.simulation.power import power_curve
from motifgauge.methods.words.search import enrich_words
from motifgauge.settings.discover_motifs import DiscoveryRule
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.simulate import Design, PowerRule

SMALL = ["--genes", 120, "--promoter-length", 200, "--clusters", 1]


def test_the_script_reproduces_the_test_data(test_data, tmp_path):
    runpy.run_path(test_data.parent / "dev/make_test_data.py")["make_test_data"](tmp_path)
    assert [p.name for p in tmp_path.iterdir() if read_bytes(p) != read_bytes(test_data / p.name)] == []


def test_promoters_lie_before_the_start_codons(test_data):
    with gzip.open(test_data / "genome.fa.gz", "rt") as file:
        genome = {record.id: record.seq for record in SeqIO.parse(file, "fasta")}
    promoters = {record.id: record.seq for record in SeqIO.parse(test_data / "promoters.fa", "fasta")}
    rows = [line.split("\t") for line in read_bytes(test_data / "annotation.gff3.gz").decode().splitlines()]
    coding = [row for row in rows if row[2:3] == ["CDS"]]
    assert len(coding) == len(promoters)
    for (chromosome, _, _, start, end, _, strand, *_), promoter in zip(
        coding, promoters.values(), strict=True
    ):
        around = genome[chromosome][int(start) - 1 - 700 * (strand == "+") : int(end) + 700 * (strand == "-")]
        gene = around if strand == "+" else around.reverse_complement()
        assert gene[:700] == promoter
        assert gene[700:].translate(cds=True).startswith("M")


def test_the_truth_lists_what_was_planted(cli):
    said = cli.run(
        "simulate", *SMALL, "--divergent", 1, "--consensus", "GGATTCCA", "--carriers", 0.5, "--out-dir", "s"
    )
    assert "Simulated" in said
    promoters = {record.id: record.seq for record in SeqIO.parse("s/promoters.fa", "fasta")}
    sites, targets = cli.table("s/sites.tsv").query("motif == 'M1'"), cli.table("s/gene_sets.tsv")
    assert len(sites) == 20
    assert set(sites["gene"]) < set(targets.query("set == 'direct'")["gene"])
    for site in sites.itertuples():
        there = promoters[site.gene][200 + site.position :][:8]
        assert site.sequence == (there if site.strand == "+" else there.reverse_complement())
    assert (sites["sequence"] == "GGATTCCA").sum() >= 14


def test_only_the_targets_change_and_the_rest_have_uniform_p_values():
    run = simulate(Design(genes=1000, promoter_length=100, clusters=0))
    change = run.deletion["log2FoldChange"]
    assert change[list(run.targets["direct"])].mean() == pytest.approx(-2, abs=0.2)
    assert change[list(run.targets["indirect"])].mean() == pytest.approx(2, abs=0.2)
    assert (run.deletion["pvalue"][run.selection.genes("background")] < 0.1).mean() == pytest.approx(
        0.1, abs=0.03
    )


def test_given_promoters_change_only_at_the_sites_and_keep_their_gaps():
    sequences = {f"g{number}": "N" * 30 + "AC" * 40 + "N" * 90 for number in range(200)} | {"short": "ACGT"}
    run = simulate(Design(clusters=0), promoters=Promoters.from_sequences(sequences))
    for site in run.sites.itertuples():
        start, old = 200 + site.position, sequences[site.gene]
        sequences[site.gene] = (
            old[:start] + run.promoters.sequence(site.gene)[start:][:10] + old[start + 10 :]
        )
        assert "N" not in old[start : start + 10]
    assert sequences == {gene: run.promoters.sequence(gene) for gene in sequences}
    assert run.genome is None


def test_a_motif_like_another_planted_one_is_pointed_out(cli):
    assert "resembles M2" in cli.run("simulate", *SMALL, "--consensus", "TGACTCA", "--out-dir", "s")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--direct-targets", 100], "needs 160 genes"),
        (["--consensus", "ACGT?"], "IUPAC"),
        (["--motif", "M1"], "--motifs"),
        (["--power"], "--set-sizes"),
        (["--discovery"], "--power"),
        (["--length", 100], "--promoter-length"),
        (["--genes", 200_000, "--promoter-length", 20_000], "lower one"),
    ],
)
def test_an_impossible_design_is_refused(cli, arguments, complaint):
    assert complaint in cli.refuse("simulate", *SMALL, *arguments, "--out-dir", "s")


def test_an_earlier_genome_is_not_left_beside_other_promoters(cli, test_data):
    cli.run("simulate", *SMALL, "--out-dir", "s")
    assert "earlier run" in cli.refuse(
        "simulate", "--promoters", test_data / "promoters.fa", "--out-dir", "s"
    )


def test_power_agrees_with_whole_simulations():
    design = Design(genes=300, promoter_length=300, direct_targets=14, clusters=0, divergent=0)
    found = []
    for seed in range(25):
        run = simulate(design, seed=seed)
        words = enrich_words(Study(run.promoters, None, GeneSets({"set": run.targets["direct"]})), WordRule())
        found.append((words["q_value"] <= 0.05).any())
    power = power_curve(design, PowerRule(set_sizes=(), trials=25))["power"][0]
    assert 0.2 < np.mean(found) < 0.9
    assert power == pytest.approx(np.mean(found), abs=0.3)


def test_the_power_of_discovery_agrees_with_whole_simulations():
    design = Design(genes=300, promoter_length=300, direct_targets=7, clusters=0, divergent=0)
    found = []
    for seed in range(25):
        run = simulate(design, seed=seed)
        study = Study(run.promoters, None, GeneSets({"set": run.targets["direct"]}))
        found.append((discover_motifs(study, DiscoveryRule(ranked=False)).table["q_value"] <= 0.05).any())
    curve = power_curve(design, PowerRule(set_sizes=(1,), trials=25, discovery=True))
    alone, power = curve.query("method == 'discover-motifs'")["power"]
    assert 0.2 < np.mean(found) < 0.9
    assert (alone, power) == (0, pytest.approx(np.mean(found), abs=0.3))


def test_without_sites_nothing_is_found():
    design = Design(genes=200, promoter_length=200, carriers=0)
    assert power_curve(design, PowerRule(set_sizes=(), trials=5, discovery=True))["found"].tolist() == [0] * 4


def test_power_rises_with_the_genes_and_ignores_the_thread_count(cli):
    for threads in (1, 2):
        cli.run(
            "simulate",
            *SMALL,
            "--power",
            "--discovery",
            "--set-sizes",
            2,
            "--trials",
            4,
            "--threads",
            threads,
            "--out-dir",
            threads,
        )
    assert cli.table("1/power.tsv").query("method == 'enrich-words'")["power"].tolist() == [0, 1]
    for name in ("power.tsv", "power.png"):
        assert (cli.folder / "1" / name).read_bytes() == (cli.folder / "2" / name).read_bytes()
