"""The textbook's recursive program, with blanks that can be filled in wrongly."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

Pegs = tuple[int, int, int]
START, GOAL, SPARE = range(3)
A_TO_C: Pegs = (0, 2, 1)


class Line(IntEnum):
    """The lines of the program, in their order."""

    HEADING = 0
    TEST = 1
    RETURN = 2
    FIRST_CALL = 3
    MOVE = 4
    SECOND_CALL = 5


class Call(NamedTuple):
    """The arguments of a recursive call."""

    fewer: int  # The call is for `n` less this many disks.
    pegs: Pegs  # Each is the caller's `START`, `GOAL` or `SPARE`.


class Program(NamedTuple):
    """`hanoi(n, start, goal, spare)`, which returns at once when `n` equals `base`."""

    base: int = 0
    first: Call = Call(1, (START, SPARE, GOAL))
    second: Call = Call(1, (SPARE, GOAL, START))


class Frame(NamedTuple):
    """One open call, and the line that it has reached."""

    disks: int
    pegs: Pegs
    line: Line


def trace(program: Program, disks: int, pegs: Pegs = A_TO_C) -> Iterator[tuple[Frame, ...]]:
    """The open calls at each line that runs, outermost first. It may never end."""
    stack = [Frame(disks, pegs, Line.HEADING)]
    while stack:
        yield tuple(stack)
        top = stack[-1]
        if top.line in (Line.FIRST_CALL, Line.SECOND_CALL):
            call = program.first if top.line is Line.FIRST_CALL else program.second
            fewer, (start, goal, spare) = call
            given = top.pegs[start], top.pegs[goal], top.pegs[spare]
            stack.append(Frame(top.disks - fewer, given, Line.HEADING))
        elif top.line is Line.RETURN:
            stack.pop()
            while stack and stack[-1].line is Line.SECOND_CALL:
                stack.pop()
            if stack:
                stack[-1] = stack[-1]._replace(line=Line.MOVE)
        else:
            skips = top.line is Line.TEST and top.disks != program.base
            stack[-1] = top._replace(line=Line.FIRST_CALL if skips else Line(top.line + 1))
