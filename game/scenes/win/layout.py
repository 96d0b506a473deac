"""Where the parts of the win screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.page import Page, Shape


class Layout(NamedTuple):
    board: Box
    stars: Box
    summary: Box
    pace: Box
    chart: Box
    buttons: Box


def lay_out(page: Page, button_rows: int, pace: str, *, full: bool) -> Layout:
    """Unless it is `full`, the stars and the chart get no height."""
    gap, short = page.gap, page.shape is Shape.SHORT
    buttons = button_rows * (page.control + gap) - gap + page.ease(0, 8)
    summary = page.ease(138, 172) + 10 * (short and page.box.width < 400)
    stars = page.ease(30, 48) * full

    def pace_height(width: float) -> float:
        return page.text_height(pace, page.ease(13, 15), width) + gap if pace else 0

    if page.shape is Shape.TALL:
        space = Space(page.content.at_most(520))
        below = space.bottom(buttons, gap)
        chart = space.bottom(page.ease(80, 128) * full, gap * full)
        note, middle = space.bottom(pace_height(space.rest.width)), space.bottom(summary)
        above = space.bottom(stars, gap)
        return Layout(space.rest, above, middle, note, chart, below)

    space = Space(page.content.at_most(1180, 580))
    side = space.right(min(400, space.rest.width * 0.56), page.ease(10 if short else 28, 48))
    chart = space.bottom(page.ease(92, 170) * full, gap * full).at_most(640)
    extras = 0 if short else stars + pace_height(side.width)
    column = Space(side.at_most(height=summary + buttons + extras + 20))
    below = column.bottom(buttons, 2 if short else 10)
    # On a phone's side, what the column has no room for goes under the board.
    note = space.bottom(pace_height(space.rest.width)) if short else column.bottom(extras - stars)
    above = space.bottom(stars, 2) if short else column.top(stars)
    return Layout(
        space.rest, above, column.top(min(summary, column.rest.height)), note, chart, below
    )
