"""The `motifgauge` command: one subcommand for each module of `motifgauge.commands`."""

import atexit
import gc
import importlib
import os
import pkgutil

import click

from motifgauge import __version__, commands


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(commands.__path__)
        return [module.name.replace("_", "-") for module in modules if not module.ispkg]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        name = cmd_name.replace("-", "_")
        return getattr(importlib.import_module(f"{commands.__name__}.{name}"), name)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, message="%(prog)s %(version)s")
def main() -> None:
    """Find and judge transcription-factor motifs from expression data."""
    # Only --threads starts threads: a library's own pool would overrun a cluster slot and reorder sums.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
        os.environ[variable] = "1"
    # Searching the imported libraries for garbage, as they load and at exit, is a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
