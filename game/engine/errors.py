"""What the engine raises when it is asked for something that cannot be."""

from .position import Move, Position
from .rules.classic import NoSuchPeg
from .rules.rule import Refusal


class ImpossiblePuzzle(ValueError):
    """The parts given do not fit together, or make a puzzle too large to solve."""


class NoWay(ImpossiblePuzzle):
    """No moves lead from a puzzle's start to its goal."""


class IllegalMove(ValueError):
    """The rules refuse a move, for the reason in `refusal`."""

    def __init__(self, move: Move, position: Position, refusal: Refusal) -> None:
        # A peg that does not exist has no letter to be written with.
        written = repr(move) if isinstance(refusal, NoSuchPeg) else move
        super().__init__(f"{written} is not a legal move in {position}")
        self.refusal = refusal
