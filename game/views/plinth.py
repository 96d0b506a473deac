"""The part of a board that never moves."""

from ..engine.position import peg_name
from ..engine.puzzle import Puzzle
from ..engine.rules import Rules
from ..text.language import Translator
from ..ui.page import Page
from ..ui.theme import DARK
from .sprites import BoardSprites

_WAYS = {Rules.CYCLIC: "→", Rules.ADJACENT: "←→"}
_ENGRAVING = "#d2a987"


def draw_plinth(page: Page, pieces: BoardSprites, puzzle: Puzzle, tr: Translator | None) -> None:
    """With no translator, the pegs get no letters."""
    shape = pieces.geometry
    plinth = shape.plinth
    page.draw_at(pieces.floor_shadow(), (plinth.centre[0], plinth.bottom))
    page.draw(pieces.plinth(), plinth)
    page.draw_at(pieces.goal(), (shape.peg_x(puzzle.goal), shape.floor))
    size, y = max(11, round(shape.front * 0.52)), plinth.bottom - shape.front / 2
    for peg in range(puzzle.pegs):
        x, name = shape.peg_x(peg), peg_name(peg)
        page.draw_at(pieces.collar(), (x, shape.floor))
        if tr is None:
            continue
        # The wood is dark in every theme.
        colour = DARK.accent if peg == puzzle.goal else DARK.text
        if peg == puzzle.goal:
            name = tr("{peg} · goal", peg=name)
        page.draw_at(page.type.render(name, size, True, colour), (x, y))
        if puzzle.rules in _WAYS and peg and shape.column > size * 6.5:
            way = page.type.render(_WAYS[puzzle.rules], size, False, _ENGRAVING)
            page.draw_at(way, (x - shape.column / 2, y))
