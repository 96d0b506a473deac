"""The kinds of step that a lesson is made of. Their texts are messages, still to be translated."""

from typing import NamedTuple

from ..engine.position import Position
from ..engine.puzzle import Puzzle
from ..engine.rules import Rules


def board(start: str, goal: str = "C", pegs: int = 3) -> Puzzle:
    return Puzzle(Position.parse(start), pegs, Rules.CLASSIC, Position.parse(goal)[0])


class Guided(NamedTuple):
    """Only moves along a shortest way are let through, until the position `until` or the goal."""

    puzzle: Puzzle
    ask: str
    done: str
    until: str | None = None
    wrong: str | None = None  # by default, the coach's reason for the right move
    then: str | None = None  # takes turns with `ask`, move by move
    made: int = 0  # moves of the steps that this one continues
    coached: bool = True  # else a hint says `wrong`, as the coach would teach another method


class Free(NamedTuple):
    """Any legal moves. With `longer`, only the minimum passes, and that is said otherwise."""

    puzzle: Puzzle
    ask: str
    done: str
    longer: str | None = None


class Forbidden(NamedTuple):
    """The player is to try a larger disk on a smaller."""

    puzzle: Puzzle
    ask: str
    done: str
    wrong: str


class Question(NamedTuple):
    puzzle: Puzzle
    ask: str
    answers: tuple[str, ...]  # pegs and numbers, the same in every language
    right: str
    done: str
    wrong: str


Step = Guided | Free | Forbidden | Question


class Lesson(NamedTuple):
    key: str
    title: str
    about: str
    steps: tuple[Step, ...]
