"""The frame, the scene stack and the routes, for a player's device and for an exhibit."""

from .app import App
