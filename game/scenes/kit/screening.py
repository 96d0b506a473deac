"""A scene in which moves play by themselves and touch no saved game."""

from collections.abc import Mapping
from typing import Protocol

from ...engine.position import Move, Position
from ...engine.puzzle import Puzzle
from ...ui.node import Action
from ...views.board import Board
from . import words
from .context import Context
from .scene import Scene
from .transport import Transport, flight_seconds


class Film(Protocol):
    length: int

    def move(self, number: int) -> Move: ...

    def position_after(self, number: int) -> Position: ...


class Screening(Scene):
    name: str
    seconds_a_move: float

    def load(self, puzzle: Puzzle, film: Film) -> None:
        self.film = film
        self.board = Board(puzzle, self.context)
        self.transport = Transport(self.name, self.context, self._go)
        self.transport.length = film.length

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.first_focus = f"{self.name}.pause"

    def shown(self) -> None:
        self.transport.wake()

    def hidden(self) -> None:
        self.transport.sleep()

    def shortcuts(self) -> Mapping[str, Action]:
        return self.transport.shortcuts()

    def update(self, seconds: float) -> None:
        self.transport.update(self.seconds_a_move)
        self.board.update(seconds)

    def heading(self) -> str:
        place = self.transport.place
        last = self.film.move(place) if place else None
        return words.move_of(self.tr, place, self.film.length, last)

    def _go(self, place: int, leap: bool) -> None:
        position, self.stale = self.film.position_after(place), True
        if leap:
            self.board.jump(position)
        else:
            self.board.silent = self.seconds_a_move < 0.04  # clicks would blur into a buzz
            self.board.show(position, flight_seconds(self.seconds_a_move))
