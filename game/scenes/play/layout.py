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


def lay_out(page: Page, room: Box) -> Layout:
    space, side, gap = Space(room), page.control, page.gap
    if page.shape is Shape.SHORT:
        # Height is scarce, so the tools stand beside the board, under a thumb.
        tools = space.right(max(side, min(132, room.width - 520)), gap + 4)
        header = Space(space.top(side, 2))
        menu, corner = header.left(side, 12), header.right(side, 12)
        middle = Space(header.rest.at_most(330))
        bar, status = middle.bottom(4, 1), space.bottom(30)
        return Layout(menu, None, corner, middle.rest, bar, space.rest, status, tools)

    header = Space(space.top(side, page.ease(2, 14)))
    menu = header.left(side, 14)
    wide = page.shape is Shape.WIDE and room.width >= 900
    corner = header.right(150 if wide else side, 14)
    title: Box | None = header.rest
    if page.shape is Shape.TALL:
        counters = space.top(page.ease(46, 58), page.ease(3, 10)).at_most(420).inset(12, 0)
    else:
        counters = Box(room.x, room.y, room.width, side + 4).at_most(min(400, room.width - 160))
        title = Space(header.rest).left(counters.x - header.rest.x - 8) if wide else None
    bar = Box(counters.x, space.top(5, gap).y, counters.width, 5)
    tools = space.bottom(side + page.ease(8, 10 if page.shape is Shape.TALL else 4)).at_most(900)
    status = space.bottom(page.ease(46, 60)).at_most(900)
    return Layout(menu, title, corner, counters, bar, space.rest, status, tools)
