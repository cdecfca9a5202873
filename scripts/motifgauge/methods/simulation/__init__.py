"""Seeded experiments whose truth is known."""

from motifgauge.methods.simulation.experiment import simulate

__all__ = ["simulate"]
