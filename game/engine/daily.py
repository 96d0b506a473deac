"""The puzzle of a date, the same for everyone.

Players compare results across releases, so nothing here may change: not the hash, not the plan,
and not the order in which numbers are drawn.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from .position import Position
from .puzzle import Puzzle
from .rules.judge import Rules
from .rules.roads import NamedRoads
from .search import Tables
from .solver import Solver

FIRST_DAY = date(2026, 1, 1)
LAST_DAY = date(2199, 12, 31)
_MASK = (1 << 64) - 1


class Plan(NamedTuple):
    """The kind of puzzle that a weekday has, and the range of its minimum."""

    disks: int
    pegs: int
    rules: NamedRoads
    minima: range


# The week begins on Monday. The ranges do not overlap, so each day is harder than the last.
WEEK = (
    Plan(4, 3, NamedRoads.CLASSIC, range(8, 13)),
    Plan(6, 4, NamedRoads.CLASSIC, range(14, 18)),
    Plan(5, 3, NamedRoads.CLASSIC, range(19, 27)),
    Plan(4, 3, NamedRoads.CYCLIC, range(28, 39)),
    Plan(6, 3, NamedRoads.CLASSIC, range(40, 51)),
    Plan(5, 3, NamedRoads.ADJACENT, range(52, 71)),
    Plan(7, 3, NamedRoads.CLASSIC, range(72, 97)),
)


class Daily(NamedTuple):
    """The puzzle of one date."""

    day: date
    puzzle: Puzzle
    minimum: int


@lru_cache(maxsize=8)
def daily(day: date) -> Daily:
    """Draws starts until one is scattered and as hard as its weekday asks."""
    plan = WEEK[day.weekday()]
    numbers = _numbers(day)
    tables = Tables()
    while True:
        goal = next(numbers) % plan.pegs
        start = Position(next(numbers) % plan.pegs for _ in range(plan.disks))
        if len(set(start)) < 3:
            continue
        solver = Solver(Puzzle(start, Rules(plan.pegs, plan.rules), goal), tables)
        solver.prepare()
        tables.finish()  # Waiting is safe, as six disks on four pegs take a millisecond.
        if (minimum := solver.distance(start) or 0) in plan.minima:
            return Daily(day, solver.puzzle, minimum)


def _numbers(day: date) -> Iterator[int]:
    """A counter from the date, stirred by shifts and odd multipliers in 64 bits."""
    counter = (day.year * 10_000 + day.month * 100 + day.day) << 32
    while True:
        value = counter = counter + 1
        for multiplier in (0xD6A9_4B1F_63C5_8E27, 0x8F3B_72D1_C94E_A56B, 0xB5E2_197C_4DA3_F08D):
            value = (value ^ value >> 29) * multiplier & _MASK
        yield value >> 32
