"""Where the parts of the play screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.page import Page, Shape


class Layout(NamedTuple):
    menu: Box
    title: Box | None
    corner: Box  # opposite the menu
    counters: Box
    bar: Box
    board: Box
    status: Box
    tools: Box


def lay_out(page: Page, room: Box, *, corner: bool) -> Layout:
    space, side, gap = Space(room), page.control, page.gap
    tall, short = page.shape is Shape.TALL, page.shape is Shape.SHORT
    if short:  # the tools stand beside the board, under a thumb
        tools = space.right(max(side, min(132, room.width - 520)), gap + 4)
    else:
        tools = space.bottom(side + page.ease(8, 10 if tall else 4)).at_most(900)
    narrow = space.rest.width < 420
    status = space.bottom(32 + 12 * narrow if short else page.ease(46, 60) + 10 * narrow).at_most(
        900
    )

    header = Space(space.top(side, 2))
    wide = page.shape is Shape.WIDE and room.width >= 900
    menu = header.left(side, 8)
    opposite = header.right(170 if wide else side if corner or not narrow else 0, 8 * corner)
    title = None
    if tall and room.height > 11.5 * side:
        title = header.rest
        space.top(page.ease(0, 12))
        counters = space.top(page.ease(46, 58), page.ease(3, 10)).at_most(420).inset(12, 0)
    elif wide:
        counters = Box(room.x, room.y, room.width, side + 4).at_most(400)
        title = Box(menu.right + 14, room.y, counters.x - menu.right - 22, side)
        space.top(page.ease(4, 12))
    else:
        counters = header.rest.at_most(360)
    bar = Box(counters.x, space.top(5, 0 if short else gap).y, counters.width, 5)
    return Layout(menu, title, opposite, counters, bar, space.rest, status, tools)
