"""The layout that the wins and the ending share: a picture in its place, and words."""

from typing import NamedTuple

from ...ui import Box, Flex, Gap, Page, Shape, Space, Width
from ...ui.controls import Button, button_row

_COLUMN_SHARE = 0.54
_WIDE_COLUMN_SHARE = 0.4
_MOST_COLUMN_WIDTH = 440
_PADDING = Flex(Gap.SMALL, Gap.MARGIN)


class Layout(NamedTuple):
    """The picture stands on its lower edge, and the words have the height that they asked for."""

    picture: Box
    words: Box
    buttons: list[Box]  # There is one for each row.


def words_width(page: Page) -> float:
    if page.shape is Shape.TALL:
        return min(Width.COLUMN, page.content.width)
    return _column_width(page) - 2 * page.flex(_PADDING)


def lay_out(page: Page, height: float, rows: list[list[Button]]) -> Layout:
    """Draws the panel under the words, if they need one."""
    buttons = len(rows) * (page.control + page.gap) - page.gap
    if page.shape is Shape.TALL:
        space = Space(page.content)
        below = space.bottom(buttons, page.gap).at_most(Width.COLUMN)
        words = space.bottom(height, page.gap).at_most(Width.COLUMN)
        return Layout(space.rest, words, below.rows(len(rows), page.gap))
    space = Space(page.content.at_most(Width.BOARD_AND_COLUMN, 680))
    padding = page.flex(_PADDING)
    side = space.right(_column_width(page), page.flex(Gap.SMALL, 40))
    panel = side.at_most(height=height + buttons + page.gap + 2 * padding)
    page.pane(panel)
    column = Space(panel.inset(padding))
    below = column.bottom(buttons, page.gap)
    space.bottom(space.rest.height * 0.06)
    return Layout(space.rest, column.rest, below.rows(len(rows), page.gap))


def build_buttons(page: Page, boxes: list[Box], rows: list[list[Button]]) -> None:
    for each, row in zip(boxes, rows, strict=True):
        button_row(page, each, row)


def _column_width(page: Page) -> float:
    narrow = page.content.width < Width.TOOLBAR
    return min(
        _MOST_COLUMN_WIDTH, page.content.width * (_COLUMN_SHARE if narrow else _WIDE_COLUMN_SHARE)
    )
