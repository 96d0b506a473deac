"""A goal that is a pattern: its small model, and its outlines on the pegs."""

from math import cos, pi, sin

from pygame import Surface

from ..engine.position import Position
from ..engine.puzzle import Puzzle
from ..text import custom
from ..text.language import Translator
from ..ui.box import Box, Space
from ..ui.lines import dashes
from ..ui.metrics import Gap, TextSize
from ..ui.node import Node, Role
from ..ui.page import Page
from ..ui.theme import Colour, mix
from .miniature import draw_miniature
from .sprites import BoardSprites

MODEL_WIDTH = 270.0
MODEL_HEIGHT = 150.0
_LEAST_TITLED_HEIGHT = 88
_TITLE_HEIGHT = 18
_ABOVE_FROM_ASPECT = 0.62  # In a box that is taller than this, the model goes above the board.
_CORNER_FROM_HEIGHT = 520  # A lower box has it beside the board.
_ARC_STEPS = 20


def split_off_model(box: Box) -> tuple[Box, Box]:
    """The room left for the board, and the model's."""
    space = Space(box)
    if box.height > box.width * _ABOVE_FROM_ASPECT:
        height = min(MODEL_HEIGHT, box.height * 0.29)
        model = space.top(height, Gap.HAIR).at_most(min(MODEL_WIDTH, max(height * 2.1, 150)))
    elif box.height > _CORNER_FROM_HEIGHT:
        model = Space(space.top(MODEL_HEIGHT * 0.86, Gap.HAIR)).right(MODEL_WIDTH)
    else:
        width = min(MODEL_WIDTH, box.width * 0.26)
        column = Space(space.right(width, Gap.TIGHT))
        model = column.top(min(MODEL_HEIGHT, width * 0.8, box.height))
    return space.rest, model


def build_model(page: Page, box: Box, puzzle: Puzzle, tr: Translator, *, numbers: bool) -> None:
    theme = page.theme
    page.panel(box, theme.room_edge, mix(theme.accent, theme.room_edge, 0.35))
    space = Space(box.inset(Gap.SNUG))
    if box.height >= _LEAST_TITLED_HEIGHT:
        title = space.top(_TITLE_HEIGHT, Gap.ROW).inset(Gap.SNUG, 0)
        page.write(tr("Build this"), title, TextSize.SMALL, theme.accent, bold=True, align="left")
    draw_miniature(page, space.rest, puzzle, puzzle.goal_position, numbers=numbers, roads=False)
    page.add(Node("board.goal", box, Role.IMAGE, custom.goal_in_full(tr, puzzle)))


def draw_outlines(
    page: Page, pieces: BoardSprites, pattern: Position, position: Position, *, numbers: bool
) -> None:
    """Each goal place that no disk stands in. The disks in place have ticks."""
    shape = pieces.geometry
    for peg in range(shape.pegs):
        for level, disk in enumerate(pattern.stack(peg)):
            if level < position.count(peg):
                continue
            theme = page.theme
            colour = (
                theme.quiet if theme.outlined_disks else mix(pieces.colour(disk), "#ffffff", 0.4)
            )
            x, y = shape.peg_x(peg), shape.level_y(level) - shape.thickness / 2
            is_top = level == pattern.count(peg) - 1
            page.draw_at(_outline(pieces, disk, colour, is_top), (x, y))
            if numbers:
                size = round(min(shape.thickness * 0.6 + 1.5, TextSize.HEADING))
                # The peg would hide a number in the middle.
                aside = shape.peg_width / 2 + size * 0.6
                ahead = shape.disk_width(disk) * shape.tilt * 0.9
                page.draw_at(
                    page.type.render(str(disk), size, True, colour), (x + aside, y + ahead)
                )


def _outline(pieces: BoardSprites, disk: int, colour: Colour, is_top: bool) -> Surface:
    shape = pieces.geometry
    art = pieces.art
    line = min(1.8, max(1.1, shape.column / 130)) * art.scale
    across = shape.disk_width(disk) * 0.485 * art.scale
    deep = 2 * across * shape.tilt
    half = shape.thickness * art.scale / 2
    x, y = int(across + line) + 1, int(deep + half + line) + 1

    def front(middle: float, towards: float = 1) -> list[tuple[float, float]]:
        turns = (pi * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        return [(x + across * cos(turn), middle + towards * deep * sin(turn)) for turn in turns]

    def make() -> Surface:
        side = [*front(y - half), *front(y + half)[::-1], front(y - half)[0]]
        back = front(y - half, -1)
        strokes = dashes([side, back] if is_top else [side], line * 2.4, line * 2.8)
        filled = [*back, *front(y + half)[::-1]] if is_top else side
        return art.render(
            "sprites/outline",
            2 * x,
            2 * y,
            side="M" + "L".join(f"{a:.1f} {b:.1f}" for a, b in filled),
            strokes="".join(f"M{a:.1f} {b:.1f}L{c:.1f} {d:.1f}" for (a, b), (c, d) in strokes),
            line=line,
            colour=colour,
        )

    return art.cached(("outline", across, half, deep, colour, is_top), make)
