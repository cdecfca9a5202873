"""Serve the suite in a local Galaxy, with its workflows and an example history."""

import time
from pathlib import Path

import click
from bioblend.galaxy import GalaxyInstance

from dev.galaxy_config import suite_galaxy, tool_panel
from dev.galaxy_server import fresh_run_folder, running_galaxy
from dev.layout import TOOLS, tool_files, workflow_files
from dev.services import unwind_on_termination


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
        for workflow in workflow_files():
            galaxy.workflows.import_workflow_from_local_path(str(workflow))
        (run / "env").write_text(f"GALAXY_URL={galaxy.base_url} GALAXY_API_KEY={galaxy.key}\n")
        print(f"Galaxy is at {galaxy.base_url}. Ctrl-C stops it.", flush=True)
        follow_tool_edits(galaxy, run)


if __name__ == "__main__":
    main()
