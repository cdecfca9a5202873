"""Background processes that end with the block that started them."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from dev.layout import GALAXY_BIN

START_SECONDS = 900
STOP_SECONDS = 15


@dataclass(frozen=True)
class Service:
    process: subprocess.Popen[bytes]
    log: Path

    def wait_for_log(self, text: str) -> None:
        deadline = time.monotonic() + START_SECONDS
        while text not in (log := self.log.read_text(errors="replace")):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The service did not start. {self.log} ends:\n{log[-3000:]}")
            time.sleep(0.5)


@contextmanager
def service(command: Sequence[str], log: Path, environment: Mapping[str, str]) -> Iterator[Service]:
    """Run a program of Galaxy's environment in the log's folder; stop it and its children afterwards."""
    with log.open("wb") as stream:
        process = subprocess.Popen(
            command,
            cwd=log.parent,
            env={**os.environ, "PATH": f"{GALAXY_BIN}:{os.environ['PATH']}", **environment},
            stdin=subprocess.DEVNULL,
            stdout=stream,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        yield Service(process, log)
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(STOP_SECONDS)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def unwind_on_termination() -> None:
    """Treat `kill` and a closed terminal like Ctrl-C, so that services are stopped."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
