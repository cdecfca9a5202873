"""Run planemo's tests against a Galaxy that is already up."""

import subprocess
from pathlib import Path

from bioblend.galaxy import GalaxyInstance

from dev.layout import GALAXY_BIN, ROOT

REPORTS = ROOT / "build" / "planemo"
TEST_SECONDS = 900


def planemo_test(galaxy: GalaxyInstance, artifact: Path) -> None:
    REPORTS.mkdir(parents=True, exist_ok=True)
    report = REPORTS / artifact.stem
    summary = report.with_suffix(".txt")
    summary.write_text("planemo wrote no report; see its output")
    command = [
        *(GALAXY_BIN / "planemo", "test", artifact, "--no_shed_install", "--simultaneous_uploads"),
        *("--galaxy_url", galaxy.base_url, "--galaxy_user_key", galaxy.key, "--galaxy_admin_key", galaxy.key),
        *("--test_timeout", str(TEST_SECONDS), "--polling_backoff", "1", "--test_output_text", summary),
        *("--test_output", report.with_suffix(".html"), "--test_output_json", report.with_suffix(".json")),
    ]
    if subprocess.call(command, stdin=subprocess.DEVNULL) != 0:
        raise AssertionError(summary.read_text())
