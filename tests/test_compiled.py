"""The cache of compiled kernels."""

import os
from concurrent.futures import ThreadPoolExecutor

import numba
import pytest

from motifgauge.core.compiled import kernel

SOURCE = "STEP = {}\ndef advance(value):\n    return value + STEP\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", os.devnull)
    return tmp_path / "cache" / f"motifgauge-kernels-{os.geteuid()}"


@pytest.fixture
def job(tmp_path, folder):
    """Calls a kernel as a new process would; gives its result, and whether its code came from the cache."""

    def run(value=1, step=1):
        path = tmp_path / str(step) / "steps.py"
        if not path.exists():
            path.parent.mkdir()
            path.write_text(SOURCE.format(step))
        namespace = {"__name__": __name__}
        exec(compile(path.read_text(), path, "exec"), namespace)
        advance = kernel(namespace["advance"])
        return advance(value), bool(advance.stats.cache_hits)

    return run


def test_a_second_job_does_not_compile(job, folder):
    assert [job(), job()] == [(2, False), (2, True)]
    assert folder.stat().st_mode & 0o077 == 0


def test_changed_source_is_compiled_again(job):
    assert [job(step=1), job(step=5)] == [(2, False), (6, False)]


def test_jobs_at_once_each_leave_their_own_code(job, folder):
    job(True)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(job, [1, 0.5, 1, 0.5]))
    assert [job(1), job(0.5)] == [(2, True), (1.5, True)]
    assert len(list(folder.iterdir())) == 3


def test_a_damaged_file_is_replaced(job, folder):
    job()
    (file,) = folder.iterdir()
    file.write_bytes(file.read_bytes()[:-10])
    assert [job(), job()] == [(2, False), (2, True)]


@pytest.mark.parametrize("fault", ["open folder", "open file", "link", "other owner"])
def test_what_another_user_could_have_written_is_not_loaded(job, folder, fault, monkeypatch):
    job()
    if fault == "open folder":
        folder.chmod(0o777)
    elif fault == "open file":
        next(folder.iterdir()).chmod(0o666)
    elif fault == "link":
        folder.symlink_to(folder.rename(folder.with_name("elsewhere")))
    else:
        other = os.geteuid() + 1
        folder.rename(folder.with_name(f"motifgauge-kernels-{other}"))
        monkeypatch.setattr(os, "geteuid", lambda: other)
    assert job() == (2, False)


def test_kernels_run_where_no_cache_can_be_made(job, folder):
    folder.parent.write_text("a file in the folder's place")
    assert [job(), job()] == [(2, False), (2, False)]
