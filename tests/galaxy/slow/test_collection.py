import csv
from pathlib import Path

from histories import History


def test_27_experiments_at_once(history: History, shared: Path, installed_yeast: str, tmp_path: Path) -> None:
    with (shared / "recovery/cases.tsv").open() as lines:
        cases = [case for case in csv.DictReader(lines, delimiter="\t") if case["source"] == "whole_table"]
    tables = {case["case"]: history.upload(shared / "recovery" / case["file"]) for case in cases}
    groups = tmp_path / "groups.tsv"
    groups.write_text("experiment\tgroup\n" + "".join(f"{c['case']}\t{c['factor']}\n" for c in cases))

    results = history.run_workflow(
        "many-experiments",
        {
            "Expression tables": history.collect("Contrasts", tables),
            "Related experiments": history.upload(groups),
            "Organism": installed_yeast,
            "Known motifs": "jaspar:fungi",
        },
    )

    reports = history.elements(results["Report"])
    assert len(reports) == 27
    assert list(reports) == list(tables)
    assert all(history.content(report).startswith(b"%PDF") for report in reports.values())
    yap1 = history.rows(history.elements(results["Known factors"])["lewis_yap1_mock"])
    assert "YAP" in yap1[0]["factors"]
    summary = history.rows(results["Motifs across experiments"])
    assert any(row["general_response"] == "yes" for row in summary)
