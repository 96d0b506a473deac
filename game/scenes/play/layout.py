"""Where the parts of the play screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.metrics import Breakpoint, Flex, Gap, Width
from ...ui.page import Page, Shape

_BAR_HEIGHT = 5
_STATUS_HEIGHT = Flex(46, 60)
_SHORT_STATUS_HEIGHT = 32
_TALL_TOOLS_EXTRA = Flex(Gap.SMALL, Gap.MEDIUM)
_WIDE_TOOLS_EXTRA = Flex(Gap.SMALL, Gap.TIGHT)
_MOST_TOOLS_WIDTH = 132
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
    tools, status = _tools_beside(page, space) if short else _tools_below(page, space)
    if page.shape is Shape.WIDE and room.width >= Breakpoint.TITLE_BESIDE_COUNTERS:
        header = _wide_header(page, space)
    elif page.shape is Shape.TALL and room.height > Breakpoint.TITLE_ABOVE_COUNTERS * page.control:
        header = _stacked_header(page, space, corner)
    else:
        header = _compact_header(page, space, corner)
    strip = space.top(_BAR_HEIGHT, 0 if short else page.gap)
    bar = strip._replace(x=header.counters.x, width=header.counters.width)
    return Layout(*header, bar, space.rest, status, tools)


def _is_narrow(space: Space) -> bool:
    return space.rest.width < Breakpoint.PHONE


def _tools_beside(page: Page, space: Space) -> tuple[Box, Box]:
    """On a phone's side the tools stand under a thumb. The second box is the status line's."""
    width = max(page.control, min(_MOST_TOOLS_WIDTH, space.rest.width - Width.COLUMN))
    tools = space.right(width, page.gap + Gap.TIGHT)
    height = _SHORT_STATUS_HEIGHT + (Gap.WIDE if _is_narrow(space) else 0)
    return tools, space.bottom(height).at_most(Width.TOOLBAR)


def _tools_below(page: Page, space: Space) -> tuple[Box, Box]:
    extra = _TALL_TOOLS_EXTRA if page.shape is Shape.TALL else _WIDE_TOOLS_EXTRA
    tools = space.bottom(page.control + page.flex(extra)).at_most(Width.TOOLBAR)
    height = page.flex(_STATUS_HEIGHT) + (Gap.MEDIUM if _is_narrow(space) else 0)
    return tools, space.bottom(height).at_most(Width.TOOLBAR)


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
    width = corner_width or (0 if _is_narrow(space) else page.control)
    line = Space(space.top(page.control, Gap.HAIR))
    menu = line.left(page.control, Gap.SMALL)
    corner = line.right(width, Gap.SMALL if corner_width else 0)
    return menu, line.rest, corner
