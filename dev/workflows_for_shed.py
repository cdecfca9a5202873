"""Copy the workflows with full tool ids, which a Galaxy needs to find tools from a Tool Shed."""

import json
import shutil
from pathlib import Path
from typing import Any

import click

from dev.layout import ROOT, workflow_files
from dev.tool_shed import REPOSITORY


def copy_workflows(folder: Path, shed_host: str, owner: str, revision: str) -> None:
    repository = {
        "tool_shed": shed_host,
        "owner": owner,
        "name": REPOSITORY["name"],
        "changeset_revision": revision,
    }

    def with_full_id(node: dict[str, Any]) -> dict[str, Any]:
        if node.get("type") != "tool":
            return node
        tool_id = f"{shed_host}/repos/{owner}/{REPOSITORY['name']}/{node['tool_id']}/{node['tool_version']}"
        return node | {"tool_id": tool_id, "content_id": tool_id, "tool_shed_repository": repository}

    for path in workflow_files():
        shutil.copytree(path.parent, folder / path.stem, dirs_exist_ok=True)
        workflow = json.loads(path.read_text(), object_hook=with_full_id)
        (folder / path.stem / path.name).write_text(json.dumps(workflow, indent=4) + "\n")


@click.command(help=__doc__)
@click.option("--shed", required=True, help="The Tool Shed's host name.")
@click.option("--owner", required=True, help="The repository's owner there.")
@click.option("--revision", required=True, help="The repository's changeset revision.")
def main(shed: str, owner: str, revision: str) -> None:
    copy_workflows(ROOT / "dist" / "workflows", shed, owner, revision)


if __name__ == "__main__":
    main()
