"""The play screen."""

from collections.abc import Callable, Mapping

from ...engine.position import Move
from ...player.game import Game
from ...text import dates, phrases, words
from ...text.advice import advice
from ...ui.box import Box, Space
from ...ui.controls import (
    SMALL,
    Button,
    ButtonFace,
    button,
    button_row,
    figure,
    heading,
    label,
    progress_bar,
)
from ...ui.input import Key
from ...ui.node import Action, Role
from ...ui.page import Align, Page, Shape
from ...ui.theme import Colour, Theme
from ...views.best_time_marker import draw_best_time_marker
from ..base.context import Context
from ..base.destinations import ToPause, ToSolve
from ..base.game_scene import GameScene
from .layout import Layout, lay_out


class Play(GameScene):
    first_focus = "peg.A"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game, self._move)
        self._wish: Callable[[Move], None] | None = None  # for the next move, once it is known
        self._report: str | None = None  # of the last thing done
        self._unsaved = False
        self._second = 0

    def shown(self) -> None:
        super().shown()
        self._report = self._wish = None

    def shortcuts(self) -> Mapping[str, Action]:
        return {
            **dict.fromkeys(("u", "ctrl+z"), self._undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), self._redo),
            "h": self._hint,
            "n": self._step,
            "shift+s": self.to(ToSolve(self.game)),
            "shift+r": self._restart,
        }

    def key(self, key: Key) -> bool:
        return self.board.key(key) or super().key(key)

    def update(self, seconds: float) -> None:
        if self._wish and not self.context.tables.busy:
            self._ask(self._wish)
        if self._unsaved:  # once for all the moves of a frame
            self._unsaved = False
            self.save()
        super().update(seconds)
        if self._second != (second := int(self.run.clock.read(self.context.now))):
            self._second, self.stale = second, True

    def build(self, page: Page) -> None:
        room, panel = self.split(page)
        layout = lay_out(
            page, room, corner=not panel and self.context.policy.offers("play.solution")
        )
        menu = Button("play.menu", self.tr("Menu"), self.to(ToPause(self.game)), "menu")
        button(page, layout.menu, menu, ButtonFace.ICON)
        if layout.title:
            self._build_title(page, layout.title)
        self.build_panel_button(page, layout.corner, "play.solution")
        self._build_counters(page, layout)
        text, colour = self._status(page.theme)
        size = page.ease(15, 19 if layout.status.width > 500 else 17)
        label(page, "play.status", layout.status, text, size, colour, role=Role.STATUS)
        self.board.build(page, layout.board)
        self._build_tools(page, layout.tools)
        self.build_panel(page, panel)

    def _build_title(self, page: Page, box: Box) -> None:
        space, puzzle = Space(box.at_most(height=46)), self.game.puzzle
        align: Align = "centre" if page.shape is Shape.TALL else "left"
        day = self.run.day
        variant = dates.day_and_month(self.tr, day) if day else phrases.variant(self.tr, puzzle)
        below = space.bottom(19)
        heading(page, "play.title", space.rest, phrases.disks(self.tr, puzzle.disks), 20, align)
        label(page, "play.variant", below, variant, SMALL, page.theme.quiet, align=align)

    def _build_counters(self, page: Page, layout: Layout) -> None:
        tr, run, minimum = self.tr, self.run, self.solver.minimum
        first, second, third = layout.counters.columns(3, 4)
        figure(page, "play.moves", first, tr.number(run.moves), tr("Moves"))
        fewest = words.PENDING if minimum is None else tr.number(minimum)
        figure(page, "play.minimum", second, fewest, tr("Minimum"))
        figure(page, "play.time", third, tr.clock(run.clock.read(self.context.now)), tr("Time"))
        share = run.moves / minimum if minimum else 0
        progress_bar(page, layout.bar, share, page.theme.accent if share > 1 else None)
        context = self.context
        if context.options.ghost and (best := context.profile.results.best(run.puzzle)):
            # With reduced motion it steps once a second, as the clock does.
            def elapsed() -> float:
                return self._second if context.reduced_motion else run.clock.read(context.now)

            draw_best_time_marker(
                page, layout.bar, lambda: best.share_done(elapsed() * 1000) * run.begun
            )

    def _build_tools(self, page: Page, box: Box) -> None:
        tr, run = self.tr, self.run
        tools = [
            Button(
                "play.undo", tr("Undo"), self._undo, "undo", bool(run.moves or self.game.previous)
            ),
            Button("play.redo", tr("Redo"), self._redo, "redo", run.can_redo),
            Button("play.hint", tr("Hint"), self._hint, "hint"),
            Button("play.step", tr("Step"), self._step, "step"),
            Button("play.solve", tr("Solve"), self.to(ToSolve(self.game)), "play"),
        ]
        if page.shape is not Shape.SHORT and box.width > 540:
            tools.append(Button("play.restart", tr("Restart"), self._restart, "restart"))
        tools = self.offered(tools)
        if page.shape is Shape.SHORT:
            rows = box.at_most(height=len(tools) * 2 * page.touch).rows(len(tools), page.gap)
            for row, tool in zip(rows, tools, strict=True):
                button(page, row, tool, ButtonFace.ICON if box.width < 76 else ButtonFace.STACKED)
        else:
            button_row(page, box.at_most(len(tools) * 4 * page.touch), tools)

    def _status(self, theme: Theme) -> tuple[str, Colour]:
        tr, board = self.tr, self.board
        if remark := board.remark():
            return remark, theme.refusal if board.refusal else theme.quiet
        if board.hint:
            return advice(tr, self.solver, board.position, board.hint), theme.progress
        if self._wish:
            return phrases.working(tr), theme.quiet
        if self.game.previous:
            return tr("A fresh start. Undo brings your last game back."), theme.text
        if self._report:
            return self._report, theme.quiet
        return phrases.task(tr, self.game.puzzle), theme.text

    def _move(self, move: Move, *, by_solver: bool = False) -> None:
        self.run.play(move, self.context.now, by_solver=by_solver)
        self._changed(self._moved(move))

    def _moved(self, move: Move) -> str:
        return self.tr("Disk {disk} moved from {source} to {target}.", **phrases.move_fields(move))

    def _changed(self, report: str | None) -> None:
        self.board.show(self.run.position)
        self._report, self._wish, self._unsaved = report, None, True
        self.note_panel()
        if self.run.solved:
            self.finish()

    def _undo(self) -> None:
        if self.run.moves:
            fields = phrases.move_fields(self.run.undo())
            self._changed(self.tr("Disk {disk} is back on {source}.", **fields))
        elif self.game.previous:
            self.game.take_back_restart()
            self.shown()
            self._changed(self.tr("Your last game is back."))

    def _redo(self) -> None:
        if self.run.can_redo:
            self._changed(self._moved(self.run.redo(self.context.now)))

    def _restart(self) -> None:
        self.game.restart(self.game.puzzle, self.context.now)
        self.shown()

    def _hint(self) -> None:
        self._ask(self._show_hint)

    def _step(self) -> None:
        self._ask(lambda move: self._move(move, by_solver=True))

    def _ask(self, wish: Callable[[Move], None]) -> None:
        self.board.put_back()
        self._wish, self.stale = wish, True
        if move := self.solver.next_move(self.run.position):
            self._wish = None
            wish(move)

    def _show_hint(self, move: Move) -> None:
        if self.board.hint is None:
            self.run.count_hint()
            self._unsaved = True
        self.board.show_hint(move)
