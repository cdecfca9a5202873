"""The bundled motif libraries."""

JASPAR_RELEASE = "JASPAR2026"
JASPAR_GROUPS = ("fungi", "vertebrates", "plants", "insects", "nematodes")

LIBRARIES = {f"jaspar:{group}": f"{group}.jaspar" for group in JASPAR_GROUPS}
