"""A local Tool Shed, to prove that the tarball installs."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import yaml
from bioblend.toolshed import ToolShedInstance

from dev.galaxy_config import USER, sqlite_url
from dev.layout import ROOT
from dev.services import free_port, service

REPOSITORY = yaml.safe_load((ROOT / ".shed.yml").read_text())


@contextmanager
def running_tool_shed(run: Path) -> Iterator[ToolShedInstance]:
    """Yield a client for the repository's owner, who is an admin."""
    port, bootstrap_key = free_port(), secrets.token_hex(16)
    url = f"http://127.0.0.1:{port}"
    settings = {
        "database_connection": sqlite_url(run / "shed.sqlite"),
        "file_path": str(run / "files"),
        "new_file_path": str(run),
        "hgweb_config_dir": str(run),
        "tool_data_path": str(run / "tool-data"),
        "datatypes_config_file": str(files("galaxy.config") / "sample" / "datatypes_conf.xml.sample"),
        "tool_shed_url": url,
        "id_secret": secrets.token_hex(16),
        "bootstrap_admin_api_key": bootstrap_key,
        "admin_users": USER,
    }
    config = run / "tool_shed.yml"
    config.write_text(yaml.safe_dump({"tool_shed": settings}))
    command = ["uvicorn", "--factory", "tool_shed.webapp.fast_factory:factory", f"--port={port}"]
    with service(command, run / "shed.log", {"TOOL_SHED_CONFIG_FILE": str(config)}) as shed:
        shed.wait_for_log("Uvicorn running")
        account = {"username": REPOSITORY["owner"], "email": USER, "password": bootstrap_key}
        ToolShedInstance(url, bootstrap_key).make_post_request(f"{url}/api/users", account)
        yield ToolShedInstance(url, email=USER, password=bootstrap_key)


def publish(shed: ToolShedInstance, tarball: Path) -> str:
    """Upload the tarball as a new repository, and return its installable revision."""
    category = shed.make_post_request(f"{shed.url}/categories", {"name": REPOSITORY["categories"][0]})
    repository = shed.repositories.create_repository(
        REPOSITORY["name"], REPOSITORY["description"], category_ids=category["id"]
    )
    shed.repositories.update_repository(repository["id"], str(tarball), "Upload the tarball")
    (revision,) = shed.repositories.get_ordered_installable_revisions(REPOSITORY["name"], REPOSITORY["owner"])
    return revision
