"""A puzzle's roads, as arrows under the plinth."""

from typing import NamedTuple

from pygame import Surface, Vector2

from ..engine.rules.roads import Road
from ..ui.art import Art
from ..ui.box import Box
from ..ui.page import Page
from ..ui.theme import Colour, mix
from .geometry import Geometry

_STEPS = 40
_LIT_WIDTH = 1.5  # A lit road is so much wider, which tells it without colour.


def draw_roads(
    page: Page, shape: Geometry, roads: frozenset[Road], lifted: int | None = None
) -> None:
    """While a disk is lifted, the roads from its peg light up, and the others fade."""
    if not shape.road_room:
        return
    theme = page.theme
    pairs = sorted({(min(road), max(road)) for road in roads})
    for left, right in sorted(pairs, key=lambda pair: lifted in pair):
        heads = (right, left) in roads, (left, right) in roads
        if lifted in (left, right) and heads[lifted == left]:
            onward = lifted == right, lifted == left
            _draw_arc(page, shape, (left, right), pairs, onward, theme.text, _LIT_WIDTH)
        else:
            colour = theme.road if lifted is None else mix(theme.road, theme.room_edge, 0.5)
            _draw_arc(page, shape, (left, right), pairs, heads, colour, 1)


class _Arc(NamedTuple):
    """The look of one road, with its lengths in pixels."""

    heads: tuple[bool, bool]  # The heads point to the left, and to the right.
    colour: Colour
    width: float
    depth: float
    line: float
    head: float


def _draw_arc(
    page: Page,
    shape: Geometry,
    pair: tuple[int, int],
    pairs: list[tuple[int, int]],
    heads: tuple[bool, bool],
    colour: Colour,
    weight: float,
) -> None:
    """A longer road dips deeper and ends nearer to its pegs, so that no two ends meet."""
    scale = page.art.scale
    left, right = pair
    longest = max(b - a for a, b in pairs)
    line = min(3.2, max(0.9, min(shape.column / 34, shape.road_room / 10)))
    head = line * 4.2 * (1 + weight) / 2
    step = min(shape.column * 0.44 / max(2, longest), line * 9)
    longer_from_left = sum(a == left and b > right for a, b in pairs)
    longer_from_right = sum(b == right and a < left for a, b in pairs)
    start = shape.peg_x(left) + step * (0.55 + longer_from_left)
    end = shape.peg_x(right) - step * (0.55 + longer_from_right)
    top = shape.plinth.bottom + min(9, shape.road_room * 0.16)
    deepest = shape.plinth.bottom + shape.road_room - top - line
    depth = deepest * (0.8 if longest == 1 else ((right - left) / longest) ** 0.85)
    lengths = (each * scale for each in (end - start, depth, line * weight, head))
    arc = _Arc(heads, colour, *lengths)
    page.draw(
        page.art.cached(arc, lambda: _render(page.art, arc)), Box(start - head, top - head, 0, 0)
    )


def _render(art: Art, arc: _Arc) -> Surface:
    start, end = Vector2(arc.head, arc.head), Vector2(arc.head + arc.width, arc.head)
    bend = Vector2(min(arc.width * 0.13, arc.depth * 1.2), arc.depth * 4 / 3)
    controls = start, start + bend, end + Vector2(-bend.x, bend.y), end
    points = [_on_curve(controls, step / _STEPS) for step in range(_STEPS + 1)]
    tips = ""
    for is_headed in arc.heads:
        if is_headed:
            tip = points[0]
            points = [each for each in points if each.distance_to(tip) > arc.head * 0.8] or [end]
            along = Vector2(arc.head, 0).rotate(Vector2(1, 0).angle_to(points[0] - tip))
            across = along.rotate(90) * 0.52
            tips += _path([tip, tip + along + across, tip + along - across]) + "Z"
            points.insert(0, tip + along * 0.7)
        else:  # A dot marks where a one-way road begins.
            tips += (
                _path([points[0] + Vector2(arc.line * 1.35, 0).rotate(30 * n) for n in range(12)])
                + "Z"
            )
        points.reverse()
    size = round(arc.width + 2 * arc.head), round(arc.depth + 2 * arc.head)
    path = _path(points)
    return art.render("sprites/road", *size, arc=path, tips=tips, line=arc.line, colour=arc.colour)


def _on_curve(controls: tuple[Vector2, ...], share: float) -> Vector2:
    rest = 1 - share
    weights = rest**3, 3 * rest * rest * share, 3 * rest * share * share, share**3
    return sum((point * weight for point, weight in zip(controls, weights, strict=True)), Vector2())


def _path(points: list[Vector2]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
