"""Writes test-data/ with the simulator: `python -m dev.make_test_data`."""

from pathlib import Path

from dev.layout import TEST_DATA
from motifgauge.core.study import Study
from motifgauge.formats.experiment import write_experiment
from motifgauge.formats.tsv import write_table
from motifgauge.methods.simulation import simulate
from motifgauge.methods.words.search import enrich_words
from motifgauge.settings.enrich_words import WordRule
from motifgauge.settings.simulate import Design

WORD_COLUMNS = ["set", "rank", "word", "reverse_complement", "p_value", "q_value", "genes_with_word", "genes"]


def make_test_data(folder: Path) -> None:
    experiment = simulate(Design(genes=500))
    write_experiment(experiment, folder)
    words = enrich_words(Study(experiment.promoters, experiment.selection, experiment.targets), WordRule())
    write_table(words[WORD_COLUMNS], folder / "words.tsv")


if __name__ == "__main__":
    make_test_data(TEST_DATA)
