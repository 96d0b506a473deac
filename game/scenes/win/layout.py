"""Where the parts of the win screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.controls import Button
from ...ui.metrics import Flex, Gap, Width
from ...ui.page import Page, Shape
from ..widgets import picture_and_words

_CHART_HEIGHT = Flex(60, 84)
_WIDE_CHART_HEIGHT = Flex(80, 124)


class Layout(NamedTuple):
    """The boxes of the win screen."""

    board: Box
    words: Box
    chart: Box | None
    buttons: list[Box]  # There is one for each row.


def lay_out(page: Page, words_height: float, rows: list[list[Button]], *, chart: bool) -> Layout:
    """Draws the pane under the words. A short screen has its third row under the board."""
    tall = page.shape is Shape.TALL
    beside = rows[:2] if page.shape is Shape.SHORT else rows
    height = page.flex(_WIDE_CHART_HEIGHT if page.shape is Shape.WIDE else _CHART_HEIGHT) * chart
    picture, words, buttons = picture_and_words.lay_out(page, words_height + height * tall, beside)
    left, right = Space(picture), Space(words)
    boxes = buttons.rows(len(beside), page.gap)
    boxes += [left.bottom(page.control, page.gap) for _ in rows[len(beside) :]]
    strip = right.bottom(height) if tall else left.bottom(height, Gap.SNUG * chart)
    return Layout(left.rest, right.rest, strip.at_most(Width.CHART) if chart else None, boxes)
