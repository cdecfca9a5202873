import numpy as np
import pytest
from scipy.stats import entropy, fisher_exact

from motifgauge.core.alphabet import encode, reverse_complement
from motifgauge.formats.motifs import read_library, read_motifs
from motifgauge.methods.motifs.alignment import most_similar_alignment, similarity
from motifgauge.methods.motifs.editing import pick_motif
from motifgauge.methods.motifs.position_dependence import position_dependence
from motifgauge.methods.motifs.site_alignment import align_sites
from motifgauge.plots.logos import plot_logos
from motifgauge.settings.edit_motifs import SiteRule


def edited(cli, *arguments):
    cli.run("edit-motifs", *arguments, "--out-motifs", "out")
    return read_motifs(cli.folder / "out")


def scattered_sites(motif, number, generator):
    def flank():
        return "".join(generator.choice(list("ACGT"), generator.integers(10)))

    cores = ["".join(generator.choice(list("ACGT"), p=p) for p in motif.probabilities) for _ in range(number)]
    sites = [flank() + core + flank() for core in cores]
    return [reverse_complement(site) if index % 3 == 0 else site for index, site in enumerate(sites)]


def test_rap1_improves_in_cluster_1_with_jaspars_columns(cli, shared):
    data = shared / "data"
    donor = ["--donor", "jaspar:fungi", "--donor-motif", "Rap1"]
    edited(cli, "--motifs", data / "motifs/scpd_matrix.meme", "--pick", "RAP1", *donor)
    promoters = ["--promoters", data / "yeast/upstream1000.fa.gz", "--length", 600]
    clusters = ["--gene-sets", data / "cell_cycle/tavazoie1999_clusters.tsv"]
    cli.run("assess-motifs", "--motifs", "out", *promoters, *clusters, "--out", "assessed")
    best = cli.table("assessed").query("set == '1'").groupby("motif")["log10_p"].min()
    singles = best[[f"RAP1_{position}" for position in range(1, 13)]]
    assert best["RAP1"] == pytest.approx(-7.7, abs=0.6)
    assert singles.min() > best["RAP1"] - 3
    assert best.min() < best["RAP1"] - 8


def test_variants_take_the_donors_aligned_columns(cli):
    cli.write("donor", f">D\n{reverse_complement('GGACAGCCTTACTT')}")
    variants = edited(cli, "--consensus", "ACACCCATACAT", "--id", "M", "--donor", "donor", "--combine", 2)
    assert {motif.id: motif.consensus for motif in variants} == {
        "M": "ACACCCATACAT",
        "M_4": "ACAGCCATACAT",
        "M_7": "ACACCCTTACAT",
        "M_11": "ACACCCATACTT",
        "M_4+7": "ACAGCCTTACAT",
        "M_4+7+11": "ACAGCCTTACTT",
        "D": "GGACAGCCTTACTT",
    }


@pytest.mark.parametrize(
    ("edits", "consensus"),
    [
        (["--trim", 0.5], "RTGANTCC"),
        (["--trim", 1.5], "TGANTCC"),
        (["--first", 3, "--last", 5], "TGA"),
        (["--first", 3, "--last", 5, "--reverse"], "TCA"),
    ],
)
def test_trimming_and_reversing(cli, edits, consensus):
    assert edited(cli, "--consensus", "nRTGANTCCNN", *edits)[0].consensus == consensus


def test_picking_by_name_or_id_keeps_the_order_asked_for(cli):
    picked = edited(cli, "--motifs", "jaspar:fungi", "--pick", "rap1, MA0303 GCN4", "--format", "jaspar")
    assert [motif.id for motif in picked] == ["MA0359.3", "MA0303.3"]


def test_aligned_sites_are_counted_as_they_stand(cli):
    cli.write("sites", "ACGT\nacgt\nACTT\nAC-A\n")
    [motif] = edited(cli, "--sites", "sites", "--format", "jaspar", "--out", "summary")
    assert motif.counts == pytest.approx(np.array([[4, 0, 0, 0], [0, 4, 0, 0], [0, 0, 2, 1], [1, 0, 0, 3]]))
    bits = 8 - entropy([2, 1], base=2) - entropy([1, 3], base=2)
    assert cli.table("summary")["bits"].item() == pytest.approx(bits, abs=0.005)


def test_real_sites_align_on_the_core_that_jaspar_marks(cli, shared):
    marked = shared / "data/motifs/formats/Arnt.sites"
    assert edited(cli, "--sites", marked)[0].consensus == "CACGTG"
    cli.write("unmarked", marked.read_text().upper())
    assert edited(cli, "--sites", "unmarked", "--width", 6)[0].consensus == "CACGTG"


@pytest.mark.parametrize("factor", ["RAP1", "ABF1", "REB1"])
def test_scattered_sites_of_both_strands_give_back_their_motif(factor):
    truth = pick_motif(read_library("jaspar:fungi"), factor, "")
    sequences = scattered_sites(truth, 45, np.random.default_rng(1))
    sites = align_sites(sequences, SiteRule())
    found = sites.motif("found")
    alignment = most_similar_alignment(truth, found)
    assert similarity(truth, found, alignment) > 0.97
    assert alignment.strand == "+"
    assert np.mean(sites.reverse == (np.arange(45) % 3 == 0)) > 0.9
    assert (align_sites(sequences[::-1], SiteRule()).bases[::-1] == sites.bases).all()
    for sequence, row in zip(sequences, sites.table().itertuples(), strict=True):
        window = f"{'N' * 30}{sequence}{'N' * 30}"[row.start + 29 :][: found.width]
        assert row.site == (window if row.strand == "+" else reverse_complement(window))


def test_unaligned_sites_of_one_length_are_not_counted_quietly(cli):
    truth = pick_motif(read_library("jaspar:fungi"), "REB1", "")
    sites = scattered_sites(truth, 30, np.random.default_rng(1))
    cli.write("sites", "".join(f"{site.ljust(28, 'N')}\n" for site in sites))
    assert "Warning" in cli.run("edit-motifs", "--sites", "sites", "--out-motifs", "out")
    assert "TTACCCG" in edited(cli, "--sites", "sites", "--align")[0].consensus


def test_dependence_agrees_with_fishers_exact_test():
    sites = np.array([encode(site) for site in ["AGC"] * 8 + ["AGT"] * 2 + ["GGC"] * 3 + ["GGT"] * 7])
    [pair] = position_dependence(sites, trials=99_999, seed=1).itertuples()
    assert (pair.position, pair.other_position, pair.bases, pair.expected) == (1, 3, "AC", 5.5)
    assert pair.p_value == pytest.approx(fisher_exact([[8, 2], [3, 7]]).pvalue, rel=0.05)
    information = entropy([10, 10], base=2) + entropy([11, 9], base=2) - entropy([8, 2, 3, 7], base=2)
    assert pair.bits == pytest.approx(information, abs=1e-4)


def test_only_the_planted_pair_is_dependent_on_any_number_of_threads(cli):
    bases = np.random.default_rng(1).integers(4, size=(80, 8))
    bases[:50, 5] = 3 - bases[:50, 1]
    cli.write("sites", "".join("".join("ACGT"[base] for base in site) + "\n" for site in bases))
    common = ["edit-motifs", "--sites", "sites", "--trials", 999]
    cli.run(*common, "--out-dependence", "one", "--threads", 1, "--out-dependence-plot", "plot")
    cli.run(*common, "--out-dependence", "three", "--threads", 3)
    found = cli.table("one").query("q_value < 0.05")
    assert found[["position", "other_position", "p_value"]].to_numpy().tolist() == [[2, 6, 0.001]]
    assert cli.table("one").equals(cli.table("three"))


def test_independent_positions_are_rarely_called_dependent():
    sites = np.random.default_rng(1).choice(4, size=(25, 30), p=[0.6, 0.2, 0.1, 0.1]).astype(np.uint8)
    assert 0.02 < (position_dependence(sites, trials=199, seed=1)["p_value"] <= 0.05).mean() < 0.07


def test_a_logos_letters_are_as_tall_as_their_information(cli):
    [axes] = plot_logos(edited(cli, "--consensus", "ASN")).axes
    boxes = [patch.get_path().get_extents() for patch in axes.patches]
    found = [(box.intervalx.mean(), box.y0, box.y1) for box in boxes]
    assert np.array(found) == pytest.approx(np.array([(1, 0, 2), (2, 0, 0.5), (2, 0.5, 1)]), abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "exactly one of"),
        (["--consensus", "ACXT"], "IUPAC letters only"),
        (["--consensus", "ACGT", "--first", 5], "Nothing is left"),
        (["--consensus", "ACGT", "--out-dependence", "pairs"], "Only --sites"),
        (["--consensus", "ACGT", "--donor", "jaspar:fungi"], "--donor-motif"),
        (["--consensus", "ACGT", "--swap-positions", 2], "--donor"),
        (["--motifs", "jaspar:fungi", "--pick", "GCN44"], "there are GCN4"),
    ],
)
def test_mistakes_are_named(cli, arguments, complaint):
    assert complaint in cli.refuse("edit-motifs", *arguments, "--out-motifs", "out")
