"""Start and stop a real Galaxy on loopback."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml
from bioblend.galaxy import GalaxyInstance

from dev.galaxy_config import USER, Settings
from dev.layout import RUN_STATE, TEST_DATA
from dev.services import free_port, service

WORKER = [
    *("celery", "--app", "galaxy.celery", "worker", "--loglevel", "INFO"),
    *("--pool", "threads", "--concurrency", "2", "--queues", "celery,galaxy.internal,galaxy.external"),
]


def fresh_run_folder(name: str) -> Path:
    run = RUN_STATE / name
    shutil.rmtree(run, ignore_errors=True)
    run.mkdir(parents=True)
    return run


@contextmanager
def running_galaxy(run: Path, settings: Settings, port: int | None = None) -> Iterator[GalaxyInstance]:
    """Yield a client for the server's one user, who is an admin. The logs stay in `run`."""
    address = f"127.0.0.1:{port or free_port()}"
    url = f"http://{address}"
    config = run / "galaxy.yml"
    config.write_text(yaml.safe_dump({"galaxy": {**settings, "galaxy_infrastructure_url": url}}))
    variables = {
        "GALAXY_CONFIG_FILE": str(config),
        "GALAXY_TEST_FILE_DIR": str(TEST_DATA),
        "GALAXY_TEST_FETCH_DATA": "false",
    }
    with (
        service(["galaxy-web", "--bind", address], run / "web.log", variables) as web,
        service(WORKER, run / "worker.log", variables) as worker,
    ):
        web.wait_for_log("Uvicorn running")
        worker.wait_for_log("ready.")
        yield _log_in(url, settings["bootstrap_admin_api_key"])


def _log_in(url: str, bootstrap_key: str) -> GalaxyInstance:
    users = GalaxyInstance(url, bootstrap_key).users
    user = users.create_local_user("planemo", USER, password=bootstrap_key)
    return GalaxyInstance(url, users.create_user_apikey(user["id"]))
