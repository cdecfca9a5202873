"""Writes the bundled JASPAR libraries. Run it where pyjaspar is installed, with `PYTHONPATH=scripts`."""

from pathlib import Path

from pyjaspar import jaspardb

from motifgauge.settings.libraries import JASPAR_GROUPS, JASPAR_RELEASE, LIBRARIES

DATA = Path(__file__).resolve().parent.parent / "scripts" / "motifgauge" / "data"


def export(group: str) -> None:
    motifs = jaspardb(release=JASPAR_RELEASE).fetch_motifs(collection="CORE", tax_group=[group])
    lines = [f"# {JASPAR_RELEASE} CORE {group}, non-redundant. By the JASPAR team, CC BY 4.0."]
    for motif in sorted(motifs, key=lambda motif: motif.matrix_id):
        lines.append(f">{motif.matrix_id} {motif.name}")
        lines += [f"{base} [{' '.join(f'{n:.10g}' for n in motif.counts[base])}]" for base in "ACGT"]
    (DATA / LIBRARIES[f"jaspar:{group}"]).write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{group}: {len(motifs)} motifs")


if __name__ == "__main__":
    for group in JASPAR_GROUPS:
        export(group)
