"""Writes test-data/ with the simulator: `python -m dev.make_test_data`."""

from pathlib import Path

from motifgauge.formats.experiment import write_experiment
from motifgauge.methods.simulation import simulate
from motifgauge.settings.simulate import Design

TEST_DATA = Path(__file__).resolve().parent.parent / "test-data"
DESIGN = Design(genes=500)


def make_test_data(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    write_experiment(simulate(DESIGN), folder)


if __name__ == "__main__":
    make_test_data(TEST_DATA)
