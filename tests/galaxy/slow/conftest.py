from pathlib import Path

import pytest
from bioblend.galaxy import GalaxyInstance
from histories import History

from dev.layout import ROOT


@pytest.fixture(scope="session")
def shared() -> Path:
    folder = ROOT.parent / "shared"
    assert folder.is_dir(), "the real data is not at ../shared"
    return folder


@pytest.fixture(scope="session")
def yeast_files(shared: Path) -> dict[str, Path]:
    """By the workflows' input labels."""
    return {
        "Genome": shared / "data/yeast/Saccharomyces_cerevisiae.R64-1-1.dna.toplevel.fa.gz",
        "Gene annotation": shared / "data/yeast/Saccharomyces_cerevisiae.R64-1-1.110.gtf.gz",
        "Gene Ontology": shared / "data/go/2026/go-basic.obo.gz",
        "GO annotations": shared / "data/go/2026/sgd.gaf.gz",
    }


@pytest.fixture(scope="session")
def installed_yeast(galaxy: GalaxyInstance, yeast_files: dict[str, Path]) -> str:
    """The organism's id, after an admin has installed it with the data manager."""
    history = History(galaxy, galaxy.histories.create_history("Reference data")["id"])
    genome, annotation, ontology, annotations = map(history.upload, yeast_files.values())
    cut = {"genome_source|genome": genome, "annotation_source|annotation": annotation}
    for inputs in (
        {"kind": "promoters", "promoters": history.run_tool("motifgauge_promoters", cut)["out"]},
        {"kind": "go", "ontology": ontology, "annotations": annotations},
    ):
        entry = inputs | {"id": "yeast", "name": "Budding yeast"}
        history.run_tool("motifgauge_data_manager", {f"data|{name}": value for name, value in entry.items()})
    return "yeast"
