"""Motif files. `read_motifs` recognises the format; each module here holds one."""

from motifgauge.formats.motifs.reading import read_library, read_motifs
from motifgauge.formats.motifs.writing import write_meme, write_motifs

__all__ = ["read_library", "read_motifs", "write_meme", "write_motifs"]
