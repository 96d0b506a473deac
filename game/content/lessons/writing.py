"""The lesson in which the pupil fills in the program."""

from typing import NamedTuple

from ...engine.program import Call, Line, Program
from .steps import Lesson

DISKS = 3
_BASES = 1, 2, 4, 0  # The right answer is not the first that a tap brings.
_FEWER = 0, 1


class Blank(NamedTuple):
    """One value of the program: the base case's number, or an argument of a call."""

    line: Line
    argument: int = 0

    @property
    def choices(self) -> tuple[int, ...]:
        if self.line is Line.TEST:
            return _BASES
        return tuple(range(3)) if self.argument else _FEWER


def blanks_of(line: Line) -> list[Blank]:
    counts = {Line.TEST: 1, Line.FIRST_CALL: 4, Line.SECOND_CALL: 4}
    return [Blank(line, argument) for argument in range(counts.get(line, 0))]


class Filling(NamedTuple):
    """A step in which these lines have blanks."""

    lines: tuple[Line, ...]
    ask: str
    done: str


class Draft:
    """The program as far as the pupil has filled it in. The other lines are given."""

    def __init__(self, step: Filling) -> None:
        self.values: dict[Blank, int | None] = {
            blank: None for line in step.lines for blank in blanks_of(line)
        }

    def change(self, blank: Blank) -> None:
        """To its next value, and round again."""
        now, choices = self.values[blank], blank.choices
        self.values[blank] = choices[0 if now is None else (choices.index(now) + 1) % len(choices)]

    def as_number(self) -> int:
        """One decimal digit for each blank, with 0 for an empty one."""
        digits = (0 if v is None else b.choices.index(v) + 1 for b, v in self.values.items())
        return sum(digit * 10**place for place, digit in enumerate(digits))

    def restore(self, number: int) -> None:
        for place, blank in enumerate(self.values):
            self.values[blank] = dict(enumerate(blank.choices, 1)).get(number // 10**place % 10)

    @property
    def program(self) -> Program | None:
        """None while a blank is empty."""
        given = Program()
        filled = {blank: value for blank, value in self.values.items() if value is not None}
        if len(filled) < len(self.values):
            return None

        def call(line: Line, usual: Call) -> Call:
            pairs = zip(blanks_of(line), (usual.fewer, *usual.pegs), strict=True)
            fewer, start, goal, spare = (filled.get(blank, value) for blank, value in pairs)
            return Call(fewer, (start, goal, spare))

        calls = call(Line.FIRST_CALL, given.first), call(Line.SECOND_CALL, given.second)
        return Program(filled.get(Blank(Line.TEST), given.base), *calls)


WRITING = Lesson(
    "program",
    "Write the program",
    "Fill in the blanks, and run it",
    (
        Filling(
            (Line.TEST,),
            "For which n is there nothing to do? Tap the blank to change it, then run.",
            "Yes, a tower of no disks needs no moves. That is the base case.",
        ),
        Filling(
            (Line.FIRST_CALL,),
            "The first call moves the smaller disks aside. How many, from where, to where?",
            "Right. For the smaller tower, the spare peg is the goal.",
        ),
        Filling(
            (Line.SECOND_CALL,),
            "The largest disk is across. Now bring the smaller ones on top of it.",
            "Right. They start from the spare peg, and the old start is free to help.",
        ),
        Filling(
            (Line.TEST, Line.FIRST_CALL, Line.SECOND_CALL),
            "Now write all of it from memory.",
            "Your program solves a tower of any height. That is recursion!",
        ),
    ),
)
