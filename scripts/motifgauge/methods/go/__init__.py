"""Functional clusters: from an ontology and its annotations to the enriched groups of a gene list."""
