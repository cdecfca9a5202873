"""A weak motif improved on a gene set, and judged on genes that it was not built from."""

from motifgauge.methods.refinement.verdict import Refinement, refine_motif

__all__ = ["Refinement", "refine_motif"]
