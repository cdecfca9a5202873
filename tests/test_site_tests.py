import numpy as np
import pandas as pd
import pytest
from scipy.stats import hypergeom

from motifgauge.commands.common.site_outputs import SiteFiles
from motifgauge.core.alphabet import decode, reverse_complement
from motifgauge.core.gene_sets import GeneSets
from motifgauge.core.motif import Motif
from motifgauge.core.promoters import Promoters
from motifgauge.core.study import Study
from motifgauge.errors import InputError
from motifgauge.formats.gene_sets import read_gene_sets
from motifgauge.methods.scanning.scanner import find_sites
from motifgauge.methods.sites.copies import copy_groups
from motifgauge.methods.sites.gathering import site_tests

WORD, PALINDROME = Motif.from_consensus("TGACTCA"), Motif.from_consensus("ACGCGT")
GENES = [f"g{number:03}" for number in range(300)]


def random_sequences(lengths, seed=0):
    rng = np.random.default_rng(seed)
    return {g: decode(rng.integers(0, 4, n, np.uint8)) for g, n in zip(GENES, lengths, strict=True)}


def study_of(sequences, members):
    return Study(Promoters.from_sequences(sequences), None, GeneSets(members))


def sites_of(genes, positions, strands, motif=WORD):
    columns = {"gene": genes, "position": positions, "width": motif.width, "strand": strands}
    return pd.DataFrame({"motif": motif.id, **columns})


@pytest.fixture(scope="module")
def study():
    return study_of(random_sequences([600] * 300), {"set": GENES[:20]})


@pytest.fixture(scope="module")
def gathered():
    """The set's 20 sites lie within 20 bases, 18 of them forward; the other 280 are spread evenly."""
    positions = [*range(-220, -200), *np.linspace(-600, -8, 280).astype(int)]
    return sites_of(GENES, positions, ["+"] * 18 + ["-"] * 2 + ["+", "-"] * 140)


def mid_p(hits, marked):
    return hypergeom.sf(hits, 300, marked, 20) + hypergeom.pmf(hits, 300, marked, 20) / 2


def test_with_one_site_a_gene_the_tests_are_fishers(study, gathered):
    (row,) = site_tests(gathered, [WORD], study).itertuples()
    assert row.strand_p == pytest.approx(2 * mid_p(18, 158))
    assert row.window_start <= -220 < -201 <= row.window_end == row.window_start + 39
    tail = mid_p(20, gathered["position"].between(row.window_start, row.window_end).sum())
    assert 20 * tail < row.position_p < 60 * tail


def test_a_palindrome_has_no_strand(study, gathered):
    (row,) = site_tests(gathered.assign(motif=PALINDROME.id), [PALINDROME], study).itertuples()
    assert np.isnan(row.strand_p)
    assert row.position_q < 1e-10


def test_a_repeat_in_one_gene_is_one_vote(study, gathered):
    repeat = sites_of(GENES[0], range(-300, -250), "+")
    (row,) = site_tests(pd.concat([repeat, gathered[20:]]), [WORD], study).itertuples()
    assert row.sites == 50
    assert min(row.position_p, row.strand_p) > 0.3


def test_a_site_of_two_divergent_genes_counts_once():
    sequences = random_sequences([600] * 300)
    # The neighbour's promoter begins with the site, so that only one flank is shared.
    sequences["g001"] = reverse_complement(sequences["g002"][-293:] + sequences["g000"][:307])
    divergent = study_of(sequences, {"both": GENES[:2], "one": GENES[:1]})
    sites = sites_of(["g000", "g001", "g003"], [-300, -600, -300], ["+", "-", "+"])
    first, second, other = copy_groups(sites, divergent.promoters)
    assert first == second != other
    tests = site_tests(sites, [WORD], divergent)
    assert tests[["sites", "background_sites"]].to_numpy().tolist() == [[1, 1], [1, 1]]


def test_p_values_are_calibrated_even_if_the_sets_promoters_are_short():
    rng = np.random.default_rng(1)
    lengths = np.array([200] * 30 + [600] * 270)
    motifs = [Motif(str(number), WORD.probabilities) for number in range(200)]
    tables = []
    for motif in motifs:
        rows = np.repeat(np.arange(300), rng.poisson(lengths / 400))
        strands = rng.choice(["+", "-"], len(rows), p=[0.7, 0.3])
        tables.append(sites_of(np.take(GENES, rows), -rng.integers(7, lengths[rows] + 1), strands, motif))
    tests = site_tests(pd.concat(tables), motifs, study_of(random_sequences(lengths), {"set": GENES[:30]}))
    assert (tests[["position_p", "strand_p"]] < 0.05).mean().max() <= 0.07
    assert (tests[["position_p", "strand_p"]] < 0.5).mean().min() > 0.05


def test_the_files_list_the_sets_sites(study, gathered, tmp_path):
    files = SiteFiles(tmp_path / "sites", None, tmp_path / "map.svg", tmp_path / "tests")
    files.write(gathered, [WORD], study, [(WORD.id, "set")])
    listed = pd.read_csv(files.out_sites, sep="\t")
    assert listed[["set", "gene"]].to_numpy().tolist() == [["set", gene] for gene in GENES[:20]]
    assert pd.read_csv(files.out_site_tests, sep="\t")["share_in_window"].tolist() == [1]
    assert "in 20 of 20 genes; position q" in files.out_site_map.read_text()


def test_tests_need_a_gene_set(study, gathered, tmp_path):
    with pytest.raises(InputError, match="--gene-sets"):
        SiteFiles(out_site_tests=tmp_path / "tests").write(
            gathered, [WORD], Study(study.promoters, None, None)
        )


def test_in_yeast_mcb_sites_gather_and_rap1_sites_keep_to_a_strand(shared, yeast_promoters):
    clusters = read_gene_sets(shared / "data/cell_cycle/tavazoie1999_clusters.tsv")
    yeast = Study.assemble(yeast_promoters.upstream(600), gene_sets=clusters)
    mcb, rap1 = motifs = [Motif.from_consensus("ACGCGT"), Motif.from_consensus("ACCCRYACAY")]
    sites = find_sites(motifs, yeast.promoters, p_value=2e-4)
    gathered, oriented = site_tests(sites, motifs, yeast, [(mcb.id, "2"), (rap1.id, "1")]).itertuples()
    assert gathered.position_q < 0.001
    assert -300 < gathered.window_start < gathered.window_end < -50
    assert oriented.strand_q < 0.01
