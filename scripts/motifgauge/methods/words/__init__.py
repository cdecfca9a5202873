"""Chen's search for exact words."""
