"""The row of tools that goes with a board in play, and the room for its status line."""

from collections.abc import Sequence

from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, button_row
from ...ui.metrics import Breakpoint, Flex, Gap, Width
from ...ui.page import Page, Shape

_STATUS_HEIGHT = Flex(46, 60)
_SHORT_STATUS_HEIGHT = 32
_TALL_TOOLS_EXTRA = Flex(Gap.SMALL, Gap.MEDIUM)
_WIDE_TOOLS_EXTRA = Flex(Gap.SMALL, Gap.TIGHT)
_MOST_TOOLS_WIDTH = 132
_LEAST_WORDED_WIDTH = 80


def split_off_tools(page: Page, space: Space) -> tuple[Box, Box]:
    """The box of the tools, and that of the status line."""
    return _tools_beside(page, space) if page.shape is Shape.SHORT else _tools_below(page, space)


def tool_buttons(page: Page, box: Box, tools: Sequence[Button]) -> None:
    if page.shape is not Shape.SHORT:
        button_row(page, box.at_most(len(tools) * 4 * page.touch), tools)
        return
    rows = box.at_most(height=len(tools) * 2 * page.touch).rows(len(tools), page.gap)
    face = ButtonFace.ICON if box.width < Breakpoint.LABELLED_TOOL else ButtonFace.STACKED
    for row, tool in zip(rows, tools, strict=True):
        button(page, row, tool, face)


def _is_narrow(space: Space) -> bool:
    return space.rest.width < Breakpoint.PHONE


def _tools_beside(page: Page, space: Space) -> tuple[Box, Box]:
    """On a phone's side the tools stand under a thumb."""
    # Icons alone are riddles, so only an open panel may take the room for their words.
    least = page.control if _is_narrow(space) else _LEAST_WORDED_WIDTH
    width = max(page.control, least, min(_MOST_TOOLS_WIDTH, space.rest.width - Width.COLUMN))
    tools = space.right(width, page.gap + Gap.TIGHT)
    height = _SHORT_STATUS_HEIGHT + (Gap.WIDE if _is_narrow(space) else 0)
    return tools, space.bottom(height).at_most(Width.TOOLBAR)


def _tools_below(page: Page, space: Space) -> tuple[Box, Box]:
    extra = _TALL_TOOLS_EXTRA if page.shape is Shape.TALL else _WIDE_TOOLS_EXTRA
    tools = space.bottom(page.control + page.flex(extra)).at_most(Width.TOOLBAR)
    height = page.flex(_STATUS_HEIGHT) + (Gap.MEDIUM if _is_narrow(space) else 0)
    return tools, space.bottom(height).at_most(Width.TOOLBAR)
