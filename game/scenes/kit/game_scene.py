"""What playing and auto-solving share: a game on a board, its clock, its save and its end."""

from collections.abc import Callable

from ...engine.position import Move
from ...engine.puzzle import Puzzle
from ...engine.run import Run
from ...player.game import Game
from ...views.board import Board
from .context import Context
from .destinations import ToWin
from .scene import Scene

_LANDING_SECONDS = 0.35


class GameScene(Scene):
    def __init__(
        self, context: Context, game: Game, on_move: Callable[[Move], None] | None = None
    ) -> None:
        super().__init__(context)
        self.game = game
        self.solver = context.solver(game.puzzle)
        self.board = Board(game.puzzle, context, on_move)
        self.board.jump(game.run.position)
        self._win: ToWin | None = None
        self._win_at = 0.0

    @property
    def run(self) -> Run:
        return self.game.run

    @property
    def puzzle_in_play(self) -> Puzzle:
        return self.game.puzzle

    @property
    def ending(self) -> bool:
        return self._win is not None

    def shown(self) -> None:
        self.solver.prepare()
        self.run.resume(self.context.now)
        self.board.jump(self.run.position)

    def hidden(self) -> None:
        self.run.clock.stop(self.context.now)
        self.save()
        if self.run.solved:  # by a slide to the end, and left by some other way than Finish
            self.finish()

    def save(self) -> None:
        self.context.profile.shelf.save(self.game, self.context.now)

    def finish(self) -> None:
        """The result is kept at once; the win screen lets the last disk land."""
        if self._win is None:
            self._win = ToWin(self.game, self.context.profile.finish(self.run))
            self._win_at = self.context.now + _LANDING_SECONDS

    def intercept(self) -> bool:
        if self._win:
            self.go(self._win)
        return self._win is not None

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self._win and self.context.now >= self._win_at:
            self.go(self._win)
