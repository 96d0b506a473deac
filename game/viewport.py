"""Fits the game to the window: points to pixels, and the tools to draw at that scale."""

from .host.protocol import Display, Host
from .ui.art import Art
from .ui.box import Box
from .ui.page import Stationery
from .ui.screen import Screen
from .ui.text import Typesetter
from .ui.theme import Theme

_SMALLEST = (568, 320)  # long side and short side, in points


def zoom_for(width: float, height: float) -> float:
    """Large windows show the same things larger. Only one too small to lay out shrinks them."""
    long, short = max(width, height), min(width, height)
    shrink = min(long / _SMALLEST[0], short / _SMALLEST[1])
    if shrink < 1:
        return shrink
    grow = min(width / 1280, height / 800) if width >= height else min(width / 540, height / 900)
    # In steps, so that sprites and type survive most of a drag on the window's edge.
    return max(1.0, int(grow * 20) / 20)


class Viewport:
    def __init__(
        self, host: Host, display: Display, theme: Theme, before: "Viewport | None"
    ) -> None:
        self.display, self.theme = display, theme
        surface, ratio = display.surface, display.pixel_ratio
        zoom = zoom_for(surface.width / ratio, surface.height / ratio)
        self.scale = scale = ratio * zoom
        self.size = surface.width / scale, surface.height / scale
        if before and before.scale == scale:
            art, setter = before.stationery.art, before.stationery.type
        else:
            art = Art(host.load_svg, scale, budget=int(1_300_000 * scale**2))
            setter = Typesetter(art, host.font_file)
        left, top, right, bottom = (inset / zoom for inset in display.insets)
        box = Box(left, top, self.size[0] - left - right, self.size[1] - top - bottom)
        self.stationery: Stationery = Stationery(art, setter, theme, box)
        self.screen = Screen(surface, art.backdrop(surface.size, theme), host.blend)
