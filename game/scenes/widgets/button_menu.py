"""The menu inside a game: a title, one line, and a column of buttons."""

from collections.abc import Sequence
from math import ceil

from ...ui.box import Space
from ...ui.controls import Button, button, heading, label
from ...ui.metrics import Gap, TextSize
from ...ui.page import Page, Shape

_TITLE_HEIGHT = 44
_LINE_HEIGHT = 26
_LINE_GAP = 22
_BUTTON_WIDTH = 300


def button_menu(page: Page, title: str, line: str, buttons: Sequence[Button]) -> None:
    above = _TITLE_HEIGHT + _LINE_HEIGHT + _LINE_GAP
    most_rows = max(1, (page.content.height - above + page.gap) // (page.control + page.gap))
    across = max(1 + (page.shape is Shape.SHORT), ceil(len(buttons) / most_rows))
    rows = ceil(len(buttons) / across)
    height = above + rows * (page.control + Gap.TIGHT + page.gap)
    space = Space(
        page.content.inset(Gap.TIGHT, 0).at_most(_BUTTON_WIDTH * across + 2 * Gap.SECTION, height)
    )
    page.pane_round(space.rest)
    heading(page, "pause.title", space.top(_TITLE_HEIGHT), title, TextSize.BANNER)
    below = space.top(_LINE_HEIGHT, _LINE_GAP)
    label(page, "pause.game", below, line, TextSize.COMPACT, page.theme.quiet)
    boxes = (b for row in space.rest.rows(rows, page.gap) for b in row.columns(across, page.gap))
    for box, spec in zip(boxes, buttons, strict=False):
        button(page, box, spec)
