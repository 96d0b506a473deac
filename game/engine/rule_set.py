"""All that is true of a board's moves, as one value."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise, permutations

from .errors import IllegalMove, ImpossiblePuzzle
from .limits import NO_LIMITS, Limits, Roads
from .position import Move, Position
from .rules import (
    EmptyPeg,
    NoRoad,
    NoSuchPeg,
    PegFull,
    Refusal,
    Rules,
    SameColour,
    WrongDisk,
    judge,
)

PEG_COUNTS = (3, 4, 5)
# One pass over the disks is shortest from every position under these. It is not under all rules:
# with only A→C forbidden it takes 11 moves from AAB to A, where 9 will do.
_SOLVED_BY_RECURSION = (Rules.CLASSIC, Rules.CYCLIC, Rules.ADJACENT)


class Method(Enum):
    """The way in which shortest solutions are found."""

    RECURSION = auto()  # It answers at once from any position, at any size.
    FRAME_STEWART = auto()  # It answers at once from a tower, and searches from elsewhere.
    SEARCH = auto()  # It needs a table of every position.


@dataclass(frozen=True)
class RuleSet:
    """The pegs and the moves between them: it judges a move and picks the solver's method."""

    pegs: int = 3
    rules: Rules = Rules.CLASSIC
    limits: Limits = NO_LIMITS

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise ImpossiblePuzzle(f"there are no rules called {self.rules!r}")
        if not isinstance(self.pegs, int) or self.pegs not in peg_counts_for(self.rules):
            raise ImpossiblePuzzle(f"{self.rules} rules cannot have {self.pegs!r} pegs")
        heights, roads, _ = self.limits
        if roads and self.rules is not Rules.CLASSIC:
            raise ImpossiblePuzzle(f"{self.rules} rules have roads of their own")
        if not roads <= {*permutations(range(self.pegs), 2)}:
            raise ImpossiblePuzzle(f"each road must join two of the {self.pegs} pegs")
        if not all(self.has_peg(peg) and height > 0 for peg, height in heights):
            raise ImpossiblePuzzle(
                f"each short peg must be one of the {self.pegs}, and hold a disk"
            )

    @classmethod
    def every(cls) -> list["RuleSet"]:
        return [cls(pegs, rules) for rules in Rules for pegs in peg_counts_for(rules)]

    @property
    def method(self) -> Method:
        if self.pegs == 3 and self.rules in _SOLVED_BY_RECURSION and not self.has_limits:
            return Method.RECURSION
        return Method.FRAME_STEWART if self.pegs_are_alike else Method.SEARCH

    @property
    def has_limits(self) -> bool:
        return self.limits != NO_LIMITS

    @property
    def pegs_are_alike(self) -> bool:
        """Whether a disk may go from any peg to any other, which makes all goals alike."""
        return self.rules is Rules.CLASSIC and not self.has_limits

    @property
    def roads(self) -> Roads:
        """Each source and target that a disk may go straight between."""
        return frozenset(road for road in permutations(range(self.pegs), 2) if self.allows(*road))

    def with_pegs(self, pegs: int) -> "RuleSet":
        """Rules that cannot have so many pegs give way to the classic ones. Limits are dropped."""
        return RuleSet(pegs, self.rules if pegs in peg_counts_for(self.rules) else Rules.CLASSIC)

    def with_rules(self, rules: Rules) -> "RuleSet":
        """A number of pegs that the rules cannot have gives way to one that they can."""
        counts = peg_counts_for(rules)
        return RuleSet(self.pegs if self.pegs in counts else counts[0], rules)

    def has_peg(self, peg: int) -> bool:
        return peg in range(self.pegs)

    def allows(self, source: int, target: int) -> bool:
        """Whether a disk may go straight from one peg to the other, whatever lies on them."""
        if roads := self.limits.roads:
            return (source, target) in roads
        return self.has_peg(source) and self.has_peg(target) and self.rules.allows(source, target)

    def judge(self, position: Position, source: int, target: int) -> Move | Refusal:
        """The move of the top disk from one peg to another, or the reason that there is none."""
        for peg in (source, target):
            if not self.has_peg(peg):
                return NoSuchPeg(peg)
        verdict = judge(position, self.rules, source, target)
        if not self.has_limits or source == target or isinstance(verdict, EmptyPeg):
            return verdict
        if not self.allows(source, target):
            return NoRoad(source, target) if self.limits.roads else verdict
        height = self.limits.height(target)
        if height is not None and position.count(target) >= height:
            return PegFull(target, height)
        if isinstance(verdict, Move) and (onto := position.top(target)):
            return self._clash(verdict.disk, onto) or verdict
        return verdict

    def flaw(self, position: Position) -> PegFull | SameColour | None:
        """How a position breaks the heights or the colours, if it does."""
        for peg, height in self.limits.heights:
            if position.count(peg) > height:
                return PegFull(peg, height)
        pairs = (pair for peg in range(self.pegs) for pair in pairwise(position.stack(peg)))
        return next(filter(None, (self._clash(disk, onto) for onto, disk in pairs)), None)

    def check(self, position: Position, move: Move) -> None:
        """Raise `IllegalMove` unless the move can be made."""
        verdict = self.judge(position, move.source, move.target)
        if not isinstance(verdict, Move):
            raise IllegalMove(move, position, verdict)
        if verdict.disk != move.disk:
            peg = move.source if 1 <= move.disk <= len(position) else None
            raise IllegalMove(move, position, WrongDisk(move.disk, peg))

    def legal_moves(self, position: Position) -> Iterator[Move]:
        for source, target in permutations(range(self.pegs), 2):
            if isinstance(move := self.judge(position, source, target), Move):
                yield move

    def _clash(self, disk: int, onto: int) -> SameColour | None:
        colour = self.limits.colour(disk)
        return (
            SameColour(disk, onto, colour)
            if colour and colour is self.limits.colour(onto)
            else None
        )


def peg_counts_for(rules: Rules) -> tuple[int, ...]:
    return PEG_COUNTS if rules is Rules.CLASSIC else (3,)
