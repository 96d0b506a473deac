"""Where the parts of a level's screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui import Box, Breakpoint, Gap, Page, Shape, Space
from ...views.pattern import MODEL_HEIGHT, MODEL_WIDTH, split_off_model
from .tools import split_off_tools

_MODEL_SHARE = 0.2  # On a wide screen, the model has at most this part of the height.


class Layout(NamedTuple):
    """The boxes of a level's screen."""

    menu: Box
    title: Box
    counters: Box
    model: Box | None
    board: Box
    status: Box
    tools: Box


def lay_out(page: Page, *, has_model: bool) -> Layout:
    space = Space(page.content)
    tools, status = split_off_tools(page, space)
    top = space.rest.y
    line = space.top(page.control, Gap.HAIR if page.shape is Shape.SHORT else page.gap)
    header = Space(line)
    menu = header.left(page.control, Gap.MEDIUM)
    model = None
    board = space.rest
    if page.shape is Shape.WIDE and line.width >= Breakpoint.TITLE_BESIDE_COUNTERS:
        counters = line.at_most(250)
        title = header.rest._replace(width=counters.x - header.rest.x)
        if has_model:
            height = min(MODEL_HEIGHT, page.content.height * _MODEL_SHARE)
            model = header.right(MODEL_WIDTH)._replace(height=height)
            board = Space(board).bottom(board.bottom - top - height - Gap.HAIR)
    else:
        counters = header.right(page.flex(124, 140), Gap.TIGHT)
        title = header.rest
        if has_model:
            board, model = split_off_model(board)
    return Layout(menu, title, counters, model, board, status, tools)
