"""Cuts promoters from a genome."""
