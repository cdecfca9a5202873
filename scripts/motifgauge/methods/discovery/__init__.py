"""New motifs from a selection or from gene sets, with no motif library."""
