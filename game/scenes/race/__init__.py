"""The race for two."""
