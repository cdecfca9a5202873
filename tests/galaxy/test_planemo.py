"""The tests inside each tool's XML and beside each workflow, run by planemo."""

from pathlib import Path

import pytest
from bioblend.galaxy import GalaxyInstance
from planemo_runs import planemo_test

from dev.layout import tool_files, workflow_files


@pytest.mark.parametrize("workflow", workflow_files(), ids=lambda path: path.stem)
def test_workflow(galaxy: GalaxyInstance, workflow: Path) -> None:
    planemo_test(galaxy, workflow)


@pytest.mark.parametrize("tool", tool_files(), ids=lambda path: path.stem)
def test_tool(galaxy: GalaxyInstance, tool: Path) -> None:
    planemo_test(galaxy, tool)
