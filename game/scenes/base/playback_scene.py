"""A scene in which moves play by themselves and touch no saved game."""

from collections.abc import Mapping
from typing import Protocol

from ...engine.position import Move, Position
from ...engine.puzzle import Puzzle
from ...text import words
from ...ui.node import Action
from ...views.board import Board
from ..widgets.playback import Playback, flight_seconds
from .bookmark import Bookmark
from .context import Context
from .scene import Scene

_FASTEST_CLICKS = 0.04  # Clicks fewer seconds apart than this would blur into a buzz.


class MoveSequence(Protocol):
    """Moves that can be played back from any place: a solution or a recording."""

    length: int

    def move(self, number: int) -> Move: ...

    def position_after(self, number: int) -> Position: ...


class PlaybackScene(Scene):
    """A scene that plays a sequence of moves on a board."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.first_focus = f"{self.name}.pause"

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, **self.place_numbers())

    @property
    def seconds_a_move(self) -> float:
        return self.context.options.speed.seconds

    def load(self, puzzle: Puzzle, sequence: MoveSequence) -> None:
        self.sequence = sequence
        self.board = Board(puzzle, self.context)
        self.playback = Playback(self.name, self.context, self._go)
        self.playback.length = sequence.length
        self.playback.can_start_again = True

    def shown(self) -> None:
        self.playback.wake()

    def hidden(self) -> None:
        self.playback.sleep()

    def shortcuts(self) -> Mapping[str, Action]:
        return self.playback.shortcuts()

    def update(self, seconds: float) -> None:
        self.playback.update(self.seconds_a_move)
        self.board.update(seconds)

    def place_numbers(self) -> dict[str, int]:
        return {"paused": not self.playback.wants_to_play, "at": self.playback.place}

    def restore(self, bookmark: Bookmark) -> None:
        if bookmark.number("at") or bookmark.number("paused"):
            self.playback.jump(bookmark.number("at"))
            if not bookmark.number("paused"):
                self.playback.play()

    def heading(self) -> str:
        place = self.playback.place
        last = self.sequence.move(place) if place else None
        return words.move_of(self.tr, place, self.sequence.length, last)

    def _go(self, place: int, jump: bool) -> None:
        position = self.sequence.position_after(place)
        self.stale = True
        if jump:
            self.board.jump(position)
        else:
            self.board.silent = self.seconds_a_move < _FASTEST_CLICKS
            self.board.show(position, flight_seconds(self.seconds_a_move))
