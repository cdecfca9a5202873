"""One experiment's motifs, from the table of discover-motifs or of enrich-words."""

import pandas as pd

from motifgauge.errors import InputError
from motifgauge.formats.tables import read_table
from motifgauge.formats.text import FilePath


def read_findings(path: FilePath) -> pd.DataFrame:
    """`consensus`, `direction` and `q_value`, the likeliest motif first."""
    table = read_table(path, header=True)
    if not (letters := table.find("consensus", "word")) or not table.find("q_value"):
        raise InputError(
            f"{path} lacks consensus and q_value; give a table from discover-motifs or enrich-words."
        )
    consensus = table.texts(letters).str.upper()
    table.require(consensus.str.fullmatch("[ACGTRYSWKMBDHVN]{1,100}"), letters, "is not DNA in IUPAC letters")
    where = table.texts(table.find("direction", "set", "best_set") or letters)
    direction = where.str.replace(r"_\d+$", "", regex=True)
    findings = pd.DataFrame(
        {
            "consensus": consensus,
            "direction": direction.where(direction.isin(["up", "down"]), ""),
            "q_value": table.numbers("q_value"),
        }
    )
    return findings.sort_values("q_value", kind="stable") if table.find("word") else findings


def read_groups(path: FilePath) -> dict[str, str]:
    """Each experiment's group, from two columns."""
    table = read_table(path, names=("experiment", "case")).without_row_numbers(keep=2)
    return dict(zip(table.texts("1"), table.texts("2"), strict=True))
