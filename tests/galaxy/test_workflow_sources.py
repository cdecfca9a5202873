from pathlib import Path

import pytest

from dev.build_workflows import build, source_files, target_of
from dev.layout import workflow_files


def test_every_workflow_has_a_source() -> None:
    assert set(workflow_files()) == set(map(target_of, source_files()))


@pytest.mark.parametrize("source", source_files(), ids=lambda path: path.name)
def test_workflow_is_up_to_date(source: Path) -> None:
    assert target_of(source).read_text() == build(source), "run `make workflows`"
