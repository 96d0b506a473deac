"""The kinds of step that a lesson is made of. `make messages` collects their texts."""

from typing import Generic, NamedTuple, TypeVar

from ...engine import Position, Puzzle, Rules


def board(start: str, goal: str = "C", pegs: int = 3) -> Puzzle:
    return Puzzle(Position.parse(start), Rules(pegs), Position.parse(goal)[0])


class Guided(NamedTuple):
    """A step that takes only moves along a shortest way, to `until` or to the goal."""

    puzzle: Puzzle
    ask: str
    done: str
    until: str | None = None
    wrong: str | None = None  # Without it, a wrong move gets the coach's reason for the right one.
    then: str | None = None  # This text takes turns with `ask`, move by move.
    made: int = 0  # The count starts at the moves of the steps that this one continues.
    coached: bool = True  # If False, a hint says `wrong`, as the coach would teach another method.
    aim: str | None = None  # The ring marks this peg, where the step's words name it.
    piece: int = 0  # So many of the smallest disks can be moved as one.


class Free(NamedTuple):
    """A step that takes any legal moves, and with `longer` passes only the minimum."""

    puzzle: Puzzle
    ask: str
    done: str
    longer: str | None = None


class Forbidden(NamedTuple):
    """A step in which the player is to try a larger disk on a smaller."""

    puzzle: Puzzle
    ask: str
    done: str
    wrong: str


class Question(NamedTuple):
    """A step that asks the player to choose one of a few answers."""

    puzzle: Puzzle
    ask: str
    answers: tuple[str, ...]  # Answers are pegs and numbers, so they need no translation.
    right: str
    done: str
    wrong: str
    replies: tuple[tuple[str, str], ...] = ()  # These answers get words of their own for `wrong`.


Step = Guided | Free | Forbidden | Question
S = TypeVar("S")


class Lesson(NamedTuple, Generic[S]):
    """A titled series of steps."""

    key: str
    title: str
    about: str
    steps: tuple[S, ...]
