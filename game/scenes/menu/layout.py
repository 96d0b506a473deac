"""Where the parts of the menu go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.metrics import Flex, Gap, Width
from ...ui.page import Page, Shape

_TALL_TOP_MARGIN = Flex(0, 22)
_TALL_LINKS_GAP = 26
_SHORT_COLUMN_SHARE = 0.54
_WIDE_COLUMN_SHARE = 0.5
_WIDE_COLUMN_GAP = Flex(Gap.SECTION, 48)
_WIDE_LINKS_GAP = 28
_MOST_HEIGHT = 680
_BOARD_ASPECT = 0.6
_TITLE_HEIGHT = 150

# The stepper and Play are taller than the other controls, and stand further from them.
STEPPER_EXTRA = Flex(0, Gap.SNUG)
_CONTROLS_EXTRA = Flex(0, STEPPER_EXTRA.roomy + Gap.TIGHT + Gap.MEDIUM + Gap.SMALL)


class Layout(NamedTuple):
    """The boxes of the menu."""

    preview: Box
    controls: Box
    links: Box


def lay_out(page: Page, control_rows: int) -> Layout:
    height = control_rows * (page.control + page.gap) - page.gap + page.flex(_CONTROLS_EXTRA)
    return {Shape.TALL: _tall, Shape.SHORT: _short, Shape.WIDE: _wide}[page.shape](page, height)


def _tall(page: Page, controls_height: float) -> Layout:
    space = Space(page.content.at_most(Width.COLUMN))
    links = space.bottom(2 * page.control + page.gap, page.flex(Flex(page.gap, _TALL_LINKS_GAP)))
    controls = space.bottom(controls_height, page.gap)
    space.top(page.flex(_TALL_TOP_MARGIN))
    return Layout(space.rest, controls, links)


def _short(page: Page, controls_height: float) -> Layout:
    space = Space(page.content.at_most(Width.TOOLBAR))
    links = space.bottom(page.control, page.gap)
    side = space.right(min(Width.SIDE_COLUMN, space.rest.width * _SHORT_COLUMN_SHARE), Gap.LOOSE)
    return Layout(space.rest, side.at_most(height=controls_height), links)


def _wide(page: Page, controls_height: float) -> Layout:
    space = Space(page.content.at_most(Width.BOARD_AND_COLUMN, _MOST_HEIGHT))
    width = min(Width.SIDE_COLUMN, space.rest.width * _WIDE_COLUMN_SHARE)
    side = space.right(width, page.flex(_WIDE_COLUMN_GAP))
    links_height = 2 * page.control + page.gap
    column = Space(side.at_most(height=controls_height + _WIDE_LINKS_GAP + links_height))
    links = column.bottom(links_height, _WIDE_LINKS_GAP)
    preview = space.rest.at_most(height=space.rest.width * _BOARD_ASPECT + _TITLE_HEIGHT)
    return Layout(preview, column.rest, links)
