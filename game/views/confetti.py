"""A brief burst of paper for a win."""

from functools import partial
from math import cos, exp, pi, sin
from random import Random

from ..ui import Box, Page, Point, Sprite, sprite
from .sprites import DISK_COLOURS

SECONDS = 1.7
_SCRAPS = 70
_DRAG = 3.2
_FALL = 0.42


class Confetti:
    """Scraps of paper that fly up and fall once."""

    def __init__(self, random: Random, *, shows: bool) -> None:
        self._time = 0.0 if shows else SECONDS
        self._scraps = [
            (random.uniform(0.08, 0.92) * pi, random.uniform(0.25, 1), random.random())
            for _ in range(_SCRAPS)
        ]

    def skip(self) -> None:
        self._time = SECONDS

    def update(self, seconds: float) -> None:
        self._time = min(SECONDS, self._time + seconds)

    def build(self, page: Page, origin: Point, room: Box) -> None:
        page.follow(lambda: self._time % SECONDS, partial(self._paint, page, origin, room))

    def _paint(self, page: Page, origin: Point, room: Box, time: float) -> list[Sprite]:
        art = page.art
        sprites = []
        reach = min(room.width, room.height) * 0.75
        rise = min(0.6, origin[1] / reach)  # None flies out of the top of the screen.
        thrown = 1 - exp(-_DRAG * time)
        for index, (angle, force, phase) in enumerate(self._scraps if time else ()):
            size = min(1, (SECONDS * (1 - phase * 0.3) - time) * 4) * 9
            if size > 2:
                x = origin[0] + cos(angle) * force * reach * thrown + sin(time * 7 + phase * 9) * 5
                height = sin(angle) * force * thrown * rise - _FALL * time * time / 2
                y = origin[1] - reach * height
                flutter = 0.3 + 0.7 * abs(sin(time * 9 + phase * 20))
                shape = art.px(round(size)), art.px(max(2, round(size * flutter)))
                scrap = art.rounded(shape, 1.5, DISK_COLOURS[index % len(DISK_COLOURS)])
                if room.holds((x, y)):
                    sprites.append(sprite(scrap, art.px(x), art.px(y)))
        return sprites
