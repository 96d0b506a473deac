"""What playing and auto-solving share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from ...engine.position import Move, Position
from ...engine.puzzle import Puzzle
from ...engine.recursion import Solution
from ...engine.run import Run
from ...formats.links import Link
from ...formats.printable import MOST_PRINTED, printable_page
from ...formats.puzzle_keys import puzzle_keys
from ...play.free import FreeMode
from ...play.game import Game
from ...ui.box import Box
from ...ui.controls import Button, ButtonFace, button
from ...ui.metrics import Breakpoint
from ...ui.page import Page
from ...views.board import Board
from ...views.panel.panel import SolutionPanel, Tab
from ..widgets.side_panel import split_off_panel
from .context import Context
from .destinations import Destination, ToWin
from .policy import Feature
from .scene import Scene

_LANDING_SECONDS = 0.35
_PANEL_BUTTON_WIDTH = 78


class GameScene(Scene):
    """Shows an active game on a board, with its solution panel, and leads to its win."""

    game: Game

    def __init__(
        self, context: Context, game: Game, on_move: Callable[[Move], None] | None = None
    ) -> None:
        super().__init__(context)
        self.game = game
        self.solver = game.solver
        self.board = Board(game.puzzle, context, on_move)
        self.board.jump(game.run.position)
        self.board.shows_goal = True
        self._panel: SolutionPanel | None = None
        self._win_at = inf

    @property
    def run(self) -> Run:
        return self.game.run

    @property
    def link(self) -> Link:
        return Link(self.game.puzzle, day=self.run.day)

    @property
    def positions(self) -> list[tuple[Puzzle, Position]]:
        return [(self.game.puzzle, self.run.position)]

    @property
    def ending(self) -> bool:
        return self.game.finished

    def shown(self) -> None:
        self.game.resume()
        self.board.jump(self.run.position)

    def hidden(self) -> None:
        self.game.pause()

    def intercept(self) -> bool:
        self._show_win()
        return self.ending

    def update(self, seconds: float) -> None:
        self.game.update()
        self.board.update(seconds)
        if self.ending:
            # The result is kept already, and the win screen waits for the last disk to land.
            self._win_at = min(self._win_at, self.context.now + _LANDING_SECONDS)
            if self.context.now >= self._win_at:
                self._show_win()

    def win_scene(self) -> Destination:
        mode = self.game.mode
        assert isinstance(mode, FreeMode), "a scene of any other mode names its own win"
        return ToWin(self.game, mode.records)

    def _show_win(self) -> None:
        if self.game.finished:
            self.context.play_sound("win")
            self.go(self.win_scene())

    def list_start(self) -> Position | None:
        """Where the panel's list should begin if the game is off the puzzle's own."""
        return None

    def split(self, page: Page) -> tuple[Box, Box | None]:
        return split_off_panel(page) if self.game.panel else (page.content, None)

    @property
    def panel_button_width(self) -> float:
        """The room for an icon above its word; none if there is no such button."""
        offered = not self.game.panel and self.context.policy.offers(Feature.SOLUTION_PANEL)
        return _PANEL_BUTTON_WIDTH if offered else 0

    def build_panel_button(self, page: Page, box: Box, node_id: str) -> None:
        if self.panel_button_width:
            show = self.as_help(partial(self._show_tab, "moves"))
            face = ButtonFace.STACKED if box.width < Breakpoint.LABELLED_BUTTON else None
            button(page, box, Button(node_id, self.tr("Solution"), show, "list"), face)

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
        self.game.show_panel(tab)

    def _print(self, solution: Solution) -> None:
        puzzle = replace(self.game.puzzle, start=solution.start)
        if solution.length <= MOST_PRINTED:
            self.context.host.print_page("".join(printable_page(puzzle, solution, self.tr)))
            return
        flags = " ".join(f"--{key} {value}" for key, value in puzzle_keys(puzzle).items())
        command = f"hanoi solve {flags}"
        self.context.toasts.show(
            self.tr(
                "The game prints up to 1,023 moves. For this list, run on a computer: {command}",
                command=command,
            )
        )
