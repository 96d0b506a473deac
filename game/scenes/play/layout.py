"""Where the parts of the play screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.metrics import Breakpoint, Flex, Gap
from ...ui.page import Page, Shape
from ..widgets.tools import split_off_tools

_BAR_HEIGHT = 5
_SOLUTION_BUTTON_WIDTH = 170
_COUNTERS_HEIGHT = Flex(46, 58)
_COUNTERS_GAP = Flex(Gap.ROW, Gap.MEDIUM)
_STACKED_COUNTERS_WIDTH = 420
_CENTRED_COUNTERS_WIDTH = 400
_COMPACT_COUNTERS_WIDTH = 360
_HEADER_GAP = Flex(Gap.TIGHT, Gap.WIDE)


class Layout(NamedTuple):
    """The boxes of the play screen."""

    menu: Box
    title: Box | None
    corner: Box  # It lies opposite the menu.
    counters: Box
    bar: Box
    board: Box
    status: Box
    tools: Box


class _Header(NamedTuple):
    menu: Box
    title: Box | None
    corner: Box
    counters: Box


def lay_out(page: Page, room: Box, *, corner: float) -> Layout:
    """`corner` is the least width of the button opposite the menu, if there is one."""
    space = Space(room)
    short = page.shape is Shape.SHORT
    tools, status = split_off_tools(page, space)
    if page.shape is Shape.WIDE and room.width >= Breakpoint.TITLE_BESIDE_COUNTERS:
        header = _wide_header(page, space)
    elif page.shape is Shape.TALL and room.height > Breakpoint.TITLE_ABOVE_COUNTERS * page.control:
        header = _stacked_header(page, space, corner)
    else:
        header = _compact_header(page, space, corner)
    strip = space.top(_BAR_HEIGHT, 0 if short else page.gap)
    bar = strip._replace(x=header.counters.x, width=header.counters.width)
    return Layout(*header, bar, space.rest, status, tools)


def _wide_header(page: Page, space: Space) -> _Header:
    line = space.top(page.control, Gap.HAIR + page.flex(_HEADER_GAP))
    ends = Space(line)
    menu = ends.left(page.control, Gap.LOOSE)
    corner = ends.right(_SOLUTION_BUTTON_WIDTH)
    counters = line._replace(height=line.height + Gap.TIGHT).at_most(_CENTRED_COUNTERS_WIDTH)
    title = ends.rest._replace(width=counters.x - ends.rest.x - Gap.SMALL)
    return _Header(menu, title, corner, counters)


def _stacked_header(page: Page, space: Space, corner_width: float) -> _Header:
    menu, title, corner = _top_line(page, space, corner_width)
    uneven = max(0, corner.width - menu.width)  # The title stays in the middle of the screen.
    title = Space(title).right(title.width - uneven)
    space.top(page.flex(Gap.SPARE_WIDE))
    strip = space.top(page.flex(_COUNTERS_HEIGHT), page.flex(_COUNTERS_GAP))
    return _Header(menu, title, corner, strip.at_most(_STACKED_COUNTERS_WIDTH).inset(Gap.WIDE, 0))


def _compact_header(page: Page, space: Space, corner_width: float) -> _Header:
    menu, middle, corner = _top_line(page, space, corner_width)
    return _Header(menu, None, corner, middle.at_most(_COMPACT_COUNTERS_WIDTH))


def _top_line(page: Page, space: Space, corner_width: float) -> tuple[Box, Box, Box]:
    """An empty corner keeps the middle centred, unless the width cannot be spared."""
    width = corner_width or (0 if space.rest.width < Breakpoint.PHONE else page.control)
    line = Space(space.top(page.control, Gap.HAIR))
    menu = line.left(page.control, Gap.SMALL)
    corner = line.right(width, Gap.SMALL if corner_width else 0)
    return menu, line.rest, corner
