"""The play screen of any mode: all that the player can do, without the layout."""

from abc import abstractmethod
from collections.abc import Mapping
from math import inf
from zlib import crc32

from ...engine.position import Move
from ...engine.run import Run
from ...formats.links import Link
from ...play.game import Game
from ...ui.box import Box
from ...ui.controls import Button
from ...ui.double_tap import DOUBLE_TAP_SECONDS
from ...ui.input import Key
from ...ui.node import Action
from ...ui.page import Page
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, PauseMenu, ToPause
from ..base.game_scene import GameScene
from ..base.policy import Feature
from ..base.scene import Scene
from ..widgets import play_status
from ..widgets.tools import way_back_button


class Play(GameScene):
    """The board that the player moves on. A subclass lays it out for one mode."""

    first_focus = "peg.A"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game, self._move)
        self._status = play_status.PlayStatus(self.board, self.solver)
        self._brought_back_at = -inf

    @abstractmethod
    def pause_menu(self, menu: Scene) -> PauseMenu:
        """What this mode adds to the pause menu, whose scene is given."""

    @abstractmethod
    def solver_scene(self) -> Destination: ...

    @property
    def bookmark(self) -> Bookmark | None:
        return self.bookmark_with()

    def bookmark_with(self, **numbers: int) -> Bookmark:
        restarted = _checksum(self.game.previous) if self.game.previous else 0
        return Bookmark(self.name, game=self.game.file_number, restarted=restarted, **numbers)

    def restore(self, bookmark: Bookmark) -> None:
        # A restart is not stored until its first move, and is repeated only on the very same game.
        if self.run.history and bookmark.number("restarted") == _checksum(self.run):
            self.restart()

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        if bookmark.name == "solve" and self.run.assisted:
            return self.solver_scene()
        return ToPause(self.game, self.pause_menu) if bookmark.name == "pause" else None

    def shown(self) -> None:
        moved_on = self.game.catch_up()
        super().shown()
        self._status.report(play_status.PLAYED_ELSEWHERE if moved_on else None)

    def shortcuts(self) -> Mapping[str, Action]:
        every: list[tuple[Feature, tuple[tuple[str, ...], Action]]] = [
            (Feature.UNDO, (("u", "ctrl+z"), self._undo)),
            (Feature.REDO, (("y", "ctrl+y", "ctrl+shift+z"), self._redo)),
            (Feature.RESTART, (("shift+r",), self.restart)),
        ]
        if not self.game.is_at_dead_end:  # There, help would cost stars and give nothing.
            every += [(feature, ((chord,), action)) for feature, chord, action in self.help_keys()]
        return {chord: action for chords, action in self.offered(every) for chord in chords}

    def help_keys(self) -> list[tuple[Feature, str, Action]]:
        return [(Feature.HINT, "h", self.as_help(self._hint))]

    def key(self, key: Key) -> bool:
        # A held Undo may have brought a ranked game back, and must not go on to cost its record.
        if key.repeat and key.chord in self.shortcuts() and not self.run.had_help_or_undo:
            return True
        return self.board.key(key) or super().key(key)

    def update(self, seconds: float) -> None:
        self.stale |= self._status.give_waiting_help()
        super().update(seconds)

    def menu_button(self) -> Button:
        pause = self.to(ToPause(self.game, self.pause_menu))
        return Button("play.menu", self.tr("Menu"), pause, "menu")

    def tools(self) -> list[tuple[Feature, Button]]:
        tr = self.tr
        can_undo = bool(self.run.moves or self.game.previous)
        hint = Button("play.hint", tr("Hint"), self.as_help(self._hint), "hint")
        way_back = way_back_button(tr, self._leave_dead_end)
        return [
            (Feature.UNDO, Button("play.undo", tr("Undo"), self._undo, "undo", can_undo)),
            (Feature.REDO, Button("play.redo", tr("Redo"), self._redo, "redo", self.run.can_redo)),
            (Feature.UNDO, way_back) if self.game.is_at_dead_end else (Feature.HINT, hint),
        ]

    def restart_tool(self, *, enabled: bool = True) -> tuple[Feature, Button]:
        label = self.tr("Restart")
        return Feature.RESTART, Button("play.restart", label, self.restart, "restart", enabled)

    def build_status(self, page: Page, box: Box, task: str) -> None:
        self._status.build(page, box, self.tr, task, restarted=bool(self.game.previous))

    def restart(self) -> None:
        self.game.restart()
        self._report(None)

    def step(self) -> None:
        self.board.put_back()
        if move := self.game.take_step():
            self._report(play_status.MOVED, move)
        else:
            self._status.waiting_help = None if self.game.is_at_dead_end else self.step

    def _report(self, message: str | None, move: Move | None = None) -> None:
        """One move is flown, and any other change is jumped to."""
        if move:
            self.board.show(self.run.position)
        else:
            self.board.jump(self.run.position)
        self._status.report(message, move)

    def _move(self, move: Move) -> None:
        self.game.play(move)
        self._report(play_status.MOVED, move)

    def _undo(self) -> None:
        # The second half of a double tap must not undo a move of the game that has come back.
        if self.context.now - self._brought_back_at < DOUBLE_TAP_SECONDS:
            return
        if move := self.game.undo():
            self._report(play_status.UNDONE, move)
        elif self.game.previous:
            self.game.take_back_restart()
            self._brought_back_at = self.context.now
            self._report(play_status.BROUGHT_BACK)

    def _redo(self) -> None:
        if move := self.game.redo():
            self._report(play_status.MOVED, move)

    def _leave_dead_end(self) -> None:
        self.game.leave_dead_end()
        self._report(play_status.LEFT_DEAD_END)
        self.wants_focus = self.first_focus

    def _hint(self) -> None:
        self.board.put_back()
        move = self.game.take_hint()
        self._status.waiting_help = None if move or self.game.is_at_dead_end else self._hint
        if move:
            self.board.show_hint(move)


def _checksum(run: Run) -> int:
    """The time of each move is in it, so another player's address seldom has the same."""
    return crc32(" ".join(f"{p.move.target}{p.milliseconds}" for p in run.history).encode())
