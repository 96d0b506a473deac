"""A level in play."""

from collections.abc import Callable, Mapping
from math import inf

from ...engine.position import Move, Position
from ...engine.puzzle import Puzzle
from ...engine.run import Run
from ...formats.links import Link
from ...journey import wording
from ...journey.level_game import LevelGame
from ...journey.levels import Level
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, figure, heading, label
from ...ui.input import Key
from ...ui.metrics import TextSize
from ...ui.node import Action
from ...ui.page import Page
from ...views.board import Board
from ...views.ghost_hand import show_first_move
from ...views.pattern import build_model
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, ToLevelMenu, ToLevelSolution, ToLevelWin
from ..base.help_gate import HelpGate
from ..base.policy import Feature
from ..base.scene import Scene
from ..widgets import play_status
from ..widgets.tools import has_all_tools_near, history_shortcuts, tool_buttons, way_back_button
from .level_layout import lay_out

_LANDING_SECONDS = 0.55
_TITLE_HEIGHT = 46
_SUBTITLE_HEIGHT = 17


class LevelScene(Scene):
    """The board of one level, in its place, with no clock."""

    name = "level"
    first_focus = "peg.A"

    def __init__(self, context: Context, level: Level, reloaded_game: int | None) -> None:
        super().__init__(context)
        self.level = level
        self.solver = context.solver(level.puzzle)
        self._game = LevelGame(level, context.journey, self.solver, reloaded_game)
        if reloaded_game is None:
            self._game.begin_visit()
        self.board = Board(level.puzzle, context, self._move)
        self.board.shows_model = False
        self._help_gate = HelpGate(self)
        self._status = play_status.PlayStatus(self.board, self.solver)
        self._win_at = inf

    @property
    def run(self) -> Run:
        return self._game.run

    @property
    def link(self) -> Link:
        return self.level.link

    @property
    def place(self) -> str:
        return self.level.chapter.key

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, game=self._game.file_number)

    @property
    def positions(self) -> list[tuple[Puzzle, Position]]:
        return [(self.level.puzzle, self.run.position)]

    @property
    def ending(self) -> bool:
        return self._game.result is not None

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        if bookmark.name == "solve" and self._game.helped:
            return ToLevelSolution(self._game)
        return ToLevelMenu(self._game) if bookmark.name == "pause" else None

    def shown(self) -> None:
        moved_on = self._game.catch_up()
        self.board.jump(self.run.position)
        self._status.report(play_status.PLAYED_ELSEWHERE if moved_on else None)

    def hidden(self) -> None:
        self._game.save()

    def intercept(self) -> bool:
        self._show_win()
        return self.ending

    def shortcuts(self) -> Mapping[str, Action]:
        every = history_shortcuts(self._undo, self._redo, self._restart)
        if not self._game.is_at_dead_end:
            every.append((Feature.HINT, (("h",), self._ask_for_hint)))
        return {chord: action for chords, action in self.offered(every) for chord in chords}

    def key(self, key: Key) -> bool:
        return self.board.key(key) or super().key(key)

    def update(self, seconds: float) -> None:
        self._help_gate.update()
        self.stale |= self._status.give_waiting_help()
        self._game.save()
        self.board.update(seconds)
        if self.ending:  # The score is kept already, and the win waits for the last disk to land.
            self._win_at = min(self._win_at, self.context.now + _LANDING_SECONDS)
            if self.context.now >= self._win_at:
                self._show_win()

    def build(self, page: Page) -> None:
        tr = self.tr
        puzzle = self.level.puzzle
        layout = lay_out(page, has_model=puzzle.pattern is not None)
        menu = Button("play.menu", tr("Menu"), self.to(ToLevelMenu(self._game)), "menu")
        all_near = has_all_tools_near(page, self.context.policy)
        if not all_near:
            button(page, layout.menu, menu, ButtonFace.ICON)
        self._build_title(page, layout.title)
        moves, minimum = layout.counters.columns(2)
        figure(page, "play.moves", moves, tr.number(self.run.moves), tr("Moves"))
        figure(page, "play.minimum", minimum, tr.number(self.level.minimum), tr("Minimum"))
        task = wording.task(tr, self.level)
        self._status.build(page, layout.status, tr, task, restarted=bool(self._game.restarted_from))
        if layout.model:
            build_model(page, layout.model, puzzle, tr, numbers=self.context.numbers)
        self.board.build(page, layout.board)
        tool_buttons(page, layout.tools, [menu, *self._tools()] if all_near else self._tools())

    def demonstrate(self, page: Page, seconds: Callable[[], float]) -> None:
        # In any later level, the hand would be a hint that costs nothing.
        if self.level.number == 1 and not self.run.begun:
            show_first_move(page, self.board, self.solver, seconds, self.context)

    def _build_title(self, page: Page, box: Box) -> None:
        tr = self.tr
        level = self.level
        space = Space(box.at_most(height=_TITLE_HEIGHT))
        is_numbered = self.context.policy.offers(Feature.JOURNEY)
        title = wording.title(tr, level) if is_numbered else tr(level.name)
        place = tr(level.chapter.place)
        if page.type.width(title, TextSize.SMALL, True) > box.width:
            title = tr("Level {n}", n=level.number) if level.number and is_numbered else place
        below = space.bottom(_SUBTITLE_HEIGHT)
        heading(page, "play.title", space.rest, title, TextSize.SUBHEADING, "left")
        if self._game.helped:
            label(
                page,
                "play.helped",
                below,
                tr("With help"),
                TextSize.SMALL,
                page.theme.accent,
                align="left",
            )
        elif title != place:
            label(
                page, "play.variant", below, place, TextSize.SMALL, page.theme.quiet, align="left"
            )

    def _tools(self) -> list[Button]:
        tr = self.tr
        run = self.run
        can_undo = bool(run.moves or self._game.restarted_from)
        hint = Button("play.hint", tr("Hint"), self._ask_for_hint, "hint")
        way_back = way_back_button(tr, self._leave_dead_end)
        restart = Button("play.restart", tr("Restart"), self._restart, "restart", run.moves > 0)
        return self.offered(
            [
                (Feature.UNDO, Button("play.undo", tr("Undo"), self._undo, "undo", can_undo)),
                (Feature.REDO, Button("play.redo", tr("Redo"), self._redo, "redo", run.can_redo)),
                (Feature.UNDO, way_back) if self._game.is_at_dead_end else (Feature.HINT, hint),
                (Feature.RESTART, restart),
            ]
        )

    def _show_change(self, message: str, move: Move | None = None) -> None:
        if move:
            self.board.show(self.run.position)
        else:
            self.board.jump(self.run.position)
        self._status.report(message, move)

    def _move(self, move: Move) -> None:
        self._game.play(move)
        self._show_change(play_status.MOVED, move)

    def _undo(self) -> None:
        if self._game.restarted_from:
            self._game.take_back_restart()
            self._show_change(play_status.BROUGHT_BACK)
        elif move := self._game.undo():
            self._show_change(play_status.UNDONE, move)

    def _redo(self) -> None:
        if move := self._game.redo():
            self._show_change(play_status.MOVED, move)

    def _restart(self) -> None:
        self._game.restart()
        self.board.jump(self.run.position)
        self._status.report(None)

    def _leave_dead_end(self) -> None:
        self._game.leave_dead_end()
        self._show_change(play_status.LEFT_DEAD_END)
        self.wants_focus = self.first_focus

    def _ask_for_hint(self) -> None:
        self._help_gate.ask_or_act_in_level(self._hint)

    def _hint(self) -> None:
        self.board.put_back()
        move = self._game.take_hint()
        self._status.waiting_help = None if move or self._game.is_at_dead_end else self._hint
        if move:
            self.board.show_hint(move)

    def _show_win(self) -> None:
        if result := self._game.result:
            self.context.play_sound("win")
            self.go(ToLevelWin(self.level, result))
