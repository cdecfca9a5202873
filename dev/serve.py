"""Serve the suite in a local Galaxy, with its workflows and an example history."""

import time
from pathlib import Path

import click
from bioblend.galaxy import GalaxyInstance

from dev.galaxy_config import suite_galaxy, tool_panel
from dev.galaxy_server import fresh_run_folder, running_galaxy
from dev.layout import TEST_DATA, TOOLS, tool_files, workflow_files
from dev.services import unwind_on_termination

EXAMPLES = {
    "expression.tsv": "tabular",
    "genome.fa.gz": "fasta.gz",
    "annotation.gff3.gz": "gff3.gz",
    "ontology.obo": "obo",
    "annotations.gaf": "txt",
    "promoters.fa": "fasta",
    "profiles.tsv": "tabular",
    "clusters.tsv": "tabular",
    "motifs.meme": "txt",
}


def load_examples(galaxy: GalaxyInstance) -> None:
    for workflow in workflow_files():
        galaxy.workflows.import_workflow_from_local_path(str(workflow))
    history = galaxy.histories.create_history("Example: a simulated experiment")
    for name, datatype in EXAMPLES.items():
        galaxy.tools.upload_file(str(TEST_DATA / name), history["id"], file_type=datatype)


def follow_tool_edits(galaxy: GalaxyInstance, run: Path) -> None:
    """Reload the toolbox whenever an XML changes: Galaxy's own watcher misses new files."""
    loaded: dict[str, float] = {}
    while True:
        current = {path.name: path.stat().st_mtime for path in TOOLS.glob("*.xml")}
        if current != loaded:
            tool_panel(run, tool_files())
            galaxy.config.reload_toolbox()
            loaded = current
        time.sleep(1)


@click.command(help=__doc__)
@click.option("--port", default=8080, show_default=True)
def main(port: int) -> None:
    unwind_on_termination()
    run = fresh_run_folder("serve")
    print(f"Starting Galaxy, which takes a minute. Its logs are in {run}.", flush=True)
    with running_galaxy(run, suite_galaxy(run), port) as galaxy:
        load_examples(galaxy)
        (run / "env").write_text(f"GALAXY_URL={galaxy.base_url} GALAXY_API_KEY={galaxy.key}\n")
        print(
            f"Galaxy is at {galaxy.base_url}, with an example under Histories. Ctrl-C stops it.", flush=True
        )
        follow_tool_edits(galaxy, run)


if __name__ == "__main__":
    main()
