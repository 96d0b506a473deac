"""A level's solution, played back. It changes nothing in the player's game."""

from ...engine.solver import solve
from ...play.game import Game
from ...ui.box import Space
from ...ui.controls import Button, button
from ...ui.page import Page
from ..base.context import Context
from ..base.playback_scene import PlaybackScene
from ..widgets.playback_layout import lay_out


class LevelSolution(PlaybackScene):
    """Plays a shortest solution from the level's start."""

    name = "solve"
    slot = "pause"  # The solution takes the menu's place, so Back leads to the board.

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.load(game.puzzle, game.solver.solution or solve(game.puzzle))

    def build(self, page: Page) -> None:
        tr = self.tr
        space = Space(page.content)
        self.playback.build_header(page, space, tr, self.back, self.heading())
        layout = lay_out(page, space.rest)
        self.board.build(page, layout.board)
        self.playback.build(page, layout, tr)
        self.playback.build_speed(page, layout.pace, tr)
        button(
            page,
            layout.main,
            Button("solve.take-over", tr("Try it yourself"), self.back, primary=True),
        )
