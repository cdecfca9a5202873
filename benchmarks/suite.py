"""Times every tool in four ways on simulated studies, and then runs the races against the peers.

With no option it runs everything; otherwise only what is named. The Galaxy jobs go to the server that
GALAXY_URL and GALAXY_API_KEY name, which `make benchmark` starts.
"""

import contextlib
import io
import json
import multiprocessing
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import click

from measure import MOTIFGAUGE, ONE_THREAD, ROOT, cell, measure, print_table
from motifgauge.cli import main as motifgauge
from suite_jobs import JOBS, SIZES, Size, arguments, jobs_before

Figures = Iterator[dict[str, object]]

HERE = Path(__file__).resolve().parent
SMALL = SIZES["small"]
RACES = {
    "analyse": (), "chen": (), "controls": (), "scanning": (), "discovery_speed": (),
    "rank_factors": ("speed",), "compare_motifs": (), "promoters": (),
}  # fmt: skip
"""Scripts that time a peer too, and their arguments."""


def command(jobs: Sequence[str], size: Size, repeats: int) -> Figures:
    for job in jobs:
        cost = measure([*MOTIFGAUGE, *arguments(job, size)], repeats=repeats)
        yield {"Command, CPU s": cost.cpu_seconds, "Peak MB": round(cost.peak_megabytes)}


def library(jobs: Sequence[str], size: Size, repeats: int) -> Figures:
    """The command's function, in a process that has run it before. Reading and writing still count."""
    for job in jobs:
        seconds = warm_process().map(seconds_in_process, [arguments(job, size)] * repeats)
        yield {"Library, CPU s": min(seconds)}


@cache
def warm_process() -> ProcessPoolExecutor:
    """Not this one: Linux would count its memory in the peak of every command that it starts."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def warm_up(jobs: Sequence[str]) -> None:
    """Loads the modules into the warm process, and fills the kernel cache."""
    prepare(jobs, SMALL)
    list(library(jobs, SMALL, repeats=1))


def seconds_in_process(words: list[str]) -> float:
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        motifgauge(words, standalone_mode=False)
    return time.process_time() - start


def cold(jobs: Sequence[str], size: Size, repeats: int) -> Figures:
    """Each cold run follows a warm one, so that a busy machine slows both alike."""
    with read_only_copy() as script:
        for job in jobs:
            words, warm_runs, cold_runs = arguments(job, size), [], []
            for _ in range(repeats):
                warm_runs.append(measure([*MOTIFGAUGE, *words]).cpu_seconds)
                with tempfile.TemporaryDirectory() as home:
                    empty = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), home)
                    cold_runs.append(
                        measure([sys.executable, "-B", script, *words], environment=empty).cpu_seconds
                    )
            yield {"Cold, extra CPU s": min(cold_runs) - min(warm_runs)}


@contextlib.contextmanager
def read_only_copy() -> Iterator[Path]:
    """The script that Galaxy runs, beside code with no bytecode. Run it with -B: root can still write."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(
            ROOT / "scripts", Path(folder, "scripts"), ignore=shutil.ignore_patterns("*.pyc")
        )
        subprocess.run(["chmod", "-R", "a-w", copy], check=True)
        yield copy / "run_motifgauge.py"


def galaxy(jobs: Sequence[str], size: Size, repeats: int) -> Figures:
    """Once each. Galaxy's client lives in Galaxy's environment."""
    commands = json.dumps([arguments(job, size) for job in jobs])
    client = [ROOT / ".venv-galaxy/bin/python", HERE / "suite_galaxy.py", commands]
    paths = os.pathsep.join([str(ROOT), str(ROOT / "tests/galaxy")])
    with subprocess.Popen(client, env=os.environ | {"PYTHONPATH": paths}, stdout=subprocess.PIPE) as process:
        yield from map(json.loads, process.stdout)


WAYS: dict[str, Callable[[Sequence[str], Size, int], Figures]] = {
    way.__name__: way for way in (library, command, cold, galaxy)
}


def prepare(jobs: Sequence[str], size: Size) -> None:
    """Make the files that these jobs read, unless they are there."""
    if not (size.folder / "symbols.tsv").exists():
        measure([sys.executable, HERE / "suite_inputs.py", size.name])
    for job in jobs:
        for file, writer in jobs_before(job).items():
            if not (size.folder / file).exists():
                prepare([writer], size)
                measure([*MOTIFGAUGE, *arguments(writer, size)])


def print_size(size: Size, jobs: Sequence[str], ways: Sequence[str], repeats: int) -> None:
    prepare(jobs, size)
    rows: list[dict[str, object]] = [{f"Job, {size.name} size": job} for job in jobs]
    for way in ways:
        for row, figures in zip(rows, WAYS[way](jobs, size, repeats), strict=True):
            row |= figures
            print(size.name, way, *map(cell, row.values()), file=sys.stderr)
    print_table(list(rows[0]), ([row.get(column, "") for column in rows[0]] for row in rows))


@click.command(help=__doc__)
@click.option("--size", "sizes", type=click.Choice(SIZES), multiple=True)
@click.option("--tool", "tools", type=click.Choice([job for job in JOBS if "," not in job]), multiple=True)
@click.option("--way", "ways", type=click.Choice(WAYS), multiple=True)
@click.option("--race", "races", type=click.Choice(RACES), multiple=True)
@click.option("--repeats", default=1, help="Keep the cheapest of this many runs.")
def main(
    sizes: Sequence[str], tools: Sequence[str], ways: Sequence[str], races: Sequence[str], repeats: int
) -> None:
    os.environ.update(ONE_THREAD)
    subset = sizes or tools or ways
    if subset or not races:
        jobs = [job for job in JOBS if not tools or job.split(",")[0] in tools]
        warm_up(jobs)
        for size in sizes or SIZES:
            print_size(SIZES[size], jobs, ways or list(WAYS), repeats)
    for race in races or (() if subset else RACES):
        subprocess.run([sys.executable, HERE / f"{race}.py", *RACES[race]], check=True)


if __name__ == "__main__":
    main()
