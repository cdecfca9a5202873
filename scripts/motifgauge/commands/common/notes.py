"""What a step says while it runs: shown to the user, and kept for the report."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import click

KINDS = {logging.DEBUG: "detail", logging.INFO: "note", logging.WARNING: "warning"}


class Notes(logging.Handler):
    """Details, such as every unmatched name, are kept but not shown."""

    def __init__(self, to_stderr: bool) -> None:
        super().__init__()
        self.to_stderr = to_stderr
        self.said: list[tuple[str, str]] = []

    def emit(self, record: logging.LogRecord) -> None:
        kind, text = KINDS[record.levelno], record.getMessage()
        self.said.append((kind, text))
        if kind == "warning":
            click.echo(f"Warning: {text}", err=self.to_stderr)
        elif kind == "note":
            click.echo(text, err=self.to_stderr)


@contextmanager
def taking_notes(to_stderr: bool) -> Iterator[Notes]:
    """Collect the package's log. `to_stderr` leaves standard output to a result."""
    logger, notes = logging.getLogger("motifgauge"), Notes(to_stderr)
    level, handlers = logger.level, logger.handlers
    logger.setLevel(logging.DEBUG)
    logger.handlers = [notes]  # a step within another command keeps its notes to itself
    try:
        yield notes
    finally:
        logger.handlers = handlers
        logger.setLevel(level)
