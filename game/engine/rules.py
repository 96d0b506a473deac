"""Which moves are allowed, and why the others are not."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from .position import Move, Position


class Rules(StrEnum):
    CLASSIC = "classic"
    CYCLIC = "cyclic"
    ADJACENT = "adjacent"

    def allows(self, source: int, target: int) -> bool:
        """Whether a disk may go straight from one peg to the other, whatever lies on them."""
        if self is Rules.CYCLIC:
            return target == (source + 1) % 3
        if self is Rules.ADJACENT:
            return abs(source - target) == 1
        return source != target


class EmptyPeg(NamedTuple):
    peg: int


class LargerOnSmaller(NamedTuple):
    disk: int
    onto: int


class WrongWay(NamedTuple):
    rules: Rules
    source: int
    target: int


Refusal = EmptyPeg | LargerOnSmaller | WrongWay


def judge(position: Position, rules: Rules, source: int, target: int) -> Move | Refusal:
    """The move of the top disk from one peg to another, or the reason that there is none."""
    disk, onto = position.top(source), position.top(target)
    if disk is None:
        return EmptyPeg(source)
    if not rules.allows(source, target):
        return WrongWay(rules, source, target)
    if onto is not None and onto < disk:
        return LargerOnSmaller(disk, onto)
    return Move(disk, source, target)


def legal_moves(position: Position, rules: Rules, pegs: int) -> Iterator[Move]:
    for source, target in permutations(range(pegs), 2):
        if isinstance(move := judge(position, rules, source, target), Move):
            yield move
