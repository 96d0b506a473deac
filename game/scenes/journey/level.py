"""A level in play."""

from collections.abc import Mapping
from math import inf

from ...engine.position import Move
from ...engine.run import Run
from ...formats.links import Link
from ...journey import wording
from ...journey.level_game import LevelGame
from ...journey.levels import Level
from ...text import custom, phrases
from ...text.advice import advice
from ...text.language import later
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, figure, heading, label
from ...ui.input import Key
from ...ui.metrics import TextSize
from ...ui.node import Action
from ...ui.page import Page
from ...ui.theme import Colour, Theme
from ...views.board import Board
from ...views.pattern import build_model
from ...views.places import set_place
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, ToLevelMenu, ToLevelSolution, ToLevelWin
from ..base.help_gate import HelpGate
from ..base.scene import Scene
from ..widgets.tools import status_line, tool_buttons, way_back_button
from .level_layout import lay_out

_LANDING_SECONDS = 0.55
_TITLE_HEIGHT = 46
_SUBTITLE_HEIGHT = 17
_MOVED = later("Disk {disk} moved from {source} to {target}.")


class LevelScene(Scene):
    """The board of one level, in its place, with no clock."""

    name = "level"
    first_focus = "peg.A"

    def __init__(self, context: Context, level: Level, reloaded_game: int | None) -> None:
        super().__init__(context)
        self.level = level
        self.solver = context.solver(level.puzzle)
        self.play = LevelGame(level, context.journey, self.solver, reloaded_game)
        if reloaded_game is None:
            self.play.begin_visit()
        self.board = Board(level.puzzle, context, self._move)
        self.board.shows_model = False
        self._help_gate = HelpGate(self)
        self._wants_hint = False  # It is asked for again when the search ends.
        self._report: tuple[str, dict[str, object]] | None = None
        self._win_at = inf

    @property
    def run(self) -> Run:
        return self.play.run

    @property
    def link(self) -> Link:
        return self.level.link

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, game=self.play.file_number)

    @property
    def ending(self) -> bool:
        return self.play.result is not None

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        if bookmark.name == "solve" and self.play.helped:
            return ToLevelSolution(self.play)
        return ToLevelMenu(self.play) if bookmark.name == "pause" else None

    def shown(self) -> None:
        moved_on = self.play.catch_up()
        self.board.jump(self.run.position)
        self._wants_hint = False
        self._report = (later("This game has gone on in another window."), {}) if moved_on else None

    def hidden(self) -> None:
        self.play.save()

    def intercept(self) -> bool:
        self._show_win()
        return self.ending

    def shortcuts(self) -> Mapping[str, Action]:
        return {
            **dict.fromkeys(("u", "ctrl+z"), self._undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), self._redo),
            **({} if self.play.is_at_dead_end else {"h": self._ask_for_hint}),
            "shift+r": self._restart,
        }

    def key(self, key: Key) -> bool:
        return self.board.key(key) or super().key(key)

    def update(self, seconds: float) -> None:
        self._help_gate.update()
        if self._wants_hint and not self.solver.busy:
            self._hint()
            self.stale = True
        self.play.save()
        self.board.update(seconds)
        if self.ending:  # The score is kept already, and the win waits for the last disk to land.
            self._win_at = min(self._win_at, self.context.now + _LANDING_SECONDS)
            if self.context.now >= self._win_at:
                self._show_win()

    def build(self, page: Page) -> None:
        tr = self.tr
        puzzle = self.level.puzzle
        layout = lay_out(page, has_model=puzzle.pattern is not None)
        menu = Button("play.menu", tr("Menu"), self.to(ToLevelMenu(self.play)), "menu")
        button(page, layout.menu, menu, ButtonFace.ICON)
        self._build_title(page, layout.title)
        moves, minimum = layout.counters.columns(2)
        figure(page, "play.moves", moves, tr.number(self.run.moves), tr("Moves"))
        figure(page, "play.minimum", minimum, tr.number(self.level.minimum), tr("Minimum"))
        status = status_line(page, layout.status, *self._status(page.theme))
        if puzzle.pattern and not self._report and not self.board.remark() and not self.board.hint:
            status.label += f" {custom.goal_in_full(tr, puzzle)}"
        if layout.model:
            build_model(page, layout.model, puzzle, tr, numbers=self.context.numbers)
        self.board.build(page, layout.board)
        set_place(page, self.level.chapter.key, self.board.geometry.floor)
        tool_buttons(page, layout.tools, self._tools())

    def _build_title(self, page: Page, box: Box) -> None:
        tr = self.tr
        level = self.level
        space = Space(box.at_most(height=_TITLE_HEIGHT))
        title = wording.title(tr, level)
        place = tr(level.chapter.place)
        if page.type.width(title, TextSize.SMALL, True) > box.width:
            title = tr("Level {n}", n=level.number) if level.number else place
        below = space.bottom(_SUBTITLE_HEIGHT)
        heading(page, "play.title", space.rest, title, TextSize.SUBHEADING, "left")
        if self.play.helped:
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
        can_undo = bool(run.moves or self.play.restarted_from)
        hint = Button("play.hint", tr("Hint"), self._ask_for_hint, "hint")
        return [
            Button("play.undo", tr("Undo"), self._undo, "undo", can_undo),
            Button("play.redo", tr("Redo"), self._redo, "redo", run.can_redo),
            way_back_button(tr, self._leave_dead_end) if self.play.is_at_dead_end else hint,
            Button("play.restart", tr("Restart"), self._restart, "restart", run.moves > 0),
        ]

    def _status(self, theme: Theme) -> tuple[str, Colour]:
        tr = self.tr
        board = self.board
        if remark := board.remark():
            return remark, theme.refusal if board.is_refusing else theme.quiet
        if self.play.is_at_dead_end:
            return phrases.dead_end(tr), theme.refusal
        if board.hint:
            return advice(tr, self.solver, board.position, board.hint), theme.progress
        if self._wants_hint:
            return phrases.working(tr), theme.quiet
        if self.play.restarted_from:
            return tr("A fresh start. Undo brings your last game back."), theme.text
        if self._report:
            message, values = self._report
            return tr(message, **values), theme.quiet
        return wording.task(tr, self.level), theme.text

    def _show_change(self, message: str, move: Move | None = None) -> None:
        if move:
            self.board.show(self.run.position)
        else:
            self.board.jump(self.run.position)
        self._report = message, phrases.move_fields(move) if move else {}
        self._wants_hint = False

    def _move(self, move: Move) -> None:
        self.play.play(move)
        self._show_change(_MOVED, move)

    def _undo(self) -> None:
        if self.play.restarted_from:
            self.play.take_back_restart()
            self._show_change(later("Your last game is back."))
        elif move := self.play.undo():
            self._show_change(later("Disk {disk} is back on {source}."), move)

    def _redo(self) -> None:
        if move := self.play.redo():
            self._show_change(_MOVED, move)

    def _restart(self) -> None:
        self.play.restart()
        self.board.jump(self.run.position)
        self._report = None
        self._wants_hint = False

    def _leave_dead_end(self) -> None:
        self.play.leave_dead_end()
        self._show_change(later("From here the goal can still be reached."))
        self.wants_focus = self.first_focus

    def _ask_for_hint(self) -> None:
        self._help_gate.ask_or_act_in_level(self._hint)

    def _hint(self) -> None:
        self.board.put_back()
        move = self.play.take_hint()
        self._wants_hint = move is None and not self.play.is_at_dead_end
        if move:
            self.board.show_hint(move)

    def _show_win(self) -> None:
        if result := self.play.result:
            self.context.play_sound("win")
            self.go(ToLevelWin(self.level, result))
