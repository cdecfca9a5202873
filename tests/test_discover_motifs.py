import re

import numpy as np
import pandas as pd
import pytest

from motifgauge.core.alphabet import IUPAC, decode, reverse_complement
from motifgauge.core.binding import Binding
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.promoters import Promoters
from motifgauge.core.selection import Selection
from motifgauge.core.study import Study
from motifgauge.formats.motifs import read_motifs
from motifgauge.methods.discovery.discover import discover_motifs
from motifgauge.settings.discover_motifs import DiscoveryRule

FEW = DiscoveryRule(min_motifs=1)


class Genome:
    """Random promoters to plant sites in. `genes` is in no order of name."""

    def __init__(self, count=800, length=400):
        self.rng = np.random.default_rng(0)
        self.genes = [f"g{number:04}" for number in self.rng.permutation(count)]
        self.sequences = {g: decode(self.rng.integers(4, size=length, dtype=np.uint8)) for g in self.genes}

    def plant(self, pattern, genes, between=(0, 380)):
        for gene in genes:
            site = "".join(self.rng.choice(list(IUPAC[symbol])) for symbol in pattern)
            start, sequence = self.rng.integers(*between), self.sequences[gene]
            self.sequences[gene] = sequence[:start] + site + sequence[start + len(site) :]

    def search(self, listed, gene_sets=None, rule=FEW, binding=None):
        selection = Selection.from_classes(dict.fromkeys(listed, "up"), has_universe=False)
        study = Study.assemble(Promoters.from_sequences(self.sequences), selection, gene_sets)
        return discover_motifs(study, rule, binding=binding).table


@pytest.fixture
def genome():
    return Genome()


def rows_with(table, site):
    """The motifs whose pattern matches within this site, on either strand."""
    expressions = ("".join(f"[{IUPAC[symbol]}]" for symbol in pattern) for pattern in table["pattern"])
    return table[[bool(re.search(found, f"{site} {reverse_complement(site)}")) for found in expressions]]


def evidence_for(table, site):
    return rows_with(table, site)["log10_e_value"].max()


@pytest.mark.parametrize("pattern", ["CGGNNNNNNNNNNNCCG", "RTCRYNNNNNACG", "TGASTCA"])
def test_spaced_and_degenerate_motifs_are_found_whole(genome, pattern):
    genome.plant(pattern, genome.genes[:120])
    best = genome.search(genome.genes[:150]).iloc[0]
    assert best["pattern"] in (pattern, reverse_complement(pattern))
    assert best["q_value"] < 1e-6


def test_five_genes_are_enough(genome):
    for between in ((200, 250), (260, 310)):
        genome.plant("TTTGCTCA", genome.genes[:5], between)
    assert rows_with(genome.search(genome.genes[:5]), "TTTGCTCA")["q_value"].min() < 0.05


def test_two_thousand_genes_are_not_too_many():
    genome = Genome(5000, 100)
    genome.plant("TTACGTCA", genome.genes[:2000:6], (0, 90))
    assert rows_with(genome.search(genome.genes[:2000]), "TTACGTCA")["rank"].min() == 1


def test_sites_that_gather_at_one_distance_count_for_more(genome):
    genome.plant("TTACGTCA", genome.genes[:25], (280, 320))
    learned, flat = (
        genome.search(genome.genes[:30], rule=DiscoveryRule(1, positional=p)) for p in (True, False)
    )
    assert evidence_for(learned, "TTACGTCA") > evidence_for(flat, "TTACGTCA") + 1


def test_the_motif_of_the_first_genes_leads_one_with_more_evidence(genome):
    genome.plant("TTACGTCA", genome.genes[:14])
    genome.plant("GGCTCATC", genome.genes[30:150])
    table = genome.search(genome.genes[:150])
    assert rows_with(table, "TTACGTCA")["rank"].min() == 1
    assert evidence_for(table, "GGCTCATC") > evidence_for(table, "TTACGTCA")
    assert rows_with(genome.search(sorted(genome.genes[:150])), "GGCTCATC")["rank"].min() == 1


def test_a_strong_motifs_variants_are_not_listed_as_motifs(genome):
    for variant, genes in (("GGCTCATC", slice(0, 70)), ("GGCTAATC", slice(70, 95))):
        genome.plant(variant, genome.genes[genes], (0, 180))
    genome.plant("TTACGTCA", genome.genes[:100:4], (200, 380))
    table = genome.search(genome.genes[:100]).query("q_value <= 0.05")
    assert len(table) == 2
    assert len(rows_with(table, "TTACGTCA")) == 1


def test_a_cluster_reveals_a_small_response_and_is_named(genome):
    cluster = genome.genes[200:212]
    genome.plant("TTACGTCA", cluster)
    clusters = GeneSets({"up_1": cluster, "up_2": genome.genes[100:130]}, {"up_1": "detoxification"})
    (found,) = rows_with(genome.search(genome.genes[:250], clusters), "TTACGTCA").itertuples()
    assert found.q_value < 0.05
    assert (found.strongest_in, found.genes, found.genes_with_site) == ("up_1", 12, 12)
    assert found.processes == "detoxification (up_1)"
    assert genome.search(genome.genes[:250])["q_value"].min() > 0.05


def test_binding_data_reveals_a_small_response(genome):
    bound = genome.genes[200:212]
    genome.plant("TTACGTCA", bound)
    binding = Binding.from_targets({"factor": bound}).matched(dict.fromkeys(genome.genes, ()), None)
    assert rows_with(genome.search(genome.genes[:250], binding=binding), "TTACGTCA")["q_value"].min() < 0.05


def test_copies_of_one_promoter_are_no_evidence(genome):
    for copy, gene in enumerate(genome.genes[1:8]):
        original = genome.sequences[genome.genes[0]]
        genome.sequences[gene] = reverse_complement(original) if copy % 2 else original
    assert genome.search(genome.genes[:12])["q_value"].min() > 0.05


def test_tata_boxes_and_simple_repeats_do_not_lead():
    genome = Genome(1600)
    responsive = genome.genes[:80] + genome.genes[1000:]
    genome.plant("TATAWAWR", responsive, (280, 340))
    genome.plant("ATATATATATAT", responsive, (0, 100))
    genome.plant("TTACGTCA", genome.genes[:80:3], (120, 260))
    assert rows_with(genome.search(genome.genes[:80]), "TTACGTCA")["rank"].min() == 1


def test_the_yap1_deletion_gives_yap1s_site(cli, shared):
    cli.run("select-genes", "--expression", shared / "recovery/cases/lewis_yap1_mock.tsv.gz", "--out", "s")
    promoters = shared / "data/yeast/upstream1000.fa.gz"
    cli.run("discover-motifs", "--promoters", promoters, "--length", 700, "--selection", "s", "--out", "o")
    best = rows_with(cli.table("o"), "GCTTACTAAT").iloc[0]
    assert (best["rank"], best["direction"]) == (1, "down")


def test_the_outputs_agree_with_each_other_and_with_the_truth(cli, test_data):
    cli.run(
        *(
            "discover-motifs",
            "--promoters",
            test_data / "promoters.fa",
            "--selection",
            test_data / "selection.tsv",
        ),
        *("--binding", test_data / "binding.tsv", "--factor", "direct", "--out", "o", "--out-motifs", "m"),
        *("--out-targets", "t", "--out-sites", "s"),
    )
    table, targets, sites = map(cli.table, "ots")
    assert table["rank"].tolist() == list(range(1, 11))
    assert [(m.id, m.consensus) for m in read_motifs("m")] == list(
        zip(table["motif"], table["consensus"], strict=True)
    )
    assert table.query("q_value <= 0.05")["direction"].tolist() == ["down", "up"]
    assert sites["motif"].value_counts()[table["motif"]].tolist() == table["sites"].tolist()
    likely = set(targets.query("motif == 'motif_1' and probability >= 0.5")["gene"])
    direct = set(pd.read_csv(test_data / "gene_sets.tsv", sep="\t").query("set == 'direct'")["gene"])
    assert len(likely) == table["targets"][0]
    assert len(likely & direct) > 0.75 * len(likely | direct)
    assert not table.query("q_value == 1")["targets"].any()


def test_each_cluster_is_searched_by_itself_on_any_number_of_threads(cli, test_data):
    inputs = ("--promoters", test_data / "promoters.fa", "--gene-sets", test_data / "clusters.tsv")
    for threads in (1, 3):
        cli.run("discover-motifs", *inputs, "--threads", threads, "--out", threads)
    assert sorted(cli.table("1").query("q_value <= 0.05")["set"]) == list("12345")
    assert (cli.folder / "1").read_text() == (cli.folder / "3").read_text()


def test_the_order_of_a_tables_rows_changes_nothing(cli, test_data):
    header, *rows = (test_data / "selection.tsv").read_text().splitlines(keepends=True)
    for name, ordered in (("a", rows), ("b", rows[::-1])):
        selection = cli.write(f"{name}.tsv", "".join([header, *ordered]))
        cli.run(
            "discover-motifs",
            "--promoters",
            test_data / "promoters.fa",
            "--selection",
            selection,
            "--out",
            name,
        )
    assert (cli.folder / "a").read_text() == (cli.folder / "b").read_text()


@pytest.mark.parametrize(
    ("sequence", "classes", "reason"),
    [("ACGTTGCAAC", "up background", "two genes"), ("ACGNNACG", "up up", "five known bases")],
)
def test_nothing_to_search_is_an_empty_result_with_its_reason(cli, sequence, classes, reason):
    cli.write("p.fa", f">a\n{sequence}\n>b\n{sequence}\n")
    cli.write("s.tsv", "gene\tclass\na\t{}\nb\t{}\n".format(*classes.split()))
    outputs = ("--out", "o", "--out-motifs", "m", "--out-targets", "t", "--out-sites", "x")
    assert reason in cli.run("discover-motifs", "--promoters", "p.fa", "--selection", "s.tsv", *outputs)
    assert all(cli.table(name).empty for name in "otx")
    assert read_motifs("m") == []
