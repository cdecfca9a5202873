"""The types that all steps share."""
