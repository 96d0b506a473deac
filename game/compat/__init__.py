"""Keeps the names of earlier releases working. Nothing in the game itself uses them."""
