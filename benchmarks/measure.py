"""What all benchmarks share: where things are, and the cost of a command with its start-up."""

import gzip
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"
WORK = ROOT / "build" / "benchmarks"
PEERS = ROOT / ".venv-peers" / "bin"
MOTIFGAUGE = (sys.executable, "-m", "motifgauge")

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS", "GALAXY_SLOTS"), "1"
)


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float
    last_line: str


def measure(
    command: Sequence[object],
    *,
    repeats: int = 1,
    environment: Mapping[str, str] | None = None,
    fails: bool = False,
) -> Cost:
    """The cheapest of `repeats` runs, on one thread unless the command asks for more."""
    variables = {**os.environ, **ONE_THREAD, **(environment or {})}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)  # installed code has its bytecode
    return min(
        (_run(list(map(str, command)), variables, fails) for _ in range(repeats)), key=lambda c: c.cpu_seconds
    )


def _run(command: list[str], variables: Mapping[str, str], fails: bool) -> Cost:
    WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile("w+", errors="replace") as messages:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=WORK, env=variables, stdout=messages, stderr=messages)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.perf_counter() - start
        messages.seek(0)
        said = messages.read()[-2000:]
    if bool(status) != fails:
        raise RuntimeError(f"{' '.join(command)} ended with {os.waitstatus_to_exitcode(status)}:\n{said}")
    last_line = said.rstrip().rpartition("\n")[2]
    return Cost(usage.ru_utime + usage.ru_stime, wall_seconds, usage.ru_maxrss / 1024, last_line)


def homer2() -> Path:
    """The program itself: its launcher on the path would add a Python start-up to each run."""
    return next(PEERS.parent.glob("lib/*/site-packages/homer2_ao/homer/bin/homer2"))


def unpack(source: Path, target: Path) -> None:
    with gzip.open(source) as packed, target.open("wb") as plain:
        shutil.copyfileobj(packed, plain)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """As Markdown, ready for the docs."""
    print(f"\n{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| " + " | ".join(header) + " |\n|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(map(cell, row)) + " |", flush=True)


def cell(value: object) -> str:
    return f"{value:.2f}" if isinstance(value, float) else str(value)
