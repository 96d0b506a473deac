"""Where the parts of the win screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.metrics import Breakpoint, Flex, Gap, TextSize, Width
from ...ui.page import Page, Shape

_SUMMARY_HEIGHT = Flex(138, 172)
_STARS_HEIGHT = Flex(30, 48)
_TALL_CHART_HEIGHT = Flex(80, 128)
_CHART_HEIGHT = Flex(92, 170)
_MOST_HEIGHT = 580
_COLUMN_SHARE = 0.56
_SHORT_COLUMN_GAP = Flex(Gap.MEDIUM, 48)
_WIDE_COLUMN_GAP = Flex(28, 48)


class Layout(NamedTuple):
    """The boxes of the win screen."""

    board: Box
    stars: Box
    summary: Box
    pace: Box
    chart: Box
    buttons: Box


def lay_out(page: Page, button_rows: int, pace: str, *, full: bool) -> Layout:
    """Unless it is `full`, the stars and the chart get no height."""
    buttons = button_rows * (page.control + page.gap) - page.gap + page.flex(Gap.SPARE_SMALL)
    arrange = {Shape.TALL: _tall, Shape.SHORT: _short, Shape.WIDE: _wide}[page.shape]
    return arrange(page, buttons, pace, full)


def _tall(page: Page, buttons_height: float, pace: str, full: bool) -> Layout:
    space = Space(page.content.at_most(Width.COLUMN))
    buttons = space.bottom(buttons_height, page.gap)
    chart = _chart(page, space, _TALL_CHART_HEIGHT, full)
    note = space.bottom(_pace_height(page, pace, space.rest.width))
    summary = space.bottom(page.flex(_SUMMARY_HEIGHT))
    stars = space.bottom(_stars_height(page, full), page.gap)
    return Layout(space.rest, stars, summary, note, chart, buttons)


def _short(page: Page, buttons_height: float, pace: str, full: bool) -> Layout:
    """The column has no room for the stars and the pace, so they go under the board."""
    space, side = _board_and_column(page, _SHORT_COLUMN_GAP)
    chart = _chart(page, space, _CHART_HEIGHT, full)
    note = space.bottom(_pace_height(page, pace, space.rest.width))
    stars = space.bottom(_stars_height(page, full), Gap.HAIR)
    height = page.flex(_SUMMARY_HEIGHT)
    if page.box.width < Breakpoint.SMALL_PHONE:
        height += Gap.MEDIUM
    column = Space(side.at_most(height=height + buttons_height + Gap.SECTION))
    buttons = column.bottom(buttons_height, Gap.HAIR)
    summary = column.top(min(height, column.rest.height))
    return Layout(space.rest, stars, summary, note, chart, buttons)


def _wide(page: Page, buttons_height: float, pace: str, full: bool) -> Layout:
    space, side = _board_and_column(page, _WIDE_COLUMN_GAP)
    chart = _chart(page, space, _CHART_HEIGHT, full)
    height = page.flex(_SUMMARY_HEIGHT)
    stars_height = _stars_height(page, full)
    pace_height = _pace_height(page, pace, side.width)
    whole = stars_height + height + pace_height + buttons_height + Gap.SECTION
    column = Space(side.at_most(height=whole))
    buttons = column.bottom(buttons_height, Gap.MEDIUM)
    note = column.bottom(pace_height)
    stars = column.top(stars_height)
    summary = column.top(min(height, column.rest.height))
    return Layout(space.rest, stars, summary, note, chart, buttons)


def _board_and_column(page: Page, gap: Flex) -> tuple[Space, Box]:
    space = Space(page.content.at_most(Width.BOARD_AND_COLUMN, _MOST_HEIGHT))
    width = min(Width.SUMMARY, space.rest.width * _COLUMN_SHARE)
    return space, space.right(width, page.flex(gap))


def _chart(page: Page, space: Space, height: Flex, full: bool) -> Box:
    strip = space.bottom(page.flex(height), page.gap) if full else space.bottom(0)
    return strip.at_most(Width.CHART)


def _stars_height(page: Page, full: bool) -> float:
    return page.flex(_STARS_HEIGHT) if full else 0


def _pace_height(page: Page, pace: str, width: float) -> float:
    return page.text_height(pace, page.flex(TextSize.FOOTNOTE), width) + page.gap if pace else 0
