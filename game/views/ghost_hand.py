"""A hand that shows the first drag, over and over."""

from collections.abc import Callable
from math import cos, pi, sin

import pygame

from ..engine import Solver
from ..ui import Page, Sprite, centred, sprite
from .board import Board
from .sprites import BoardSprites

_CYCLE = 3.4  # seconds
_PAUSE = 0.7  # seconds
_DRAG = 1.7  # seconds
# A clock that stops here has shown the drag three times, and leaves the hand half way.
RESTING_TIME = 3 * _CYCLE + _PAUSE + _DRAG / 2


def ghost_hand(page: Page, board: Board, solver: Solver, seconds: Callable[[], float]) -> None:
    """With reduced motion, it stands still half way."""
    if not (move := solver.next_move(board.position)):
        return
    art = page.art
    shape = board.geometry
    size = max(48, min(110, shape.column * 0.42))
    hand = art.svg("sprites/hand", art.px(size * 0.8), art.px(size))

    def faded() -> pygame.Surface:
        disk = BoardSprites(page, shape, False).disk(move.disk).copy()
        disk.fill((255, 255, 255, 140), special_flags=pygame.BLEND_RGBA_MULT)
        return disk

    disk = art.cached(("ghost", shape, move.disk), faded)
    start_y = shape.level_y(len(board.position.stack(move.source))) + shape.thickness / 2
    end_y = shape.level_y(len(board.position.stack(move.target))) - shape.thickness / 2

    def paint() -> list[Sprite]:
        time = (RESTING_TIME if board.context.reduced_motion else seconds()) % _CYCLE
        if time > 2 * _PAUSE + _DRAG:
            return []
        share = (1 - cos(pi * min(1, max(0, (time - _PAUSE) / _DRAG)))) / 2
        across = (move.target - move.source) * shape.column
        x = shape.peg_x(move.source) + across * (1 - cos(pi * share)) / 2
        level = start_y + (end_y - start_y) * share
        y = level + (shape.clear - shape.thickness - level) * abs(sin(pi * share)) ** 0.5
        left, top = art.px(x), art.px(y)
        carried = [centred(disk, left, top)] if share else []
        return [*carried, sprite(hand, left - hand.width * 17 // 48, top)]

    page.live(paint)
