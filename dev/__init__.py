"""Development tooling; none of it is installed or shipped."""
