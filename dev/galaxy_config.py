"""The configuration of a throwaway Galaxy that works without a network."""

import secrets
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Any

from dev.layout import DATA_MANAGER, ROOT, TEST_DATA, TOOL_ENVIRONMENT, TOOLS, tool_files

Settings = dict[str, Any]

USER = "planemo@galaxyproject.org"
UPLOAD_TOOL = files("galaxy.tools.bundled") / "data_source" / "upload.xml"
LOCAL_RUNNER = {"load": "galaxy.jobs.runners.local:LocalJobRunner", "workers": 4}

OFFLINE: Settings = {
    "conda_auto_init": False,
    "conda_ensure_channels": "conda-forge",
    "enable_mulled_containers": False,
    "involucro_auto_init": False,
    "tool_training_recommendations": False,
}

QUICK: Settings = {
    # Uploads and metadata run in a warm worker; otherwise each starts a Python that imports Galaxy.
    "enable_celery_tasks": True,
    "metadata_strategy": "directory_celery",
    "calculate_dataset_hash": "never",
    "check_job_script_integrity": False,
    "job_handler_monitor_sleep": 0.3,
    "workflow_monitor_sleep": 0.5,
    "workflow_completion_monitor_sleep": 1,
    "log_level": "INFO",
}


def sqlite_url(path: Path) -> str:
    return f"sqlite:///{path}?isolation_level=IMMEDIATE&timeout=120"


def write_file(path: Path, text: str) -> str:
    path.write_text(text)
    return str(path)


def tool_panel(run: Path, tools: list[Path]) -> str:
    suite = "".join(f'<tool file="{tool}"/>' for tool in tools if tool != DATA_MANAGER)
    return write_file(
        run / "tool_conf.xml",
        f"""<toolbox>
            <section id="get_data" name="Get Data"><tool file="{UPLOAD_TOOL}"/></section>
            <section id="motifgauge" name="motifgauge">{suite}</section>
        </toolbox>""",
    )


def data_tables(run: Path) -> str:
    """The suite's tables, holding the test entries. They are copies, since data managers append to them."""
    folder = run / "tool-data"
    folder.mkdir()
    for sample in (ROOT / "tool_data").glob("*.loc.sample"):
        shutil.copy(sample, folder / sample.stem)
    for entries in TEST_DATA.glob("*.loc"):
        write_file(folder / entries.name, entries.read_text().replace("${__HERE__}", str(TEST_DATA)))
    return str(ROOT / "tool_data_table_conf.xml.sample")


def empty_galaxy(run: Path) -> Settings:
    """A single-user Galaxy that can only upload, with all its state under `run`."""
    (run / "dependencies").mkdir(exist_ok=True)
    return {
        **OFFLINE,
        **QUICK,
        "data_dir": str(run / "data"),
        "managed_config_dir": str(run / "config"),
        "tool_data_path": str(run / "tool-data"),
        "tool_dependency_dir": str(run / "dependencies"),
        "database_connection": sqlite_url(run / "galaxy.sqlite"),
        "amqp_internal_connection": "sqlalchemy+" + sqlite_url(run / "control.sqlite"),
        "celery_conf": {
            "broker_url": "sqlalchemy+" + sqlite_url(run / "tasks.sqlite"),
            "result_backend": "db+" + sqlite_url(run / "results.sqlite"),
            "task_routes": {
                "galaxy.fetch_data": "galaxy.external",
                "galaxy.set_job_metadata": "galaxy.external",
            },
        },
        "job_config": {
            "runners": {"local": LOCAL_RUNNER},
            "execution": {"default": "local", "environments": {"local": {"runner": "local"}}},
        },
        "tool_config_file": tool_panel(run, []),
        "tool_data_table_config_path": write_file(run / "tool_data_table_conf.xml", "<tables/>"),
        "tool_sheds_config_file": write_file(run / "tool_sheds_conf.xml", "<tool_sheds/>"),
        "id_secret": secrets.token_hex(16),
        "bootstrap_admin_api_key": secrets.token_hex(16),
        "admin_users": USER,
        "single_user": USER,
    }


def suite_galaxy(run: Path) -> Settings:
    """A Galaxy that runs the checkout's tools in the development environment."""
    # Every tool requires `python`, and this resolver puts the link's bin/ on the job's PATH.
    python = run / "dependencies" / "python"
    python.mkdir(parents=True)
    (python / "default").symlink_to(TOOL_ENVIRONMENT)
    return {
        **empty_galaxy(run),
        "dependency_resolvers": [{"type": "galaxy_packages", "versionless": True}],
        "tool_config_file": tool_panel(run, tool_files()),
        "tool_data_table_config_path": data_tables(run),
        "tool_path": str(TOOLS),
        "data_manager_config_file": str(ROOT / "data_manager_conf.xml"),
        "tool_test_data_directories": str(TEST_DATA),
    }
