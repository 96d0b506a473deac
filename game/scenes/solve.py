"""Auto-solve: the solver plays on from where the player stands."""

from collections.abc import Mapping

from ..engine.pace import Speed
from ..engine.position import Position
from ..engine.recursion import Solution
from ..player.game import Game
from ..text import phrases, words
from ..ui.box import Space
from ..ui.controls import Button, button, button_row, choice
from ..ui.node import Action
from ..ui.page import Page
from .base.context import Context
from .base.game_scene import GameScene
from .widgets.playback import Playback, flight_seconds, lay_out

_SAVE_EVERY = 1.0  # seconds
_LONG_LEAP = 1000  # moves


class Solve(GameScene):
    first_focus = "solve.pause"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game)
        self.playback = Playback("solve", context, self._go)
        self._before = game.run.moves  # the moves that are not this scene's to take back
        self._way: Solution | None = None
        self._save_at: float | None = None

    def shown(self) -> None:
        super().shown()
        self._begin()

    def hidden(self) -> None:
        self.playback.sleep()
        super().hidden()

    def back(self) -> None:
        if self.run.solved:
            self.finish()
        else:
            super().back()

    def shortcuts(self) -> Mapping[str, Action]:
        return self.playback.shortcuts()

    def update(self, seconds: float) -> None:
        if self._way is None and not self.context.tables.busy:
            self._begin()
        self.playback.update(self.context.options.speed.seconds)
        if self._save_at is not None and self.context.now >= self._save_at:
            self._save_at = None
            self.save()
        super().update(seconds)

    def build(self, page: Page) -> None:
        room, panel = self.split(page)
        tr, space = self.tr, Space(room)
        corner = self.playback.build_header(page, space, tr, self.back, self._status())
        self.build_panel_button(page, corner, "solve.solution")
        text = tr("Finish") if self.run.solved else tr("Take over")
        take_over = Button("solve.take-over", text, self.back, primary=True)
        if not self.context.policy.offers("solve.slider"):
            row = space.bottom(page.control, page.gap).at_most(520)
            self.board.build(page, space.rest)
            button_row(page, row, [self.playback.pause_button(tr), take_over])
            return
        layout = lay_out(page, space.rest)
        self.board.build(page, layout.board)
        self.playback.build(page, layout, tr)
        speed = self.context.options.speed
        choice(page, "solve.speed", layout.pace, words.speeds(tr), speed, self._set_speed)
        button(page, layout.main, take_over)
        self.build_panel(page, panel, last_move=self.playback.place > 0)

    def list_start(self) -> Position | None:
        return self._way.start if self._way else None

    def _status(self) -> str:
        if self._way is None:
            return phrases.working(self.tr)
        place = self.playback.place
        last = self._way.move(place) if place else None
        return words.move_of(self.tr, self.run.moves, self._before + self._way.length, last)

    def _begin(self) -> None:
        if self._way is None:
            self._way = self.solver.way_from(self.run.position)
        if self._way:
            self.playback.length, self.stale = self._way.length, True
            self.playback.wake()

    def _set_speed(self, speed: Speed) -> None:
        self.context.change_options(speed=speed)
        self.playback.retime()

    def _go(self, place: int, leap: bool) -> None:
        assert self._way
        run, now = self.run, self.context.now
        made = run.moves - self._before
        if place < made:
            run.rewind(self._before + place, now)
        for move in self._way.moves_between(made, place):
            if leap and run.moves + 1 == self._before + self._way.length:
                run.assisted = True
                self.save()  # the last position that can be saved, as the end is not yet a win
            run.play(move, now, by_solver=True)
        if leap:
            self.board.jump(run.position)
        else:
            self.board.show(run.position, flight_seconds(self.context.options.speed.seconds))
        self.stale = True
        if (
            place - made > _LONG_LEAP
        ):  # in this frame, which is slow already, and not in a later one
            self.save()
        elif self._save_at is None:
            self._save_at = now + _SAVE_EVERY
        # Someone who slides to the end may only be looking.
        if run.solved and not leap:
            self.finish()
