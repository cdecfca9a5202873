"""The tests inside each tool's XML and beside each workflow, run by planemo."""

import json
import subprocess
from pathlib import Path

import pytest
from bioblend.galaxy import GalaxyInstance

from dev.layout import GALAXY_BIN, ROOT, tool_files, workflow_files

REPORTS = ROOT / "build" / "planemo"
TEST_SECONDS = 900


def planemo_test(galaxy: GalaxyInstance, artifact: Path) -> None:
    REPORTS.mkdir(parents=True, exist_ok=True)
    report = REPORTS / artifact.stem
    summary, results = report.with_suffix(".txt"), report.with_suffix(".json")
    results.unlink(missing_ok=True)
    command = [
        *(GALAXY_BIN / "planemo", "test", artifact, "--no_shed_install", "--simultaneous_uploads"),
        *("--galaxy_url", galaxy.base_url, "--galaxy_user_key", galaxy.key, "--galaxy_admin_key", galaxy.key),
        *("--test_timeout", str(TEST_SECONDS), "--polling_backoff", "1"),
        *("--test_output", report.with_suffix(".html")),
        *("--test_output_text", summary, "--test_output_json", results),
    ]
    status = subprocess.call(command, stdin=subprocess.DEVNULL)
    if status != 0:
        pytest.fail(summary.read_text(), pytrace=False)
    assert json.loads(results.read_text())["summary"]["num_tests"] > 0


@pytest.mark.parametrize("workflow", workflow_files(), ids=lambda path: path.stem)
def test_workflow(galaxy: GalaxyInstance, workflow: Path) -> None:
    planemo_test(galaxy, workflow)


@pytest.mark.parametrize("tool", tool_files(), ids=lambda path: path.stem)
def test_tool(galaxy: GalaxyInstance, tool: Path) -> None:
    planemo_test(galaxy, tool)
