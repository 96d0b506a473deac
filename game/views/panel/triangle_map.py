"""Every position as a point of the Sierpiński triangle, with the way there and the way on."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log2, sqrt
from typing import NamedTuple

from ...engine import Move, Position, Solution
from ...engine.triangle import Place, Trail, place_of, side, turning_points
from ...text import Translator
from ...ui import Box, Gap, Node, Page, Point, Role, Space, TextSize, draw_dot, draw_lines

_HEIGHT = sqrt(3) / 2
_FINEST = 7.0  # Triangles of fewer points would run together.
_CLOSE_UP_DISKS = 3


class View(NamedTuple):
    """A part of the triangle, on the page."""

    corner: Place
    disks: int
    left: float
    bottom: float
    width: float

    @classmethod
    def fit(cls, box: Box, corner: Place, disks: int) -> "View":
        width = min(box.width, box.height / _HEIGHT)
        x, y = box.centre
        return cls(corner, disks, x - width / 2, y + width * _HEIGHT / 2, width)

    def point(self, place: Place) -> Point:
        step = self.width / side(self.disks)
        up, along = place[0] - self.corner[0], place[1] - self.corner[1]
        return self.left + (along + up / 2) * step, self.bottom - up * step * _HEIGHT

    def clip(self, way: Sequence[Place]) -> Iterator[list[Point]]:
        """The pieces of a way that lie in this part. Each leg runs along a line of the grid."""
        for (b, c), (to_b, to_c) in pairwise(way):
            length = max(abs(to_b - b), abs(to_c - c))
            db, dc = (to_b - b) // (length or 1), (to_c - c) // (length or 1)
            up, along = b - self.corner[0], c - self.corner[1]
            first, last = 0, length
            for margin, rate in ((up, db), (along, dc), (side(self.disks) - up - along, -db - dc)):
                if rate > 0:
                    first = max(first, -margin)
                elif rate < 0:
                    last = min(last, margin)
                elif margin < 0:
                    last = -1
            if first < last:
                yield [self.point((b + db * t, c + dc * t)) for t in (first, last)]


def _outline(corner: Place, disks: int) -> list[Place]:
    b, c = corner
    return [corner, (b + side(disks), c), (b, c + side(disks)), corner]


@lru_cache(maxsize=4)
def _grid(view: View) -> list[list[Point]]:
    """Each part's outline, down to the smallest that can be told apart."""
    corners = [view.corner]
    lines = []
    levels = min(view.disks, max(1, int(log2(view.width / _FINEST))))
    for disks in range(view.disks, view.disks - levels, -1):
        lines += [[view.point(place) for place in _outline(each, disks)] for each in corners]
        half = 1 << (disks - 1)
        corners = [p for b, c in corners for p in ((b, c), (b + half, c), (b, c + half))]
    return lines


class TriangleMap:
    """Draws the triangle of positions with the player's path on it."""

    def __init__(self, start: Position) -> None:
        self._trail = Trail(start)

    def build(self, page: Page, box: Box, tr: Translator, moves: list[Move], way: Solution) -> None:
        """`way` is the shortest from the present position."""
        theme = page.theme
        position = way.start
        space = Space(box)
        disks = len(position)
        total = tr.plural("{n} position", "{n} positions", 3**disks)
        self._build_legend(page, space.bottom(20), tr)
        room = space.rest.inset(Gap.WIDE, Gap.SECTION)
        whole = View.fit(room, (0, 0), disks)
        views = [whole]
        if whole.width / side(disks) < _FINEST:
            corner = place_of(position, _CLOSE_UP_DISKS + 1)
            views = self._with_close_up(room, disks, corner)
        whole = views[0]
        ways = (turning_points(way), self._trail.follow(moves))
        for view in views:
            # The same sprite serves wherever the close-up has moved to.
            draw_lines(page, _grid(view._replace(corner=(0, 0))), theme.disabled, 1)
            draw_lines(page, view.clip(ways[0]), theme.progress, 2.5, dashed=True)
            draw_lines(page, view.clip(ways[1]), theme.accent, 3)
            draw_dot(page, view.point(place_of(position)), 13, theme.text, theme.panel)
        for name, place, lift in zip("ABC", _outline((0, 0), disks), (13, -13, 13), strict=False):
            x, y = whole.point(place)
            page.write_at(name, (x, y + lift), TextSize.SMALL, theme.text, bold=True)
        captions = [total, tr("Close-up")]
        for view, caption in zip(views, captions, strict=False):
            below = view.left + view.width / 2, view.bottom + 13
            page.write_at(caption, below, TextSize.TINY, theme.quiet)
        text = tr(
            "A map of {positions}. You are at {position}.", positions=total, position=position
        )
        page.add(Node("panel.map", box, Role.IMAGE, text))

    def _with_close_up(self, room: Box, disks: int, corner: Place) -> list[View]:
        """Above each other if there is height for that; else in the triangle's empty corner."""
        if room.height > room.width * 1.25:
            space = Space(room.at_most(height=room.width * 1.6))
            whole = space.top(room.width * _HEIGHT, 44)
            near = space.rest
        else:
            width = min(room.width / 1.22, room.height / _HEIGHT)
            area = room.at_most(min(room.width, width * 1.8), width * _HEIGHT)
            whole = area._replace(width=width)
            size = min(width * 0.75, (area.width - width * 0.5) / 1.5 - 12)
            near = Box(area.right - size, area.y - 8, size, size * _HEIGHT)
        return [View.fit(whole, (0, 0), disks), View.fit(near, corner, _CLOSE_UP_DISKS)]

    def _build_legend(self, page: Page, box: Box, tr: Translator) -> None:
        theme = page.theme
        keys = ((tr("Your path"), theme.accent, False), (tr("Shortest way"), theme.progress, True))
        for half, (text, colour, dashed) in zip(box.at_most(300).columns(2), keys, strict=True):
            row = Space(half)
            mark = row.left(26, 4)
            y = mark.centre[1]
            draw_lines(page, [[(mark.x + 2, y), (mark.right - 8, y)]], colour, 3, dashed)
            page.write(text, row.rest, TextSize.NOTE, theme.quiet, align="left")
