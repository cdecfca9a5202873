import json
from xml.etree import ElementTree

import pytest

OUTPUTS = "--out", "entries.json", "--out-dir", "files"
FILES = {
    "--promoters": "promoters.fa",
    "--ontology": "ontology.obo",
    "--annotations": "annotations.gaf",
    "--motifs": "motifs.meme",
}


def test_entries_fit_the_tables_and_name_their_files(cli, test_data):
    inputs = [part for flag, name in FILES.items() for part in (flag, test_data / name)]
    cli.run("data-manager", *inputs, "--id", "lab", "--name", 'Our\t"strain"', *OUTPUTS)
    entries = json.loads((cli.folder / "entries.json").read_text())["data_tables"]
    declared = ElementTree.parse(test_data.parent / "tool_data_table_conf.xml.sample")
    managed = ElementTree.parse(test_data.parent / "data_manager_conf.xml")
    assert set(entries) == {table.get("name") for table in managed.iter("data_table")}
    installed = []
    for table, (entry,) in entries.items():
        columns = declared.findtext(f"table[@name='{table}']/columns").split(", ")
        assert [c.get("name") for c in managed.findall(f".//*[@name='{table}']//column")] == columns
        assert set(entry) == set(columns)
        assert entry["name"].startswith('Our "strain"')
        installed += [(cli.folder / "files" / entry[c]).read_bytes() for c in columns if c.endswith("path")]
    assert installed == [(test_data / name).read_bytes() for name in FILES.values()]


@pytest.mark.parametrize(
    ("flag", "file", "entry", "complaint"),
    [
        ("--promoters", "promoters.fa", "../up", "names a folder"),
        ("--promoters", "ontology.obo", "lab", "is not FASTA"),
        ("--ontology", "ontology.obo", "lab", "give both or neither"),
    ],
)
def test_refusals(cli, test_data, flag, file, entry, complaint):
    assert complaint in cli.refuse("data-manager", flag, test_data / file, "--id", entry, *OUTPUTS)
