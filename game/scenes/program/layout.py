"""Where the program, its call stack and its board go, for each shape of screen."""

from typing import NamedTuple

from ...ui.box import Box, Space
from ...ui.metrics import Flex
from ...ui.page import Page, Shape

_WORDS_HEIGHT = Flex(38, 56)
_CODE_SHARE = {Shape.SHORT: 0.54, Shape.WIDE: 0.5}
_STACK_SHARE = 0.4


class Layout(NamedTuple):
    """The boxes of a program on show."""

    code: Box
    stack: Box
    board: Box
    words: Box


def lay_out(page: Page, room: Box, code_height: float, words_lines: float = 1) -> Layout:
    """`code_height` is the least that the listing needs."""
    space = Space(room)
    words_height = page.flex(_WORDS_HEIGHT) * words_lines
    if page.shape is Shape.TALL:
        code = space.bottom(max(code_height, room.height * _STACK_SHARE), page.gap)
        words = space.bottom(words_height, page.gap)
        stack = space.right(room.width * _STACK_SHARE, page.gap)
        return Layout(code, stack, space.rest, words)
    left = Space(space.left(room.width * _CODE_SHARE[page.shape], page.gap))
    words = space.bottom(words_height, page.gap)
    if page.shape is Shape.SHORT:
        return Layout(
            left.rest, space.right(space.rest.width * _STACK_SHARE, page.gap), space.rest, words
        )
    code = left.top(max(code_height, room.height * (1 - _STACK_SHARE)), page.gap)
    return Layout(code, left.rest, space.rest, words)
