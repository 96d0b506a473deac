"""The browser's entry, and the mirror of the game's nodes in the page."""

from .entry import main
