"""Motif files. `read_motifs` recognises the format; each module here holds one."""

from motifgauge.formats.motifs.meme import write_meme
from motifgauge.formats.motifs.reading import read_library, read_motifs

__all__ = ["read_library", "read_motifs", "write_meme"]
