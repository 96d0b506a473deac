"""A puzzle's roads, as arrows under the plinth."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from pygame import Surface, Vector2

from ...engine import NamedRoads, Position, Roads, peg_name
from ...text import msgid
from ...ui import Art, Box, Colour, Page, mix, svg_path
from ...ui.controls import Button, button
from ..geometry import Geometry
from .view import Editing, RuleView

_STEPS = 40
_LIT_WIDTH = 1.5  # A lit road is so much wider, which tells it without colour.
_STATES = (
    ("↔", msgid("Between {left} and {right}: both ways")),
    ("→", msgid("Only from {left} to {right}")),
    ("←", msgid("Only from {right} to {left}")),
    (" × ", msgid("Between {left} and {right}: no road")),
)


class RoadsView(RuleView[Roads]):
    """Draws an arc for each road, and has a button for each pair of pegs."""

    tab = msgid("Roads")
    instruction = msgid("Each button is a road. Press it for one-way, or for none.")

    def room_below(self, rule: Roads, box: Box, pegs: int) -> float:
        longest = max(abs(source - target) for source, target in rule.open)
        by_column = box.width / pegs * (0.1 + 0.3 * longest)
        return min(box.height * (0.1 + 0.035 * longest), by_column, 26 + 22 * longest)

    def draw(
        self, page: Page, shape: Geometry, rule: Roads, position: Position, lifted: int | None
    ) -> None:
        """While a disk is lifted, the roads from its peg light up, and the others fade."""
        theme = page.theme
        pairs = sorted({(min(road), max(road)) for road in rule.open})
        for left, right in sorted(pairs, key=lambda pair: lifted in pair):
            heads = (right, left) in rule.open, (left, right) in rule.open
            if lifted in (left, right) and heads[lifted == left]:
                onward = lifted == right, lifted == left
                _draw_arc(page, shape, (left, right), pairs, onward, theme.text, _LIT_WIDTH)
            else:
                colour = theme.road if lifted is None else mix(theme.road, theme.room_edge, 0.5)
                _draw_arc(page, shape, (left, right), pairs, heads, colour, 1)

    def build_controls(self, editor: Editing) -> None:
        page, tr, rows, puzzle, _ = editor
        roads = puzzle.rules.roads
        classic = replace(puzzle.rules, named=NamedRoads.CLASSIC)
        pairs = sorted(combinations(range(puzzle.pegs), 2), key=lambda pair: pair[1] - pair[0])
        editor.named_rules(rows[0])
        for box, there in zip(editor.cells(len(pairs)), pairs, strict=False):
            back = there[::-1]
            left, right = map(peg_name, there)
            # A press leads from each of these to the next, and round again.
            states = [{there, back}, {there}, {back}, set()]
            state = states.index({there, back} & roads)
            sign, spoken = _STATES[state]
            # The last road of all cannot be closed, since having none is written as having all.
            following = roads - states[0] | states[(state + 1) % len(states)] or states[0]
            action = partial(editor.set_rules, classic.with_rule(Roads(frozenset(following))))
            node = button(
                page, box, Button(f"editor.road.{left}{right}", left + sign + right, action)
            )
            node.label = tr(spoken, left=left, right=right)


VIEW = RoadsView()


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
    left, right = pair
    longest = max(b - a for a, b in pairs)
    line = min(3.2, max(0.9, min(shape.column / 34, shape.room_below / 10)))
    head = line * 4.2 * (1 + weight) / 2
    step = min(shape.column * 0.44 / max(2, longest), line * 9)
    longer_from_left = sum(a == left and b > right for a, b in pairs)
    longer_from_right = sum(b == right and a < left for a, b in pairs)
    start = shape.peg_x(left) + step * (0.55 + longer_from_left)
    end = shape.peg_x(right) - step * (0.55 + longer_from_right)
    top = shape.plinth.bottom + min(9, shape.room_below * 0.16)
    deepest = shape.plinth.bottom + shape.room_below - top - line
    depth = deepest * (0.8 if longest == 1 else ((right - left) / longest) ** 0.85)
    lengths = (each * page.art.scale for each in (end - start, depth, line * weight, head))
    arc = _Arc(heads, colour, *lengths)
    picture = page.art.cached(arc, lambda: _render(page.art, arc))
    page.draw(picture, Box(start - head, top - head, 0, 0))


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
            tips += svg_path([tip, tip + along + across, tip + along - across]) + "Z"
            points.insert(0, tip + along * 0.7)
        else:  # A dot marks where a one-way road begins.
            dot = (points[0] + Vector2(arc.line * 1.35, 0).rotate(30 * n) for n in range(12))
            tips += svg_path(dot) + "Z"
        points.reverse()
    size = round(arc.width + 2 * arc.head), round(arc.depth + 2 * arc.head)
    path = svg_path(points)
    return art.render("sprites/road", *size, arc=path, tips=tips, line=arc.line, colour=arc.colour)


def _on_curve(controls: tuple[Vector2, ...], share: float) -> Vector2:
    rest = 1 - share
    weights = rest**3, 3 * rest * rest * share, 3 * rest * share * share, share**3
    return sum((point * weight for point, weight in zip(controls, weights, strict=True)), Vector2())
