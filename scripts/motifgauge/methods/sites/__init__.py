"""Where a motif's sites lie in a gene set."""
