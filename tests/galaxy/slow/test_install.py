"""The tarball goes through a Tool Shed into an empty Galaxy, with its requirements from conda-forge."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from bioblend.galaxy import GalaxyInstance
from histories import History
from planemo_runs import planemo_test

from dev.galaxy_config import LOCAL_RUNNER, Settings, empty_galaxy, write_file
from dev.galaxy_server import fresh_run_folder, running_galaxy
from dev.layout import ROOT, RUN_STATE, TEST_DATA, tool_files
from dev.tool_shed import REPOSITORY, publish, running_tool_shed
from dev.workflows_for_shed import copy_workflows

TARBALL = ROOT / "dist" / "motifgauge.tar.gz"
PULSAR_TOOL = "motifgauge_scan_motifs"
WORKFLOW = "expression-to-motifs-any-genome"


def admins_settings(run: Path, shed_url: str) -> Settings:
    pulsar = {
        "load": "galaxy.jobs.runners.pulsar:PulsarEmbeddedJobRunner",
        "pulsar_app_config": {"staging_directory": str(run / "pulsar")},
    }
    remote = {"runner": "pulsar", "dependency_resolution": "local"}
    sheds = f'<tool_sheds><tool_shed name="Local" url="{shed_url}/"/></tool_sheds>'
    return {
        **empty_galaxy(run),
        "tool_sheds_config_file": write_file(run / "tool_sheds_conf.xml", sheds),
        "dependency_resolvers": [{"type": "conda"}],
        "conda_prefix": str(RUN_STATE / "conda"),
        "job_config": {
            "runners": {"local": LOCAL_RUNNER, "pulsar": pulsar},
            "execution": {
                "default": "local",
                "environments": {"local": {"runner": "local"}, "remote": remote},
            },
            "tools": [{"id": PULSAR_TOOL, "environment": "remote"}],
        },
    }


@pytest.fixture(scope="module")
def run() -> Path:
    return fresh_run_folder("install")


@pytest.fixture(scope="module")
def galaxy(run: Path) -> Iterator[GalaxyInstance]:
    """Every test here runs the tools from a folder that cannot be written."""
    with (
        running_tool_shed(run) as shed,
        running_galaxy(run, admins_settings(run, shed.base_url)) as galaxy,
    ):
        revision, owner = publish(shed, TARBALL), REPOSITORY["owner"]
        galaxy.toolshed.install_repository_revision(
            shed.base_url, REPOSITORY["name"], owner, revision, install_resolver_dependencies=True
        )
        copy_workflows(run / "workflows", shed.base_url.removeprefix("http://"), owner, revision)
        subprocess.check_call(["chmod", "-R", "a-w", installed_folder(run)])
        yield galaxy
        subprocess.check_call(["chmod", "-R", "u+w", installed_folder(run)])


def installed_folder(run: Path) -> Path:
    (script,) = run.glob("data/shed_tools/**/scripts/run_motifgauge.py")
    return script.parent.parent


def full_ids(galaxy: GalaxyInstance) -> dict[str, str]:
    ids = [tool["id"] for tool in galaxy.tools.get_tools() if "/repos/" in tool["id"]]
    return {tool_id.split("/")[-2]: tool_id for tool_id in ids}


def test_every_tool_is_installed(galaxy: GalaxyInstance) -> None:
    expected = {f"motifgauge_{path.stem}" for path in tool_files()}
    assert set(full_ids(galaxy)) | {"motifgauge_data_manager"} == expected


def test_workflow_runs_from_a_read_only_folder(galaxy: GalaxyInstance, run: Path) -> None:
    with pytest.raises(PermissionError):
        (installed_folder(run) / "probe").touch()
    planemo_test(galaxy, run / "workflows" / WORKFLOW / f"{WORKFLOW}.ga")


def test_tool_runs_on_pulsar(galaxy: GalaxyInstance, history: History, run: Path) -> None:
    inputs = {
        "motifs_source|source": "bundled",
        "motifs_source|motifs": "jaspar:fungi",
        "promoters_source|promoters": history.upload(TEST_DATA / "promoters.fa"),
    }
    scores = history.run_tool(full_ids(galaxy)[PULSAR_TOOL], inputs)["out"]

    assert len(history.rows(scores)) == (TEST_DATA / "promoters.fa").read_text().count(">")
    job = galaxy.jobs.show_job(galaxy.datasets.show_dataset(scores["id"])["creating_job"], full_details=True)
    assert f"python '{run / 'pulsar'}/" in job["command_line"]
