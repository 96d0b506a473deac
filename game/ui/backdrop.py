"""The still picture behind a page."""

from collections.abc import Hashable, Iterator
from typing import Protocol

import pygame
from pygame import Surface

from .art import Art
from .theme import Theme


class Scenery(Protocol):
    """A picture for the whole screen, which is drawn anew only if it compares unequal."""

    def paint(self, surface: Surface, art: Art, kept: dict[Hashable, Surface]) -> Iterator[None]:
        """Painting yields after each slice, and may leave parts in `kept` for the next."""


class Backdrop:
    """One surface, which holds the plain room or the scenery that a page asks for."""

    def __init__(self, art: Art, size: tuple[int, int], theme: Theme) -> None:
        self.surface = Surface(size).convert()
        self._art = art
        self._theme = theme
        self._scenery: Scenery | None = None
        self._kept: dict[Hashable, Surface] = {}
        self._slices: Iterator[None] | None = self._room()

    def show(self, scenery: Scenery | None, *, can_wait: bool = True) -> bool:
        """Whether the surface has changed. After `OutOfTime`, call it again."""
        if scenery != self._scenery:
            self._scenery = scenery
            self._slices = (
                scenery.paint(self.surface, self._art, self._kept) if scenery else self._room()
            )
        if self._slices is None:
            return False
        allowance = self._art.allowance
        while True:
            with allowance.waiting(can_wait):
                allowance.check()
            # A generator cannot go on after an exception, so its own sprites must not raise one.
            with allowance.waiting(False):
                if next(self._slices, self) is self:
                    break
            allowance.note_made()
        self._slices = None
        return True

    def _room(self) -> Iterator[None]:
        # A soft gradient loses nothing by being drawn small.
        theme, surface = self._theme, self.surface
        small = self._art.render("sprites/room", 240, 240, centre=theme.room, edge=theme.room_edge)
        pygame.transform.smoothscale(small.convert(surface), surface.size, surface)
        yield
