"""Files as users save them, uploaded with Galaxy's own guess at their type."""

from pathlib import Path

from histories import History

from dev.layout import ROOT

DATA = ROOT.parent / "shared" / "data"
TABLES = {
    "deseq2_R_rownames_yeast_velum.csv": ({}, 5876),
    "galaxy_deseq2_headerless_fly_mirna.tabular": ({}, 153),
    "excel_export_multicontrast_yeast_msn24.txt": ({"input|contrast": "WT v msn2/4ΔΔ: unstressed"}, 5756),
    "supplement_yeast_heatshock.xlsx": ({"layout|sheet": "edgeR QL", "input|contrast": "Phenol HS"}, 5870),
}


def selected_genes(history: History, table: dict[str, str], options: dict[str, str]) -> int:
    outputs = history.run_tool("motifgauge_select_genes", {"input|expression": table, **options})
    return len(history.rows(outputs["out"]))


def test_real_tables_open(history: History) -> None:
    uploads = {name: history.upload(DATA / "as_saved" / name) for name in TABLES}
    found = {name: selected_genes(history, uploads[name], options) for name, (options, _) in TABLES.items()}
    assert found == {name: genes for name, (_, genes) in TABLES.items()}


def test_a_table_from_a_european_spreadsheet_opens(history: History, tmp_path: Path) -> None:
    table = tmp_path / "table.csv"
    table.write_bytes("gene;logFC;p\r\nG1;-2,5;0,001\r\nG2;0,01;0,9\r\n".encode("cp1252"))
    assert selected_genes(history, history.upload(table), {}) == 2
