"""Moves a player's progress between devices, as one file."""
