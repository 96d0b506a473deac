"""A goal that is a pattern: its small model, and its outlines on the pegs."""

from math import cos, pi, sin

from pygame import Surface

from ..engine import Position, Puzzle
from ..text import Translator, custom
from ..ui import DARK, Box, Colour, Gap, Node, Page, Point, Role, Space, TextSize, mix
from ..ui.lines import dashes, draw_dot, svg_path
from .miniature import draw_miniature
from .sprites import BoardSprites, number_ink

MODEL_WIDTH = 270.0
MODEL_HEIGHT = 150.0
_LEAST_TITLED_HEIGHT = 88
_ABOVE_FROM_ASPECT = 0.62  # In a box that is taller than this, the model goes above the board.
_CORNER_FROM_HEIGHT = 520  # A lower box has it beside the board.
_LEAST_BOARD_WIDTH = 234  # Five pegs then each have the width of a finger.
_ARC_STEPS = 20


def split_off_model(box: Box) -> tuple[Box, Box]:
    """The room left for the board, and the model's."""
    space = Space(box)
    if box.height > box.width * _ABOVE_FROM_ASPECT or box.width < 1.25 * _LEAST_BOARD_WIDTH:
        height = min(MODEL_HEIGHT, box.height * 0.29)
        model = space.top(height, Gap.HAIR).at_most(min(MODEL_WIDTH, max(height * 2.1, 150)))
    elif box.height > _CORNER_FROM_HEIGHT:
        model = Space(space.top(MODEL_HEIGHT * 0.86, Gap.HAIR)).right(MODEL_WIDTH)
    else:
        width = min(MODEL_WIDTH, box.width * 0.26, box.width - _LEAST_BOARD_WIDTH)
        column = Space(space.right(width, Gap.TIGHT))
        model = column.top(min(MODEL_HEIGHT, width * 0.8, box.height))
    return space.rest, model


def build_model(
    page: Page, box: Box, puzzle: Puzzle, tr: Translator, *, numbers: bool, id_prefix: str = ""
) -> None:
    theme = page.theme
    page.panel(box, theme.room_edge, mix(theme.accent, theme.room_edge, 0.35))
    space = Space(box.inset(Gap.SNUG))
    if box.height >= _LEAST_TITLED_HEIGHT:
        title = space.top(18, Gap.ROW).inset(Gap.SNUG, 0)
        page.write(tr("Build this"), title, TextSize.SMALL, theme.accent, bold=True, align="left")
    draw_miniature(page, space.rest, puzzle, puzzle.goal_position, numbers=numbers, roads=False)
    page.add(Node(f"{id_prefix}board.goal", box, Role.IMAGE, custom.goal_in_full(tr, puzzle)))


def draw_outlines(
    page: Page, pieces: BoardSprites, pattern: Position, position: Position, *, numbers: bool
) -> None:
    """An empty goal place has an outline, and each that lacks its disk has that disk's number."""
    shape = pieces.geometry
    for peg in range(shape.pegs):
        wanted, present = pattern.stack(peg), position.stack(peg)
        x = shape.peg_x(peg)
        for level, disk in enumerate(wanted):
            y = shape.level_y(level) - shape.thickness / 2
            if level >= len(present):
                page.draw_at(_outline(pieces, disk, is_top=disk == wanted[-1]), (x, y))
            if numbers and disk not in present[level : level + 1]:
                # The badge clings to what stands in that place, or it could belong to the next peg.
                standing = present[level] if level < len(present) else disk
                aside = shape.disk_width(standing) / 2 - shape.badge_size * 0.1
                _draw_number(page, (x + aside, y), shape.badge_size, disk, pieces.colour(disk))


def _draw_number(page: Page, centre: Point, size: float, disk: int, colour: Colour) -> None:
    """On a dot of its disk's colour, it can be read over anything."""
    draw_dot(page, centre, size + 2, colour, DARK.room_edge)
    page.write_at(str(disk), centre, size * 0.74, number_ink(colour), bold=True)


def _outline(pieces: BoardSprites, disk: int, *, is_top: bool) -> Surface:
    colour = mix(pieces.colour(disk), "#ffffff", 0.4)
    shape = pieces.geometry
    art = pieces.art
    line = min(1.8, max(1.1, shape.column / 130)) * art.scale
    across = shape.disk_width(disk) * 0.485 * art.scale
    deep = 2 * across * shape.tilt
    half = shape.thickness * art.scale / 2
    x, y = int(across + line) + 2, int(deep + half + line) + 2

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
            side=svg_path(filled),
            strokes=svg_path(*strokes),
            line=line,
            colour=colour,
            shade=line * 2.2,
        )

    return art.cached(("outline", across, half, deep, colour, is_top), make)
