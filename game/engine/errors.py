"""What the engine raises when it is asked for something that cannot be."""

from .position import Move, Position
from .rules import Refusal


class ImpossiblePuzzle(ValueError):
    """The parts given do not make a puzzle that can be played."""


class IllegalMove(ValueError):
    """The rules refuse a move, for the reason in `refusal`."""

    def __init__(self, move: Move, position: Position, refusal: Refusal) -> None:
        super().__init__(f"{tuple(move)} is not a legal move in {position}: {refusal}")
        self.refusal = refusal
