"""What playing and auto-solving share: a game on a board, its clock, its save and its end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...engine.position import Move, Position
from ...engine.recursion import Solution
from ...engine.run import Run
from ...formats.links import Link
from ...formats.printable import MOST_PRINTED, printable_page
from ...player.game import Game
from ...ui.box import Box
from ...ui.controls import Button, ButtonFace, button
from ...ui.page import Page
from ...views.board import Board
from ...views.panel.panel import SolutionPanel, Tab
from ..widgets.side_panel import split_off_panel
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
        self._panel: SolutionPanel | None = None
        self._win: ToWin | None = None
        self._win_at = 0.0

    @property
    def run(self) -> Run:
        return self.game.run

    @property
    def link(self) -> Link:
        return Link(self.game.puzzle, day=self.run.day)

    @property
    def ending(self) -> bool:
        return self._win is not None

    def shown(self) -> None:
        self.solver.prepare()
        self.note_panel()
        self.run.resume(self.context.now)
        self.board.jump(self.run.position)

    def hidden(self) -> None:
        self.run.clock.stop(self.context.now)
        self.save()
        if self.run.solved:  # by a slide to the end, and left by some other way than Finish
            self.finish()

    def save(self) -> None:
        self.context.profile.saved_games.save(self.game, self.context.now)

    def finish(self) -> None:
        """The result is kept at once; the win screen lets the last disk land."""
        if self._win is None:
            self._win = ToWin(self.game, self.context.profile.finish(self.run, self.context.today))
            self._win_at = self.context.now + _LANDING_SECONDS

    def intercept(self) -> bool:
        if self._win:
            self.go(self._win)
        return self._win is not None

    def update(self, seconds: float) -> None:
        self.board.update(seconds)
        if self._win and self.context.now >= self._win_at:
            self.go(self._win)

    def list_start(self) -> Position | None:
        """Where the panel's list should begin if the game is off the puzzle's own."""
        return None

    def note_panel(self) -> None:
        """The solution in view is help, once the run has begun."""
        if self.game.panel and self.run.begun and not self.run.assisted:
            self.run.assisted = True
            self.save()
        previous = self.game.previous
        if self.game.panel and previous and not previous.assisted:  # Undo could bring it back
            previous.assisted = True
            kept = self.game if self.run.assisted else Game(previous)
            self.context.profile.saved_games.save(kept, self.context.now)

    def split(self, page: Page) -> tuple[Box, Box | None]:
        return split_off_panel(page) if self.game.panel else (page.content, None)

    def build_panel_button(self, page: Page, box: Box, node_id: str) -> None:
        if not self.game.panel and self.context.policy.offers(node_id):
            spec = Button(node_id, self.tr("Solution"), partial(self._show_tab, "moves"), "list")
            button(page, box, spec, ButtonFace.ICON if box.width < 100 else None)

    def build_panel(self, page: Page, box: Box | None, *, last_move: bool = False) -> None:
        if box and self.game.panel:
            if self._panel is None:
                self._panel = SolutionPanel(self.solver, self._show_tab, self._print)
            if start := self.list_start():
                self._panel.list_from(start)
            self._panel.build(page, box, self.tr, self.run, Tab(self.game.panel), last_move)

    def _show_tab(self, tab: str | None) -> None:
        if (tab is None) != (self.game.panel is None):
            self.wants_focus = "panel.close" if tab else self.first_focus
        self.game.panel = tab
        self.note_panel()

    def _print(self, solution: Solution) -> None:
        puzzle = replace(self.game.puzzle, start=solution.start)
        if solution.length <= MOST_PRINTED:
            self.context.host.print_page("".join(printable_page(puzzle, solution, self.tr)))
            return
        flags = " ".join(f"--{key} {value}" for key, value in puzzle.fields().items())
        command = f"hanoi solve {flags}"
        self.context.toasts.show(
            self.tr(
                "The game prints up to 1,023 moves. For this list, run on a computer: {command}",
                command=command,
            )
        )
