"""Panes that are as tall as what they hold, side by side where there is room."""

from collections.abc import Callable, Sequence

from ...ui import Breakpoint, Gap, Page, Space
from .cards import CARD_GAP

Fill = Callable[[Page, Space], None]


def padding(page: Page) -> float:
    return Gap.SMALL if page.box.width < Breakpoint.PADDED_PANE else page.flex(Gap.IN_PANE)


def sections(page: Page, space: Space, fills: Sequence[Fill], across: int = 1) -> None:
    """Each fill cuts what it needs from the top of its space. A row's panes are equally tall."""
    gap = page.flex(CARD_GAP)
    margin = padding(page)
    for first in range(0, len(fills), across):
        row = fills[first : first + across]
        mark = page.mark()
        insides = [Space(box.inset(margin)) for box in space.rest.columns(len(row), gap)]
        for fill, inside in zip(row, insides, strict=True):
            fill(page, inside)
        height = max(inside.filled_to for inside in insides) + margin - space.rest.y
        with page.beneath(mark):
            for box in space.top(round(height), gap).columns(len(row), gap):
                page.pane(box)
