"""Expression profiles and their clusters."""
