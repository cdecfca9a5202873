"""The entry point of the Galaxy tools, which run the package where it lies, uninstalled."""

from motifgauge.cli import main

main(prog_name="motifgauge")
