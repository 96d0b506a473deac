"""Searches for candidate levels and measures them. Run it with `make levels ARGS=venice`."""
