"""Run COMMAND with GALAXY_URL and GALAXY_API_KEY set for a new Galaxy that has the suite."""

import os
import subprocess
import sys

import click

from dev.galaxy_config import suite_galaxy
from dev.galaxy_server import fresh_run_folder, running_galaxy
from dev.services import unwind_on_termination


@click.command(help=__doc__, context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True)
def main(command: tuple[str, ...]) -> None:
    unwind_on_termination()
    run = fresh_run_folder("test")
    os.environ["MOTIFGAUGE_MIRROR"] = (run / "no-downloads").as_uri()
    print(f"Starting Galaxy. Its logs are in {run}.", flush=True)
    with running_galaxy(run, suite_galaxy(run)) as galaxy:
        environment = {**os.environ, "GALAXY_URL": galaxy.base_url, "GALAXY_API_KEY": galaxy.key}
        sys.exit(subprocess.call(command, env=environment))


if __name__ == "__main__":
    main()
