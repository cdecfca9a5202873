"""Motifs among themselves: building, editing, aligning and comparing them."""
