"""Figures, drawn from the tables that the methods return."""
