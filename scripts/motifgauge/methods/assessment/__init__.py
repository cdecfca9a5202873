"""Jakt's test of motifs against gene sets, at several sample sizes."""
