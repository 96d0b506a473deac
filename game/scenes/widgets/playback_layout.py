"""Where a board and its playback controls go, for each shape of room."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.metrics import Breakpoint, Flex, Gap, Width
from ...ui.page import Page, Shape

_MOST_MAIN_WIDTH = 170
_MAIN_SHARE = 0.3
_ONE_ROW_MAIN_WIDTH = 150
_ONE_ROW_STEPS_EXTRA = 36
_STEPS_SHARE = 0.54


class Layout(NamedTuple):
    """The boxes of a scene that plays moves back."""

    board: Box
    slider: Box
    buttons: Box
    pace: Box
    main: Box


def lay_out(page: Page, room: Box) -> Layout:
    if page.shape is Shape.SHORT and room.width > Breakpoint.PLAYBACK_IN_TWO_ROWS:
        return _in_two_rows(page, room)
    if room.width >= Breakpoint.PLAYBACK_IN_ONE_ROW:
        return _in_one_row(page, room)
    return _stacked(page, room)


def _steps_width(page: Page) -> float:
    return 3 * page.control + 2 * page.gap


def _in_two_rows(page: Page, room: Box) -> Layout:
    space = Space(room)
    below = Space(space.bottom(page.control, page.gap))
    main = below.right(min(_MOST_MAIN_WIDTH, room.width * _MAIN_SHARE), page.gap)
    above = Space(space.bottom(page.control, Gap.HAIR))
    steps = above.left(_steps_width(page), page.gap)
    return Layout(space.rest, above.rest, steps, below.rest, main)


def _in_one_row(page: Page, room: Box) -> Layout:
    space = Space(room)
    row = Space(space.bottom(page.control + Gap.TIGHT, page.gap).at_most(Width.TOOLBAR))
    steps = row.left(_steps_width(page) + _ONE_ROW_STEPS_EXTRA, page.gap)
    main = row.right(_ONE_ROW_MAIN_WIDTH, page.gap)
    slider = space.bottom(page.touch, Gap.HAIR).at_most(Width.TOOLBAR)
    return Layout(space.rest, slider, steps, row.rest, main)


def _stacked(page: Page, room: Box) -> Layout:
    space = Space(room)
    height = page.control + page.flex(Gap.SPARE_TIGHT)
    row = Space(space.bottom(height, page.gap).at_most(Width.LIST))
    steps = row.left(row.rest.width * _STEPS_SHARE, page.gap)
    pace = space.bottom(page.control, page.flex(Flex(0, page.gap))).at_most(Width.LIST)
    slider = space.bottom(page.touch, Gap.HAIR).at_most(Width.TOOLBAR)
    return Layout(space.rest, slider, steps, pace, row.rest)
