"""All positions on three pegs as the points of a Sierpiński triangle.

A place is (towards B, towards C) in steps of one move, from the tower on A. Two positions are one
move apart exactly when their places are joined in the triangle.
"""

from collections.abc import Iterable, Sequence

from .position import Move, Position
from .recursion import Solution

Place = tuple[int, int]


def side(disks: int) -> int:
    return (1 << disks) - 1


def place_of(position: Sequence[int], smallest: int = 1) -> Place:
    """With `smallest`, the corner nearest A of the part in which only smaller disks move."""
    corners = [0, 1, 2]
    steps = [0, 0, 0]
    for disk in range(len(position), smallest - 1, -1):
        peg = position[disk - 1]
        steps[corners[peg]] += 1 << (disk - 1)
        # Each part is a mirror image of the whole.
        first, second = (peg + 1) % 3, (peg + 2) % 3
        corners[first], corners[second] = corners[second], corners[first]
    return steps[1], steps[2]


def turning_points(solution: Solution) -> list[Place]:
    """A tower that moves as one piece goes in a straight line, so a whole way is a few points."""
    places = [place_of(solution.start)]
    made = 0
    for step in solution.steps:
        made += step.length
        places.append(place_of(solution.position_after(made)))
    return places


class Trail:
    """The places that a game has passed through, kept in step as it moves on and back."""

    def __init__(self, start: Position) -> None:
        self._position = start
        self._moves: list[Move] = []
        # Each turn is the number of moves made, and the place.
        self._turns = [(0, place_of(start))]

    def follow(self, moves: list[Move]) -> list[Place]:
        common = min(len(moves), len(self._moves))
        if moves[:common] != self._moves[:common]:
            common = next(i for i, move in enumerate(moves) if move != self._moves[i])
        if common < len(self._moves):
            self._go_back(common)
        self._go_on(moves[common:])
        return [place for _, place in self._turns]

    def _go_back(self, count: int) -> None:
        while len(self._moves) > count:
            self._position = self._position.after(self._moves.pop().reversed())
        self._turns = [turn for turn in self._turns if turn[0] < count]
        self._turns.append((count, place_of(self._position)))

    def _go_on(self, moves: Iterable[Move]) -> None:
        turns = self._turns
        for move in moves:
            self._moves.append(move)
            self._position = self._position.after(move)
            place = place_of(self._position)
            if len(turns) > 1 and _goes_straight(turns[-2][1], turns[-1][1], place):
                turns.pop()
            turns.append((len(self._moves), place))


def _goes_straight(first: Place, second: Place, third: Place) -> bool:
    ax, ay, bx, by = (
        b - a for pair in ((first, second), (second, third)) for a, b in zip(*pair, strict=True)
    )
    return ax * by == ay * bx and ax * bx + ay * by > 0
