"""A level's solution, played back. It changes nothing in the player's game."""

from ...engine.solver import Solver, solve
from ...ui.box import Space
from ...ui.controls import Button
from ...ui.page import Page
from ..base.context import Context
from ..base.playback_scene import PlaybackScene
from ..widgets.playback_layout import lay_out


class LevelSolution(PlaybackScene):
    """Plays a shortest solution from the level's start."""

    name = "solve"
    first_focus = "solve.pause"
    slot = "pause"  # The solution takes the menu's place, so Back leads to the board.

    def __init__(self, context: Context, solver: Solver) -> None:
        super().__init__(context)
        self.load(solver.puzzle, solver.solution or solve(solver.puzzle))

    def build(self, page: Page) -> None:
        space = Space(page.content)
        self.build_header(page, space)
        main = Button("solve.take-over", self.tr("Try it yourself"), self.back, primary=True)
        self.build_playback(page, lay_out(page, space.rest), main)
