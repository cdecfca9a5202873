"""Gene sets and motifs against binding data."""
