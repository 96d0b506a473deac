"""Auto-solve: the solver plays on from where the player stands."""

from collections.abc import Mapping

from ..engine.position import Position
from ..engine.recursion import Solution
from ..play.game import Game
from ..text import phrases, words
from ..ui.box import Space
from ..ui.controls import Button, button, button_row
from ..ui.metrics import Width
from ..ui.node import Action
from ..ui.page import Page
from .base.bookmark import Bookmark
from .base.context import Context
from .base.game_scene import GameScene
from .base.policy import Feature
from .base.scene import WhenIdle
from .widgets.playback import Playback, flight_seconds
from .widgets.playback_layout import lay_out

_WORDS_SECONDS = 0.06  # Nobody reads words that change more often.


class Solve(GameScene):
    """Lets the solver play the game on, under the playback controls."""

    name = "solve"
    first_focus = "solve.pause"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game)
        self.playback = Playback("solve", context, self._go)
        self._before = game.run.moves  # The player's own moves are not this scene's to take back.
        self._way: Solution | None = None
        self._is_behind = False  # The words and the panel do not show the last move yet.
        self._built_at = 0.0

    @property
    def when_idle(self) -> WhenIdle:
        return WhenIdle.DEFER if self.playback.playing else WhenIdle.ASK

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name)

    def restore(self, bookmark: Bookmark) -> None:
        self.playback.pause()

    def shown(self) -> None:
        super().shown()
        self._begin()

    def hidden(self) -> None:
        self.playback.sleep()
        if self.run.solved and not self.game.finished:
            # The player slid to the end and left without Finish, so the game stays unfinished.
            self.playback.step_back()
        super().hidden()

    def shortcuts(self) -> Mapping[str, Action]:
        return self.playback.shortcuts()

    def update(self, seconds: float) -> None:
        if self._way is None and not self.solver.busy:
            self._begin()
        self.playback.update(self.context.options.speed.seconds)
        self.stale |= self._is_behind and self.context.now - self._built_at >= _WORDS_SECONDS
        super().update(seconds)

    def build(self, page: Page) -> None:
        self._is_behind = False
        self._built_at = self.context.now
        room, panel = self.split(page)
        tr = self.tr
        space = Space(room)
        corner = self.playback.build_header(
            page, space, tr, self.back, self._status(), self.panel_button_width
        )
        self.build_panel_button(page, corner, "solve.solution")
        take_over = Button("solve.take-over", tr("Take over"), self.back, primary=True)
        if self.run.solved:
            take_over = Button(take_over.id, tr("Finish"), self.game.finish, primary=True)
        if not self.context.policy.offers(Feature.SOLVER_CONTROLS):
            row = space.bottom(page.control, page.gap).at_most(Width.COLUMN)
            self.board.build(page, space.rest)
            button_row(page, row, [self.playback.pause_button(tr), take_over])
            return
        layout = lay_out(page, space.rest)
        self.board.build(page, layout.board)
        self.playback.build(page, layout, tr)
        self.playback.build_speed(page, layout.pace, tr)
        button(page, layout.main, take_over)
        self.build_panel(page, panel, last_move=self.playback.place > 0)

    def list_start(self) -> Position | None:
        return self._way.start if self._way else None

    def _status(self) -> str:
        if self._way is None:
            is_lost = self.solver.is_dead_end(self.run.position)
            return phrases.dead_end(self.tr) if is_lost else phrases.working(self.tr)
        place = self.playback.place
        last = self._way.move(place) if place else None
        return words.move_of(self.tr, self.run.moves, self._before + self._way.length, last)

    def _begin(self) -> None:
        if self._way is None:
            self._way = self.solver.way_from(self.run.position)
        if self._way:
            self.playback.length = self._way.length
            self.stale = True
            self.playback.wake()

    def _go(self, place: int, jump: bool) -> None:
        assert self._way
        self.game.follow_solution(self._way, self._before, place, sliding=jump)
        if jump:
            self.board.jump(self.run.position)
        else:
            self.board.show(self.run.position, flight_seconds(self.context.options.speed.seconds))
        self.stale |= jump or not self.playback.playing or place == self._way.length
        self._is_behind = True
