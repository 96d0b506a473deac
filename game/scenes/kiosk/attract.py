"""The exhibit waits: a tower solves itself in silence. Out of hours, the screen is dark."""

from dataclasses import replace

import pygame

from ...engine.puzzle import Puzzle
from ...engine.solver import solve
from ...ui.box import Box, Space
from ...ui.controls import Button, button, heading, label
from ...ui.page import Page, Shape
from ...views.board import Board
from ..base.context import Context
from ..base.scene import Scene, WhenIdle
from ..widgets.playback import Playback, flight_seconds
from .drift import DRIFT, drifted
from .policy import KioskPolicy

_DISKS = 5
_SECONDS_A_MOVE = 1.1
_REST = 3.0  # seconds between towers


class Attract(Scene):
    first_focus = "kiosk.start"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.policy = KioskPolicy.of(context)
        self.second = -1
        self._begin(Puzzle.tower(_DISKS))

    @property
    def when_idle(self) -> WhenIdle:
        return WhenIdle.STAY

    @property
    def drift_seconds(self) -> float:
        return self.second

    def back(self) -> None:
        """There is nothing behind it."""

    def update(self, seconds: float) -> None:
        now = self.context.now
        if int(now) != self.second:
            self.second, was_dark = int(now), self.dark
            self.dark = not self.policy.settings.is_open(self.context.host.date_and_time())
            self.stale = not (self.dark and was_dark)
        if self.dark:
            self.playback.retime()
            return
        self.playback.update(_SECONDS_A_MOVE)
        self.board.update(seconds)
        if not self.playback.playing and now > self._moved_at + _REST:
            puzzle = self.board.puzzle
            self._begin(
                replace(puzzle, start=self.board.position, goal=(puzzle.goal - 1) % puzzle.pegs)
            )

    def build(self, page: Page) -> None:
        if self.dark:
            whole = self.context.host.display().surface.size
            page.draw(
                page.art.cached(("dark", whole), lambda: pygame.Surface(whole)), Box(0, 0, 0, 0)
            )
            return
        tr, room = self.tr, page.box.inset(4)
        words = Space(drifted(room, self.second))
        size = min(76, room.width // 9, room.height // 8.5)
        title = self.policy.settings.title or tr("Tower of Hanoi")
        lines = 2 if page.type.width(title, size * 0.75, True) > words.rest.width else 1
        words.top(page.ease(0, 16) * (3 if page.shape is Shape.TALL else 1))
        heading(
            page, "kiosk.title", words.top(size * (0.55 + 0.75 * lines)), title, size // lines**0.6
        )
        if room.height > 380:
            motto = tr("One disk at a time, never large on small.")
            below = words.top(size * 0.6)
            label(page, "kiosk.motto", below, motto, max(16, size // 3), page.theme.quiet)
        start = words.bottom(max(page.touch, min(80, room.height / 9)), 2).at_most(400)

        # The board moves only between towers, as a disk in flight would jump.
        heights = words.rest.y - drifted(room, self.second).y, start.height
        space = Space(drifted(room, self._began_at).inset(0, 2 * DRIFT))
        space.top(heights[0])
        space.bottom(heights[1] + 2)
        self.board.build(page, space.rest)
        button(page, start, Button("kiosk.start", tr("Touch to play"), self._start, primary=True))
        page.on_background_press = self._start

    def _begin(self, puzzle: Puzzle) -> None:
        self._solution, self.board = solve(puzzle), Board(puzzle, self.context)
        self.board.silent, self.board.lettered = True, False
        self.playback = Playback("attract", self.context, self._go)
        self.playback.length = self._solution.length
        self.playback.play()
        self._began_at = self._moved_at = self.context.now
        self.stale = True

    def _go(self, place: int, leap: bool) -> None:
        self._moved_at = self.context.now
        self.board.show(self._solution.position_after(place), flight_seconds(_SECONDS_A_MOVE))

    def _start(self) -> None:
        self.start(self.policy.first_puzzle)
