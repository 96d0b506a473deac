"""Builds the stand-alone game. Run it with `make app`."""
