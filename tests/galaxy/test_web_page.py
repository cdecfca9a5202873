import pytest
from histories import History
from web_page import WebPage

from dev.layout import TEST_DATA, workflow_files


def test_from_a_table_to_the_report(web_page: WebPage, history: History) -> None:
    web_page.upload(TEST_DATA / "expression.tsv")
    history.wait()
    web_page.open_workflow(history.import_workflow("expression-to-motifs"))
    web_page.choose("Organism", "Simulated organism")
    web_page.choose("Known motifs", "Fungi")
    web_page.run_workflow()

    web_page.open_invocation_report(history.finished_invocation()["id"], images=2)
    assert "GCN4" in web_page.read_pdf("Download the report").upper()


@pytest.mark.parametrize("name", [path.stem for path in workflow_files()])
def test_galaxy_opens_the_workflows_form(history: History, name: str) -> None:
    """planemo runs a workflow that the web page refuses as out of date."""
    galaxy = history.galaxy
    url = f"{galaxy.url}/workflows/{history.import_workflow(name)}/download"
    form = galaxy.make_get_request(url, params={"style": "run", "history_id": history.id}).json()
    assert not form["has_upgrade_messages"]
    assert not form["step_version_changes"]
    choices = [step for step in form["steps"] if step["step_label"] in ("Organism", "Known motifs")]
    assert all(step["inputs"][0]["type"] == "select" for step in choices)
