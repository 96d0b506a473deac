"""The contrast of each piece of text against the pixels that are really behind it."""

from collections import Counter
from functools import cache, partial

import pygame

from game.ui.compositor import cropped
from game.ui.theme import contrast

LEAST = 4.5
SPECKS = 0.01  # This share of the pixels behind a line may be stars or the edge of a neighbour.


class TextWatch:
    """Remembers which sprites are text, from now on."""

    def __init__(self, game):
        self._game = game
        self._texts = {}
        setter = game.page.type
        render = partial(type(setter).render, setter)

        def remembering(line, size, bold, colour):
            surface = render(line, size, bold, colour)
            self._texts[surface] = line, colour
            return surface

        setter.render = remembering

    def faults(self):
        """It paints the page again sprite by sprite, and looks before it lays each line down."""
        app = self._game.app
        self._texts.clear()
        app.input_router.refresh()
        page = app.input_router.page
        app.viewport.backdrop.show(page.scenery)
        picture = app.viewport.backdrop.surface.copy()
        found = []
        for each in (sprite for layer in page.layers for sprite in layer()):
            surface, place, part = each
            line, colour = self._texts.get(surface, ("", page.theme.disabled))
            if colour != page.theme.disabled:  # A control that cannot be used is meant to recede.
                inked = surface.get_bounding_rect().move(place[0] - part[0], place[1] - part[1])
                area = pygame.Rect(cropped(each, inked)[1]).clip(picture.get_rect())
                if area and (ratio := _least_ratio(picture.subsurface(area), colour)) < LEAST:
                    found.append(f"“{line}” has a contrast of {ratio:.1f}")
            picture.blit(surface, place, part)
        return found


def _least_ratio(behind, colour):
    counts = Counter(memoryview(pygame.image.tobytes(behind.copy(), "RGBX")).cast("I"))
    passed = behind.width * behind.height * SPECKS
    for ratio, count in sorted((_ratio(pixel, colour), n) for pixel, n in counts.items()):
        passed -= count
        if passed < 0:
            return ratio
    raise AssertionError("no pixels")


@cache
def _ratio(pixel, colour):
    return contrast(f"#{pixel.to_bytes(4, 'little')[:3].hex()}", colour)
