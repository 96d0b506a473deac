"""Where the parts of the first screen go, for each shape of screen."""

from typing import NamedTuple

from ...ui import Box, Flex, Gap, Page, Shape, Space, Width
from ..widgets import CARD_GAP, padding

_TALL_CARD_HEIGHTS = 88, 190
_MORE_SHARE = 0.25
_PLAY_SHARE = 0.38  # Play keeps this much of a row that it shares with Continue.
_PLAY_EXTRA = Flex(0, Gap.WIDE)


class Controls(NamedTuple):
    """The boxes that set up and start a game. A phone has pegs and start under More."""

    stepper: Box
    more: Box
    play: Box
    resume: Box | None
    pegs: Box | None = None
    start: Box | None = None


class Layout(NamedTuple):
    """The boxes of the first screen."""

    title: Box
    motto: Box | None
    corner: Box
    board: Box
    pane: Box | None
    controls: Controls
    cards: list[Box]


def lay_out(page: Page, cards: int, *, has_game: bool) -> Layout:
    arrange = {Shape.TALL: _tall, Shape.SHORT: _short, Shape.WIDE: _wide}[page.shape]
    return arrange(page, cards, has_game)


def _tall(page: Page, cards: int, has_game: bool) -> Layout:
    space = Space(page.content.at_most(Width.BROAD))
    gap = page.flex(CARD_GAP)
    title, corner = _header(page, space.top(page.control, page.gap))
    least, most = _TALL_CARD_HEIGHTS
    height = min(most, max(least, page.content.height * 0.18 // 1))
    upper, lower = space.bottom(2 * height + gap, gap + page.flex(Gap.SPARE_TIGHT)).rows(2, gap)
    boxes = [*upper.columns(cards - 2, gap), *lower.columns(2, gap)]
    room = space.bottom(_two_rows_height(page), Gap.HAIR).at_most(Width.COLUMN)
    return Layout(title, None, corner, space.rest, None, _two_rows(page, room, has_game), boxes)


def _short(page: Page, cards: int, has_game: bool) -> Layout:
    space = Space(page.content.at_most(Width.TOOLBAR))
    row = space.bottom(page.content.height * 0.19 // 1, page.gap)
    title, corner = _header(page, space.top(page.control, Gap.HAIR))
    side = space.right(min(Width.SIDE_COLUMN, space.rest.width * 0.54), Gap.MEDIUM)
    pane = side.at_most(height=_two_rows_height(page) + Gap.WIDE + 2 * Gap.MEDIUM)
    controls = _two_rows(page, pane.inset(Gap.MEDIUM), has_game)
    return Layout(title, None, corner, space.rest, pane, controls, row.columns(cards, page.gap))


def _wide(page: Page, cards: int, has_game: bool) -> Layout:
    space = Space(page.content.at_most(Width.BOARD_AND_COLUMN, 860))
    margin = padding(page)
    gap = page.flex(Gap.MEDIUM, 30)
    step = page.control + page.gap
    needed = (3 + has_game) * step + _play_height(page) + 2 * margin
    free = space.rest.height - page.control - needed - 2 * gap
    height = max(64, min(free, space.rest.height * 0.26) // 1)
    boxes = space.bottom(height, gap).columns(cards, page.flex(CARD_GAP))
    width = min(Width.SIDE_COLUMN, space.rest.width * 0.5)
    side = Space(space.right(width, page.flex(Gap.SECTION, 40)))
    _, corner = _header(page, side.top(page.control, Gap.TIGHT))
    title = space.top(page.flex(44, 70))
    motto = space.top(28, page.gap)
    own_row = has_game and needed <= side.rest.height
    pane = side.bottom(needed - step * (has_game and not own_row))
    column = Space(pane.inset(margin))
    stepper, pegs, start = (column.top(page.control, page.gap) for _ in range(3))
    line = Space(start)
    more = line.right(start.width * _MORE_SHARE + Gap.WIDE, page.gap)
    play, resume = _share_row(
        page, column.top(_play_height(page), page.gap), has_game and not own_row
    )
    controls = Controls(stepper, more, play, column.rest if own_row else resume, pegs, line.rest)
    return Layout(title, motto, corner, space.rest, pane, controls, boxes)


def _header(page: Page, box: Box) -> tuple[Box, Box]:
    line = Space(box)
    corner = line.right(2 * page.control + page.gap, page.gap)
    return line.rest.inset(Gap.HAIR, 0), corner


def _play_height(page: Page) -> float:
    return page.control + page.flex(_PLAY_EXTRA)


def _two_rows_height(page: Page) -> float:
    return page.control + page.gap + _play_height(page)


def _two_rows(page: Page, box: Box, has_game: bool) -> Controls:
    space = Space(box)
    line = Space(space.top(page.control, page.gap))
    more = line.right(box.width * _MORE_SHARE, page.gap)
    return Controls(line.rest, more, *_share_row(page, space.rest, has_game))


def _share_row(page: Page, box: Box, has_game: bool) -> tuple[Box, Box | None]:
    if not has_game:
        return box, None
    row = Space(box)
    return row.left(box.width * _PLAY_SHARE, page.gap), row.rest
