"""Smooth lines and dots on a page."""

from collections.abc import Iterable, Sequence
from math import ceil, floor

from .box import Box, Point
from .page import Page
from .theme import Colour


def draw_lines(
    page: Page, lines: Iterable[Sequence[Point]], colour: Colour, width: float, dashed: bool = False
) -> None:
    scale = page.art.scale
    drawn = [[(x * scale, y * scale) for x, y in line] for line in lines if len(line) > 1]
    if not drawn:
        return
    xs, ys = zip(*(point for line in drawn for point in line), strict=True)
    pad = width * scale
    left, top = floor(min(xs) - pad), floor(min(ys) - pad)
    path = "".join(
        "M" + "L".join(f"{x - left:.1f} {y - top:.1f}" for x, y in line) for line in drawn
    )
    size = ceil(max(xs) + pad) - left, ceil(max(ys) + pad) - top
    dashes = f"{4 * scale} {6 * scale}" if dashed else "none"
    surface = page.art.svg(
        "sprites/lines", *size, path=path, colour=colour, line=pad, dashes=dashes
    )
    page.draw(surface, Box(left / scale, top / scale, 0, 0))


def draw_dot(
    page: Page, point: Point, size: float, colour: Colour, rim: Colour | None = None
) -> None:
    pixels = page.art.px(size)
    page.draw_at(page.art.rounded((pixels, pixels), size / 2, colour, rim, 2), point)
