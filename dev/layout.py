"""Where things are in the checkout."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "tools"
TEST_DATA = ROOT / "test-data"
WORKFLOWS = ROOT / "workflows"
DATA_MANAGER = TOOLS / "data_manager.xml"
TOOL_ENVIRONMENT = ROOT / ".venv"
GALAXY_BIN = ROOT / ".venv-galaxy" / "bin"
RUN_STATE = ROOT / ".galaxy"


def tool_files() -> list[Path]:
    return sorted(path for path in TOOLS.glob("*.xml") if not path.stem.startswith("macros"))


def workflow_files() -> list[Path]:
    return sorted(WORKFLOWS.glob("*/*.ga"))
