"""Which moves are allowed, and why the others are not."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import count, permutations
from typing import NamedTuple

from .limits import DiskColour
from .position import Move, Position


class Rules(StrEnum):
    """The name of the rule on which pegs a disk may go between, as flags and links write it."""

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


class NoSuchPeg(NamedTuple):
    """A move is refused because the board has no such peg."""

    peg: int


class EmptyPeg(NamedTuple):
    """A move is refused because its peg has no disk to lift."""

    peg: int


class LargerOnSmaller(NamedTuple):
    """A move is refused because it would put a disk on a smaller one."""

    disk: int
    onto: int


class WrongWay(NamedTuple):
    """A move is refused because no road leads straight from the one peg to the other."""

    rules: Rules
    source: int
    target: int

    @property
    def instead(self) -> int:
        """A peg that a disk may go to from there."""
        return next(peg for peg in count() if self.rules.allows(self.source, peg))


class WrongDisk(NamedTuple):
    """A move is refused because the disk that it names is not on top of its peg."""

    disk: int
    peg: int | None  # It is None if the puzzle has no such disk.


class NoRoad(NamedTuple):
    """A move is refused because it is not among the puzzle's own roads."""

    source: int
    target: int


class PegFull(NamedTuple):
    """A disk is refused because its peg holds no more."""

    peg: int
    height: int


class SameColour(NamedTuple):
    """A disk is refused because it would lie directly on one of its own colour."""

    disk: int
    onto: int
    colour: DiskColour


Refusal = (
    NoSuchPeg | EmptyPeg | LargerOnSmaller | WrongWay | WrongDisk | NoRoad | PegFull | SameColour
)


def judge(position: Position, rules: Rules, source: int, target: int) -> Move | Refusal:
    """The top disk's move, or why there is none. `RuleSet.judge` also checks the pegs."""
    disk = position.top(source)
    onto = position.top(target)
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
