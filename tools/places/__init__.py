"""Draws the skylines in assets/places. Run it with `make places`."""
