"""Smooth lines and dots on a page."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

from pygame import Vector2

from .box import Box, Point
from .compositor import Pixels
from .page import Page
from .theme import Colour

_DASH = 4.0
_SPACE = 6.0


def draw_lines(
    page: Page, lines: Iterable[Sequence[Point]], colour: Colour, width: float, dashed: bool = False
) -> None:
    scale = page.art.scale
    pad = width * page.art.scale
    if drawn := tuple(tuple(line) for line in lines if len(line) > 1):
        path, (left, top, across, down) = _traced(drawn, scale, pad, dashed)
        picture = page.art.svg("sprites/lines", across, down, path=path, colour=colour, line=pad)
        page.draw(picture, Box(left / scale, top / scale, 0, 0))


@lru_cache(maxsize=16)  # A page is built again at each move, and most of its lines stay.
def _traced(
    lines: tuple[tuple[Point, ...], ...], scale: float, pad: float, dashed: bool
) -> tuple[str, Pixels]:
    """An SVG path, and the pixels that it covers."""
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    left, top = floor(min(xs) * scale - pad), floor(min(ys) * scale - pad)
    strokes = dashes(lines, _DASH, _SPACE) if dashed else lines
    path = svg_path(*([(x * scale - left, y * scale - top) for x, y in line] for line in strokes))
    return path, (left, top, ceil(max(xs) * scale + pad) - left, ceil(max(ys) * scale + pad) - top)


def svg_path(*lines: Iterable[Iterable[float]]) -> str:
    return "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line) for line in lines)


def dashes(lines: Iterable[Sequence[Point]], dash: float, space: float) -> Iterator[list[Point]]:
    """Cut here, since SDL's SVG draws a stray stroke when its own dashes end inside one."""
    for line in lines:
        travelled = next_dash = 0.0
        for start, end in pairwise(map(Vector2, line)):
            length = start.distance_to(end)
            while next_dash < travelled + length:
                direction = (end - start) / length
                first = start + direction * (next_dash - travelled)
                last = first + direction * dash
                yield [(first.x, first.y), (last.x, last.y)]
                next_dash += dash + space
            travelled += length


def draw_dot(
    page: Page, point: Point, size: float, colour: Colour, rim: Colour | None = None
) -> None:
    pixels = page.art.px(size)
    page.draw_at(page.art.rounded((pixels, pixels), size / 2, colour, rim, 2), point)
