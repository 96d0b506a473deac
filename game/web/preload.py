"""Imports what a visit may begin with, so that the page's snapshot of Python holds it."""

from importlib import import_module

_FIRST_SCREENS = ("menu.scene", "play.free", "play.level", "journey.chapter", "daily.scene")

for _name in ("app", "host.browser", "web.mirror", *(f"scenes.{each}" for each in _FIRST_SCREENS)):
    import_module(f"game.{_name}")
