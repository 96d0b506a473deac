"""Where the parts of the play screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui import Box, Breakpoint, Gap, Page, Shape, Space
from .tools import split_off_tools

_WIDE_TOOL_WIDTH = 72
_COMPACT_COUNTERS_WIDTH = 360
_LEAST_COUNTERS_WIDTH = 220


class Layout(NamedTuple):
    """The boxes of the play screen."""

    menu: Box
    title: Box | None
    corner: Box  # The corner lies opposite the menu.
    counters: Box
    far_tools: Box | None  # These tools are out of the thumb's way, if the header has room.
    bar: Box
    board: Box
    status: Box
    tools: Box


_Header = tuple[Box, Box | None, Box, Box, Box | None]  # These are the first five of a layout.


def lay_out(page: Page, room: Box, *, corner: float, far_tools: int = 0) -> Layout:
    """`corner` is the least width of the button opposite the menu, if there is one."""
    space = Space(room)
    short = page.shape is Shape.SHORT
    tools, status = split_off_tools(page, space)
    if page.shape is Shape.WIDE and room.width >= Breakpoint.TITLE_BESIDE_COUNTERS:
        header = _wide_header(page, space, corner, far_tools)
    elif page.shape is Shape.TALL and room.height > Breakpoint.TITLE_ABOVE_COUNTERS * page.control:
        header = _stacked_header(page, space, corner, far_tools)
    else:
        header = _compact_header(page, space, corner, far_tools)
    *_, counters, _ = header
    strip = space.top(5, 0 if short else page.gap)
    under_counters = strip._replace(x=counters.x, width=counters.width)
    bar = strip if page.shape is Shape.TALL else under_counters
    return Layout(*header, bar, space.rest, status, tools)


def _wide_header(page: Page, space: Space, corner_width: float, far_tools: int) -> _Header:
    line = space.top(page.control, Gap.HAIR + page.flex(Gap.TIGHT, Gap.WIDE))
    counters = line._replace(height=line.height + Gap.TIGHT).at_most(400)
    ends = Space(line)
    menu = ends.left(page.control, Gap.LOOSE)
    title = ends.rest._replace(width=counters.x - ends.rest.x - Gap.SMALL)
    corner = ends.right(
        corner_width and _WIDE_TOOL_WIDTH + Gap.WIDE, page.gap if corner_width else 0
    )
    far = ends.right(far_tools * (max(page.touch, _WIDE_TOOL_WIDTH) + page.gap) - page.gap)
    return menu, title, corner, counters, far if far_tools else None


def _stacked_header(page: Page, space: Space, corner_width: float, far_tools: int) -> _Header:
    menu, title, corner = _top_line(page, space, corner_width)
    space.top(Gap.TIGHT + page.flex(Gap.SPARE_TIGHT))
    height = max(page.touch, page.flex(48, 50))
    line = Space(space.top(height, page.flex(Gap.ROW, Gap.MEDIUM)))
    width = far_tools * (max(page.touch, page.flex(54, 62)) + Gap.CELL) - Gap.CELL
    far = (
        line.right(width, Gap.MEDIUM).at_most(height=page.control + Gap.SNUG) if far_tools else None
    )
    counters = Space(line.rest).left(min(line.rest.width, 420))
    return menu, title.inset(Gap.TIGHT, 0), corner, counters, far


def _compact_header(page: Page, space: Space, corner_width: float, far_tools: int) -> _Header:
    menu, middle, corner = _top_line(page, space, corner_width)
    line = Space(middle if corner_width else middle._replace(width=corner.right - middle.x))
    width = far_tools * (max(page.touch, _WIDE_TOOL_WIDTH) + Gap.CELL) - Gap.CELL
    is_cramped = page.shape is Shape.SHORT or line.rest.width - width < _LEAST_COUNTERS_WIDTH
    if is_cramped or not far_tools:
        return menu, None, corner, middle.at_most(_COMPACT_COUNTERS_WIDTH), None
    far = line.right(width, Gap.SMALL)
    return menu, None, corner, line.rest.at_most(_COMPACT_COUNTERS_WIDTH), far


def _top_line(page: Page, space: Space, corner_width: float) -> tuple[Box, Box, Box]:
    """An empty corner keeps the middle centred, unless the width cannot be spared."""
    width = corner_width or (0 if space.rest.width < Breakpoint.PHONE else page.control)
    line = Space(space.top(page.control, Gap.HAIR))
    menu = line.left(page.control, Gap.SMALL)
    corner = line.right(width, Gap.SMALL if corner_width else 0)
    return menu, line.rest, corner
