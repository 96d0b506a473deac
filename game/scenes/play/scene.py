"""The play screen."""

from collections.abc import Callable, Mapping
from math import inf
from zlib import crc32

from ...engine.position import Move
from ...engine.run import Run
from ...formats.links import Link
from ...player.active_game import ActiveGame
from ...player.results import Best
from ...text import dates, phrases, words
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, badge, button, figure, heading, label, progress_bar
from ...ui.double_tap import DOUBLE_TAP_SECONDS
from ...ui.input import Key
from ...ui.lines import draw_dot
from ...ui.metrics import Breakpoint, Gap, TextSize
from ...ui.node import Action, Node, Role
from ...ui.page import Page, Shape
from ...views.best_time_marker import draw_best_time_marker
from ...views.ghost_hand import show_first_move
from ...views.panel.panel import Tab
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, ToPause, ToSolve
from ..base.game_scene import GameScene
from ..base.policy import Feature
from ..widgets import play_status
from ..widgets.tools import has_all_tools_near, history_shortcuts, tool_buttons, way_back_button
from .layout import Layout, lay_out

_TITLE_HEIGHT = 46
_SUBTITLE_HEIGHT = 19
_RULER_HEIGHT = 14
_RULER_END_WIDTH = 70
_FEW_TOOLS = 4  # So many fit on any screen.


class Play(GameScene):
    """The board that the player moves on, with its counters and tools."""

    name = "play"
    first_focus = "peg.A"

    def __init__(self, context: Context, game: ActiveGame) -> None:
        super().__init__(context, game, self._move)
        self._status = play_status.PlayStatus(self.board, self.solver)
        self._second = 0
        self._brought_back_at = -inf

    @property
    def bookmark(self) -> Bookmark | None:
        game = self.game
        restarted = _checksum(game.previous) if game.previous else 0
        tab = list(Tab).index(Tab(game.panel)) + 1 if game.panel else 0
        bookmark = Bookmark(self.name, game=game.file_number, restarted=restarted, panel=tab)
        return None if bookmark.is_bare else bookmark

    def restore(self, bookmark: Bookmark) -> None:
        # A restart is not stored until its first move, and is repeated only on the very same game.
        if self.run.history and bookmark.number("restarted") == _checksum(self.run):
            self._restart()
        if (tab := bookmark.number("panel")) and self.run.assisted and self.panel_button_width:
            self.game.show_panel(list(Tab)[min(tab, len(Tab)) - 1])

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        if bookmark.name == "solve" and self.run.assisted:
            return ToSolve(self.game)
        return ToPause(self.game) if bookmark.name == "pause" else None

    def shown(self) -> None:
        moved_on = self.game.catch_up()
        super().shown()
        self._status.report(play_status.PLAYED_ELSEWHERE if moved_on else None)

    def shortcuts(self) -> Mapping[str, Action]:
        every = history_shortcuts(self._undo, self._redo, self._restart)
        if not self._is_at_dead_end:  # There, help would cost stars and give nothing.
            every += [
                (Feature.HINT, (("h",), self.as_help(self._hint))),
                (Feature.STEP, (("n",), self.as_help(self._step))),
                (Feature.SOLVE, (("shift+s",), self.as_help(self.to(ToSolve(self.game))))),
            ]
        return {chord: action for chords, action in self.offered(every) for chord in chords}

    def key(self, key: Key) -> bool:
        # A held Undo may have brought a clean game back, and must not go on to spoil it.
        if key.repeat and key.chord in self.shortcuts() and not self.run.assisted:
            return True
        return self.board.key(key) or super().key(key)

    def update(self, seconds: float) -> None:
        self.stale |= self._status.give_waiting_help()
        super().update(seconds)
        if self._second != (second := int(self.game.seconds)):
            self._second = second
            self.stale = True

    def build(self, page: Page) -> None:
        room, panel = self.split(page)
        far = self._far_tools()
        all_near = has_all_tools_near(page, self.context.policy)
        layout = lay_out(
            page, room, corner=self.panel_button_width, far_tools=0 if all_near else len(far)
        )
        menu = Button("play.menu", self.tr("Menu"), self.to(ToPause(self.game)), "menu")
        if not all_near:
            button(page, layout.menu, menu, ButtonFace.ICON)
        if layout.title:
            self._build_title(page, layout.title)
        self.build_panel_button(page, layout.corner, "play.solution")
        self._build_counters(page, layout)
        task = phrases.task(self.tr, self.game.puzzle)
        self._status.build(page, layout.status, self.tr, task, restarted=bool(self.game.previous))
        self.board.build(page, layout.board)
        if self.run.assisted:
            self._build_help_mark(page, layout.bar)
        self._build_tools(page, layout, far, [menu] if all_near else [])
        self.build_panel(page, panel)

    def demonstrate(self, page: Page, seconds: Callable[[], float]) -> None:
        # From a scattered start, the hand would be a hint that costs nothing.
        if not self.run.begun and self.game.puzzle.is_standard:
            show_first_move(page, self.board, self.solver, seconds, self.context)

    def _build_title(self, page: Page, box: Box) -> None:
        space = Space(box.at_most(height=_TITLE_HEIGHT))
        puzzle = self.game.puzzle
        day = self.run.day
        variant = dates.day_and_month(self.tr, day) if day else phrases.variant(self.tr, puzzle)
        below = space.bottom(_SUBTITLE_HEIGHT)
        heading(
            page,
            "play.title",
            space.rest,
            phrases.disks(self.tr, puzzle.disks),
            TextSize.SUBHEADING,
            "left",
        )
        label(page, "play.variant", below, variant, TextSize.SMALL, page.theme.quiet, align="left")

    def _build_counters(self, page: Page, layout: Layout) -> None:
        tr = self.tr
        run = self.run
        minimum = self.solver.minimum
        gap = Gap.WIDE if layout.counters.width > Breakpoint.AIRY_COUNTERS else Gap.TIGHT
        first, second, *rest = layout.counters.columns(2 + self.context.options.clock, gap)
        figure(page, "play.moves", first, tr.number(run.moves), tr("Moves"))
        fewest = words.PENDING if minimum is None else tr.number(minimum)
        figure(page, "play.minimum", second, fewest, tr("Minimum"))
        for third in rest:
            figure(page, "play.time", third, tr.clock(self.game.seconds), tr("Time"))
        if self.context.options.ghost and (best := self.context.profile.results.best(run.puzzle)):
            self._build_race_with_best(page, layout.bar, best)

    def _build_race_with_best(self, page: Page, box: Box, best: Best) -> None:
        """It counts moves, and says so. True nearness would be a hint that costs nothing."""
        moves = self.run.moves
        line = Space(box.inset(Gap.SNUG, 0).inset(0, (box.height - _RULER_HEIGHT) / 2))
        end = line.right(_RULER_END_WIDTH, Gap.SMALL)
        text = phrases.moves(self.tr, best.fewest_moves)
        page.write(text, end, TextSize.TINY, page.theme.quiet, align="left")
        track = line.rest.at_most(height=Gap.HAIR)
        progress_bar(page, track, 0)
        x = track.x + track.width * min(1, moves / best.fewest_moves)
        draw_dot(page, (x, track.centre[1]), Gap.SMALL, page.theme.accent)

        def share() -> float:
            # With reduced motion it steps once a second, as the clock does.
            elapsed = self._second if self.context.reduced_motion else self.game.seconds
            return best.share_done(elapsed * 1000) * self.run.begun

        draw_best_time_marker(page, track, share)

    def _build_help_mark(self, page: Page, bar: Box) -> None:
        text = self.tr("With help")
        middle = bar.centre[0], bar.bottom + Gap.HAIR
        badge(page, middle, "hint", text, page.theme.chosen, page.theme.text)
        page.add(Node("play.helped", bar, Role.TEXT, text))

    def _far_tools(self) -> list[Button]:
        """These make moves for the player, so a slip of the thumb must not reach them."""
        tr = self.tr
        if self._is_at_dead_end:
            return []
        solve = self.as_help(self.to(ToSolve(self.game)))
        return self.offered(
            [
                (Feature.STEP, Button("play.step", tr("Step"), self.as_help(self._step), "step")),
                (Feature.SOLVE, Button("play.solve", tr("Solve"), solve, "solve")),
            ]
        )

    def _build_tools(
        self, page: Page, layout: Layout, far: list[Button], menu: list[Button]
    ) -> None:
        tr = self.tr
        run = self.run
        can_undo = bool(run.moves or self.game.previous)
        every = [
            (Feature.UNDO, Button("play.undo", tr("Undo"), self._undo, "undo", can_undo)),
            (Feature.REDO, Button("play.redo", tr("Redo"), self._redo, "redo", run.can_redo)),
        ]
        if self._is_at_dead_end:
            every.append((Feature.UNDO, way_back_button(tr, self.as_help(self._leave_dead_end))))
        else:
            hint = Button("play.hint", tr("Hint"), self.as_help(self._hint), "hint")
            every.append((Feature.HINT, hint))
        is_roomy = page.shape is not Shape.SHORT and layout.tools.width > Breakpoint.SIX_TOOLS
        if is_roomy or len(self.offered(every)) + len(far) < _FEW_TOOLS:
            restart = Button("play.restart", tr("Restart"), self._restart, "restart")
            every.append((Feature.RESTART, restart))
        tools = [*menu, *self.offered(every)]
        if not layout.far_tools:  # The top of a column is furthest from the thumb.
            tools = [*far[::-1], *tools] if page.shape is Shape.SHORT else [*tools, *far]
        if tools:
            tool_buttons(page, layout.tools, tools)
        if layout.far_tools:
            for box, spec in zip(layout.far_tools.columns(len(far), Gap.CELL), far, strict=True):
                button(page, box, spec, ButtonFace.STACKED)

    @property
    def _is_at_dead_end(self) -> bool:
        return self.solver.is_dead_end(self.run.position)

    def _move(self, move: Move) -> None:
        self.game.play(move)
        self._show_change(play_status.MOVED, move)

    def _show_change(self, message: str, move: Move | None = None) -> None:
        self.board.show(self.run.position)
        self._status.report(message, move)

    def _undo(self) -> None:
        # The second half of a double tap must not spoil the game that the first brought back.
        if self.context.now - self._brought_back_at < DOUBLE_TAP_SECONDS:
            return
        if self.run.moves:
            self.as_help(self._take_back_move, shows_the_way=False)()
        elif self.game.previous:
            self.game.take_back_restart()
            self._brought_back_at = self.context.now
            self.board.jump(self.run.position)
            self._show_change(play_status.BROUGHT_BACK)

    def _take_back_move(self) -> None:
        if move := self.game.undo():
            self._show_change(play_status.UNDONE, move)

    def _leave_dead_end(self) -> None:
        self.game.leave_dead_end()
        self.board.jump(self.run.position)
        self._show_change(play_status.LEFT_DEAD_END)
        self.wants_focus = self.first_focus

    def _redo(self) -> None:
        if move := self.game.redo():
            self._show_change(play_status.MOVED, move)

    def _restart(self) -> None:
        self.game.restart()
        self.board.jump(self.run.position)
        self._status.report(None)

    def _hint(self) -> None:
        self.board.put_back()
        move = self.game.take_hint()
        self._status.waiting_help = None if move or self._is_at_dead_end else self._hint
        if move:
            self.board.show_hint(move)

    def _step(self) -> None:
        self.board.put_back()
        if move := self.game.take_step():
            self._show_change(play_status.MOVED, move)
        else:
            self._status.waiting_help = None if self._is_at_dead_end else self._step


def _checksum(run: Run) -> int:
    """It covers the time of each move, so no other player's address has the same."""
    return crc32(" ".join(f"{p.move.target}{p.milliseconds}" for p in run.history).encode())
