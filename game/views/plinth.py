"""The part of a board that never moves."""

from ..engine.position import peg_name
from ..engine.puzzle import Puzzle
from ..text.language import Translator
from ..ui.metrics import TextSize
from ..ui.page import Page
from ..ui.theme import DARK
from .sprites import BoardSprites


def draw_plinth(page: Page, pieces: BoardSprites, puzzle: Puzzle, tr: Translator | None) -> None:
    """With no translator, the pegs get no letters."""
    shape = pieces.geometry
    plinth = shape.plinth
    page.draw_at(pieces.floor_shadow(), (plinth.centre[0], plinth.bottom))
    page.draw(pieces.plinth(), plinth)
    goal = None if puzzle.pattern else puzzle.goal
    if goal is not None:
        page.draw_at(pieces.goal(), (shape.peg_x(goal), shape.floor))
    size = max(TextSize.SMALLEST, round(shape.front * 0.52))
    y = plinth.bottom - shape.front / 2
    for peg in range(puzzle.pegs):
        x = shape.peg_x(peg)
        name = peg_name(peg)
        page.draw_at(pieces.collar(), (x, shape.floor))
        if tr is None:
            continue
        # The wood is dark in every theme.
        colour = DARK.accent if peg == goal else DARK.text
        if height := shape.height_of(peg):
            worded = tr("{peg} · max {n}", peg=name, n=height)
            fits = page.type.width(worded, size, True) < shape.column * 0.9
            name = worded if fits else f"{name} ≤ {height}"
        elif peg == goal:
            name = tr("{peg} · goal", peg=name)
        page.write_at(name, (x, y), size, colour, bold=True)
