"""Random controls: a step, with its own code and parameters, on data in which nothing is there to find."""
