"""A small, still board, for a card or a model of the goal."""

from ..engine.position import Position
from ..engine.puzzle import Puzzle
from ..ui.box import Box
from ..ui.page import Page
from .geometry import Geometry
from .motion import resting_poses
from .painter import Marks, Painter
from .plinth import draw_plinth
from .roads import draw_roads
from .sprites import BoardSprites

_LEAST_NUMBERED_THICKNESS = 8.0


def draw_miniature(
    page: Page,
    box: Box,
    puzzle: Puzzle,
    position: Position,
    *,
    numbers: bool = False,
    roads: bool = True,
) -> None:
    shape = Geometry.miniature(puzzle, box, roads=roads)
    legible = numbers and shape.thickness >= _LEAST_NUMBERED_THICKNESS
    pieces = BoardSprites(page, shape, legible, puzzle.limits.colours)
    draw_plinth(page, pieces, puzzle, None)
    draw_roads(page, shape, puzzle.rule_set.roads)
    poses = resting_poses(position, shape)
    layers = Painter(pieces, page.theme).paint(poses, 0, Marks(None, None, None, None))
    page.draw_sprites(layers.on_plinth)
