"""The report: results are read, told as a list of blocks, and laid out as HTML or PDF."""
