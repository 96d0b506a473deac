"""Somebody else's picture, shown as large as fits and never lost against its ground."""

import pygame
from pygame import Surface

from .box import Box
from .node import Node, Role
from .page import Page
from .theme import DARK, LIGHT, contrast

_LEAST_CONTRAST = 3.0
_LOST_SHARE = 0.15  # A logo gets a plate if more of it than this would be lost without one.
_SAMPLE = 48, 24
_PLATE_MARGIN = 0.14
_MOST_ENLARGEMENT = 3


class Logo:
    """A picture that gets a plain plate behind it where its colours need one."""

    def __init__(self, picture: Surface) -> None:
        self._picture = picture
        small = pygame.transform.scale(picture, _SAMPLE)
        pixels = (small.get_at((x, y)) for x in range(small.width) for y in range(small.height))
        self._colours = [f"#{r:02x}{g:02x}{b:02x}" for r, g, b, alpha in pixels if alpha > 127]
        self._is_opaque = len(self._colours) == small.width * small.height
        self._plates: dict[str, str | None] = {}

    def build(self, page: Page, box: Box, name: str) -> None:
        plate = self._plate(page.theme.room_edge)
        margin = box.height * _PLATE_MARGIN if plate else 0
        room = box.inset(margin)
        width, height = self._picture.size
        fit = min(room.width / width, room.height / height, _MOST_ENLARGEMENT / page.art.scale)
        shown = room.at_most(width * fit, height * fit)
        if plate:
            page.panel(shown.inset(-margin), plate, radius=margin)
        size = max(1, page.art.px(shown.width)), max(1, page.art.px(shown.height))
        scaled = page.art.cached(
            ("logo", size), lambda: pygame.transform.smoothscale(self._picture, size)
        )
        page.draw_at(scaled, shown.centre)
        page.add(Node("kiosk.logo", box, Role.IMAGE, name))

    def _plate(self, ground: str) -> str | None:
        if ground not in self._plates:
            other = max((LIGHT.room, DARK.room_edge), key=lambda each: contrast(each, ground))
            lost = self._lost_on(ground)
            helps = lost > _LOST_SHARE and self._lost_on(other) < lost and not self._is_opaque
            self._plates[ground] = other if helps else None
        return self._plates[ground]

    def _lost_on(self, ground: str) -> float:
        lost = sum(contrast(each, ground) < _LEAST_CONTRAST for each in self._colours)
        return lost / max(1, len(self._colours))
