"""What users stored with any release still works. The files under stored/ are never edited."""

import gzip

import numpy as np
import pandas as pd
import pytest

import motifgauge as mg
from dev.store_release import STORED, interface
from motifgauge.formats.scores import read_scores

pytestmark = pytest.mark.parametrize("release", sorted(STORED.iterdir()), ids=lambda folder: folder.name)


def plainly(release, name):
    return pd.read_csv(release / f"{name}.tsv.gz", sep="\t")


def test_no_name_of_the_interface_is_lost(release):
    assert set((release / "interface.txt").read_text().splitlines()) - set(interface()) == set()


def test_tables_are_read_whole(release):
    selection, stored = mg.read_selection(release / "selection.tsv.gz"), plainly(release, "selection")
    assert selection.table["class"].to_dict() == stored.set_index("gene")["class"].to_dict()
    np.testing.assert_allclose(selection.table["log2_fold_change"], stored["log2_fold_change"])
    sets, stored = mg.read_gene_sets(release / "gene_sets.tsv.gz"), plainly(release, "gene_sets")
    assert dict(sets) == stored.groupby("set")["gene"].agg(tuple).to_dict()
    scores = read_scores(release / "scores.tsv.gz").scores
    np.testing.assert_allclose(scores, plainly(release, "scores").set_index("gene").loc[scores.index])


def test_promoters_and_motifs_are_read_whole(release):
    promoters = mg.read_promoters(release / "promoters.fa.gz")
    lines = gzip.decompress((release / "promoters.fa.gz").read_bytes()).decode().splitlines()
    assert [promoters.sequence(gene) for gene in promoters.genes] == lines[1::2]
    assert len(promoters.loci) == len(promoters.other_names) == len(promoters)
    motifs = mg.read_motifs(release / "discovered.meme.gz")
    assert [motif.consensus for motif in motifs] == plainly(release, "discovered")["consensus"].tolist()


def test_results_go_into_a_report(cli, release):
    names = {
        "discovered": "discovered.tsv", "discovered-motifs": "discovered.meme", "targets": "targets.tsv",
        "matches": "matches.tsv", "ranked": "factors.tsv", "ranked-motifs": "factors.meme",
        "words": "words.tsv", "assessment": "assessment.tsv", "selection": "selection.tsv",
        "gene-sets": "gene_sets.tsv", "clusters": "go_clusters.tsv", "controls": "control.tsv",
        "step-notes": "notes.tsv",
    }  # fmt: skip
    cli.run(
        "report", *(f"--{flag}={release / name}.gz" for flag, name in names.items()), "--out", "page.html"
    )
    best = plainly(release, "discovered")["consensus"][0]
    assert f"The best candidate is {best}" in (cli.folder / "page.html").read_text()


def test_results_go_into_controls_and_summaries(cli, release):
    words = ["--results", release / "words.tsv.gz"]
    control = ["--promoters", release / "promoters.fa.gz", "--trials", 5, "--out-p-values", "p.tsv"]
    cli.run("random-controls", *words, *control, "--out", "rates.tsv")
    assert sorted(cli.table("p.tsv")["word"]) == sorted(plainly(release, "words")["word"])
    cli.run("summarise-experiments", *words, "--results", release / "discovered.tsv.gz", "--out", "all.tsv")
    assert cli.table("all.tsv")["experiments"].max() == 2
