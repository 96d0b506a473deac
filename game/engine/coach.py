"""Why the next move is the right one, on three pegs with classic rules."""

from typing import NamedTuple

from .position import Move, Position, third_peg
from .puzzle import Puzzle
from .recursion import blockers
from .rules.roads import NamedRoads


class Reason(NamedTuple):
    """Why a move is the right one."""

    disk: int  # The reason starts from the largest disk that is not on the goal.
    goal: int
    spare: int  # All the smaller disks must stand here before it can go to the goal.
    move: Move
    clears: int | None  # The move clears this disk's way, unless it is a move of `disk` itself.


def reason_for_next_move(puzzle: Puzzle, position: Position) -> Reason | None:
    """None under rules for which no short reason is true, and when there is no move left."""
    return explain(position, puzzle.goal) if puzzle.is_classic else None


def explain(position: Position, goal: int) -> Reason | None:
    """None if the tower is on the goal."""
    chain = blockers(position, goal, NamedRoads.CLASSIC)
    if not chain:
        return None
    first = chain[0]
    clears = chain[-2].disk if len(chain) > 1 else None
    return Reason(
        first.disk, first.target, third_peg(first.source, first.target), chain[-1], clears
    )
