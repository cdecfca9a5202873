import numpy as np
import pandas as pd
import pytest
from scipy import stats

from motifgauge.core.alphabet import reverse_complement
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.formats.motifs import read_library, read_motifs
from motifgauge.methods.motifs.comparison import match_motifs
from motifgauge.methods.refinement import refine_motif
from motifgauge.methods.refinement.cross_validation import assign_folds
from motifgauge.methods.significance.shared_promoters import SharedPromoters
from motifgauge.settings.compare_motifs import MatchRule
from motifgauge.settings.refine_motif import RefinementRule

QUICK = RefinementRule(folds=3)


@pytest.fixture(scope="module")
def sequences():
    letters = np.random.default_rng(0).choice(list("ACGT"), (400, 200))
    return {f"G{number:03}": "".join(row) for number, row in enumerate(letters)}


@pytest.fixture
def inputs(test_data):
    return (
        *("refine-motif", "--motifs", test_data / "weak_motif.meme", "--out", "out", "--folds", 3),
        *("--promoters", test_data / "promoters.fa", "--gene-sets", test_data / "clusters.tsv"),
    )


@pytest.fixture
def cell_cycle(shared):
    return (
        *("refine-motif", "--promoters", shared / "data/yeast/upstream1000.fa.gz", "--length", 600),
        *("--gene-sets", shared / "data/cell_cycle/tavazoie1999_clusters.tsv"),
        *("--out", "out", "--out-motifs", "meme"),
    )


def test_a_blurred_motif_grows_into_the_planted_one(cli, inputs):
    said = cli.run(
        *inputs, "--set", "1", "--out-motifs", "meme", "--out-samples", "samples", "--out-plot", "plot"
    )
    stages = cli.table("out").set_index("stage")
    returned = stages.loc["returned"]
    assert "Refinement helps" in said
    assert stages.index.tolist() == ["original", "nearby", "short", "long", "returned"]
    assert "ACACCCATACAT" in returned["consensus"]
    assert returned["held_out_log10_p"] < stages.loc["original", "held_out_log10_p"] - 1
    assert read_motifs(cli.folder / "meme")[0].consensus == returned["consensus"]
    assert cli.table("samples").groupby("stage")["log10_p"].min().to_dict() == stages["log10_p"].to_dict()
    counts = returned[["population", "genes_in_set", "genes_in_sample"]]
    tail = stats.hypergeom.logsf(returned["hits"] - 1, *counts) / np.log(10)
    assert returned["log10_p"] == pytest.approx(tail, abs=1e-3)
    assert (cli.folder / "plot").read_bytes().startswith(b"\x89PNG")


def test_the_refined_motifs_sites_are_the_planted_ones(cli, inputs, test_data):
    cli.run(*inputs, "--set", "1", "--out-sites", "sites", "--out-site-tests", "tests")
    truth = pd.read_csv(test_data / "sites.tsv", sep="\t").query("motif == 'C1'")
    planted, found = (set(zip(t["gene"], t["position"], strict=True)) for t in (truth, cli.table("sites")))
    assert len(planted & found) > 0.75 * max(len(planted), len(found))
    assert cli.table("tests")["strand_p"].item() < 1e-3


def test_a_random_set_flatters_the_refined_motif_and_gets_the_original_back(sequences):
    motif = Motif.from_consensus("RYKMSWRYKMSW")
    result = refine_motif(motif, Promoters.from_sequences(sequences), list(sequences)[:40], QUICK)
    assert result.stages["log10_p"].min() < -4
    assert result.stages["held_out_log10_p"].min() > -2
    assert result.motif is motif
    assert not result.stages["improved"].any()


def test_another_motif_near_the_matches_is_found_and_flagged(sequences, caplog):
    genes, common, partner = list(sequences)[:60], "CACGTG", "GGATTCTAGCAA"
    with_common = {g: s[:100] + common + s[106:] for g, s in list(sequences.items())[:200]}
    with_both = {g: with_common[g][:125] + partner + with_common[g][137:] for g in genes}
    promoters = Promoters.from_sequences(sequences | with_common | with_both)
    consensus = refine_motif(Motif.from_consensus(common), promoters, genes, QUICK).motif.consensus
    assert partner in consensus or partner in reverse_complement(consensus)
    assert "unlike the original" in caplog.text


def test_a_site_in_copied_promoters_cannot_vouch_for_itself(sequences):
    genes = list(sequences)[:40]
    copies = {
        gene: reverse_complement(sequences[genes[number % 20]]) for number, gene in enumerate(genes[20:])
    }
    promoters = Promoters.from_sequences(sequences | copies)
    folds = assign_folds(promoters.genes.isin(genes), SharedPromoters.of(promoters), 5, seed=1)
    assert (folds[:20] == folds[20:40]).all()
    assert np.bincount(folds[:40]).tolist() == [8] * 5
    stages = refine_motif(Motif.from_consensus("CCNWWWNGG"), promoters, genes, QUICK).stages
    assert stages["held_out_log10_p"].min() > -2


def test_threads_change_nothing(sequences):
    given = Motif.from_consensus("TGASTC"), Promoters.from_sequences(sequences), list(sequences)[:30], QUICK
    assert refine_motif(*given).stages.equals(refine_motif(*given, threads=3).stages)


def test_a_motif_that_fits_no_promoter_is_returned(sequences):
    motif, promoters = Motif.from_consensus("ACGT" * 25), Promoters.from_sequences(sequences).upstream(50)
    result = refine_motif(motif, promoters, list(sequences)[:5], QUICK)
    assert result.motif is motif
    assert (result.stages["held_out_log10_p"] == 0).all()


def test_an_unknown_or_tiny_set_is_refused(cli, inputs):
    assert "no set '9'" in cli.refuse(*inputs, "--set", "1+9")
    cli.write("few", "SIM0001\nSIM0002\nSIM0003")
    assert "at least 5" in cli.refuse(*inputs, "--gene-sets", "few")


def test_mcm1_becomes_the_early_cell_cycle_box(cli, cell_cycle, shared):
    cli.run(*cell_cycle, "--motifs", shared / "data/motifs/scpd_matrix.meme", "--motif", "MCM1", "--set", "7")
    assert cli.table("out")["held_out_log10_p"].iloc[-1] <= -12
    box = Motif.from_consensus("TTWCCCAAWWAGGAAA")
    assert (
        match_motifs(read_motifs(cli.folder / "meme"), [box], MatchRule(match_p=1))["similarity"].item()
        > 0.85
    )


def test_a_forkhead_motif_refined_on_three_clusters_matches_vertebrate_forkheads(cli, cell_cycle):
    cli.run(*cell_cycle, "--motifs", "jaspar:fungi", "--motif", "MA0296.2", "--set", "7+11+14")
    assert cli.table("out")["improved"].iloc[-1] == "yes"
    matches = match_motifs(read_motifs(cli.folder / "meme"), read_library("jaspar:vertebrates"), MatchRule())
    assert len(matches) == 5
    assert matches["match_name"].str.upper().str.startswith("FOX").all()
