"""Where a board and its playback controls go, for each shape of room."""

from typing import NamedTuple

from ...ui import Box, Breakpoint, Flex, Gap, Page, Shape, Space, Width

_SIDE_WIDTH = 312.0


class Layout(NamedTuple):
    """The boxes of a scene that plays moves back."""

    board: Box
    slider: Box
    buttons: Box
    pace: Box
    main: Box


def lay_out(page: Page, room: Box) -> Layout:
    if page.shape is Shape.SHORT and room.width > 2 * _SIDE_WIDTH:
        return _at_the_side(page, room)
    if page.shape is Shape.SHORT and room.width > Breakpoint.PLAYBACK_IN_TWO_ROWS:
        return _in_two_rows(page, room)
    if room.width >= Breakpoint.PLAYBACK_IN_ONE_ROW:
        return _in_one_row(page, room)
    return _stacked(page, room)


def _steps_width(page: Page) -> float:
    return 3 * page.control + 2 * page.gap


def _at_the_side(page: Page, room: Box) -> Layout:
    """Rows under the board would leave it a third of a low screen."""
    space = Space(room)
    side = space.right(_SIDE_WIDTH, page.gap)
    layout = _stacked(page, side.inset(Gap.TIGHT))
    page.pane(Space(side).bottom(side.bottom - layout.slider.y + Gap.TIGHT))
    return layout._replace(board=space.rest)


def _in_two_rows(page: Page, room: Box) -> Layout:
    space = Space(room)
    below = Space(space.bottom(page.control, page.gap))
    main = below.right(min(170, room.width * 0.3), page.gap)
    above = Space(space.bottom(page.control, Gap.HAIR))
    steps = above.left(_steps_width(page), page.gap)
    return Layout(space.rest, above.rest, steps, below.rest, main)


def _in_one_row(page: Page, room: Box) -> Layout:
    space = Space(room)
    row = Space(space.bottom(page.control + Gap.TIGHT, page.gap).at_most(Width.TOOLBAR))
    steps = row.left(_steps_width(page) + 36, page.gap)
    main = row.right(150, page.gap)
    slider = space.bottom(page.touch, Gap.HAIR).at_most(Width.TOOLBAR)
    return Layout(space.rest, slider, steps, row.rest, main)


def _stacked(page: Page, room: Box) -> Layout:
    space = Space(room)
    height = page.control + page.flex(Gap.SPARE_TIGHT)
    row = Space(space.bottom(height, page.gap).at_most(Width.LIST))
    steps = row.left(row.rest.width * 0.54, page.gap)
    pace = space.bottom(page.control, page.flex(Flex(0, page.gap))).at_most(Width.LIST)
    slider = space.bottom(page.touch, Gap.HAIR).at_most(Width.TOOLBAR)
    return Layout(space.rest, slider, steps, pace, row.rest)
