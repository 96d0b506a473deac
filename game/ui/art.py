"""Surfaces made once for each size, and then only blitted."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, partial
from string import Template

import pygame
from pygame import Surface

from ..resources import asset
from .allowance import Allowance
from .theme import Colour, channels

Size = tuple[int, int]
_OVERSIZE = 4
_LARGE = 60_000  # A picture of more pixels takes a frame's whole allowance to rasterize.
_CLEAR = (0, 0, 0, 0)


@cache
def _template(name: str) -> Template:
    return Template(asset(f"{name}.svg").read_text(encoding="utf-8"))


class Art:
    """A bounded cache of surfaces at one scale, with the means to make the common ones."""

    def __init__(self, load_svg: Callable[[str], Surface], scale: float, budget: int) -> None:
        """`scale` is pixels to a point; about twice `budget` pixels are kept."""
        self.scale = scale
        self.allowance = Allowance()
        self._load_svg = load_svg
        self._budget = budget
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()  # The last used is at the end.
        self._pixels = 0
        self._masks = Surface((1, 1), pygame.SRCALPHA).convert_alpha().get_masks()

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
            return surface
        self.allowance.check()
        surface = make()
        # A blit is several times cheaper in the window's own channel order.
        if surface.get_masks() != self._masks:
            surface = surface.convert_alpha()
        self.allowance.note_made()
        self._kept[key] = surface
        self._pixels += _cost(surface)
        while self._pixels > 2 * self._budget:
            self._pixels -= _cost(self._kept.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._kept.clear()
        self._pixels = 0

    def render(self, name: str, width: int, height: int, **values: object) -> Surface:
        """A template from the assets, filled in and rasterized. Sizes are in pixels."""
        if width * height > _LARGE:
            self.allowance.check(is_long=True)
        filled = {k: f"{v:.2f}" if isinstance(v, float) else v for k, v in values.items()}
        text = _template(name).substitute(filled, width=max(1, width), height=max(1, height))
        return self._load_svg(text)

    def svg(self, name: str, width: int, height: int, **values: Hashable) -> Surface:
        key = name, width, height, *values.values()
        return self.cached(key, lambda: self.render(name, width, height, **values))

    def soft(self, name: str, drawn: Size, size: Size, **values: Hashable) -> Surface:
        """A soft gradient loses nothing by being drawn small and stretched."""
        small = partial(self.render, name, drawn[0], drawn[1], **values)
        key = name, size, *values.values()
        return self.cached(key, lambda: pygame.transform.smoothscale(small(), size))

    def icon(self, name: str, size: float, colour: Colour) -> Surface:
        return self.svg(f"icons/{name}", self.px(size), self.px(size), colour=colour)

    def rounded(
        self,
        size: Size,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        line: float = 1.25,
        *,
        shaded: bool = False,
        opacity: int = 255,
    ) -> Surface:
        def make() -> Surface:
            corner = max(1, min(self.px(radius), size[0] // 2, size[1] // 2))
            surface = _rounded(size, corner, fill, outline, max(1, self.px(line)), opacity)
            if shaded:
                light = Surface((1, 2), pygame.SRCALPHA)
                light.fill("#ffffff")
                light.set_at((0, 1), "#dcd8d4")
                light = pygame.transform.smoothscale(light, (1, surface.height))
                light = pygame.transform.scale(light, surface.size)
                surface.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
            return surface

        return self.cached(("rounded", size, radius, fill, outline, line, shaded, opacity), make)


def _cost(surface: Surface) -> int:
    """Even the smallest takes some memory to keep."""
    return surface.width * surface.height + 256


def _rounded(
    size: Size, radius: int, fill: Colour | None, outline: Colour | None, line: int, opacity: int
) -> Surface:
    """Flat fills, and the quarters of one smooth circle for corners."""
    edge = channels(outline or fill or "#000000")
    inner = (*channels(fill), opacity) if fill else (*edge, 0)
    big = radius * _OVERSIZE
    circle = Surface((2 * big, 2 * big), pygame.SRCALPHA)
    circle.fill((*edge, 0))
    pygame.draw.circle(circle, edge, (big, big), big)
    pygame.draw.circle(circle, inner, (big, big), big - line * _OVERSIZE)
    circle = pygame.transform.smoothscale(circle, (2 * radius, 2 * radius))

    width, height = max(1, size[0]), max(1, size[1])
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill(edge)
    surface.fill(inner, (line, line, width - 2 * line, height - 2 * line))
    for x, from_x in ((0, 0), (width - radius, radius)):
        for y, from_y in ((0, 0), (height - radius, radius)):
            surface.fill(_CLEAR, (x, y, radius, radius))
            surface.blit(circle, (x, y), (from_x, from_y, radius, radius), pygame.BLEND_RGBA_MAX)
    return surface
