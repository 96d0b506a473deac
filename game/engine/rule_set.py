"""All that is true of a board's moves, as one value."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import permutations

from .errors import IllegalMove, ImpossiblePuzzle
from .position import Move, Position
from .rules import NoSuchPeg, Refusal, Rules, WrongDisk, judge, legal_moves

PEG_COUNTS = (3, 4, 5)
# One pass over the disks is shortest from every position under these. It is not under all rules:
# with only A→C forbidden it takes 11 moves from AAB to A, where 9 will do.
_SOLVED_BY_RECURSION = (Rules.CLASSIC, Rules.CYCLIC, Rules.ADJACENT)

Roads = frozenset[tuple[int, int]]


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

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise ImpossiblePuzzle(f"there are no rules called {self.rules!r}")
        if not isinstance(self.pegs, int) or self.pegs not in peg_counts_for(self.rules):
            raise ImpossiblePuzzle(f"{self.rules} rules cannot have {self.pegs!r} pegs")

    @classmethod
    def every(cls) -> list["RuleSet"]:
        return [cls(pegs, rules) for rules in Rules for pegs in peg_counts_for(rules)]

    @property
    def method(self) -> Method:
        if self.pegs == 3 and self.rules in _SOLVED_BY_RECURSION:
            return Method.RECURSION
        return Method.FRAME_STEWART if self.pegs_are_alike else Method.SEARCH

    @property
    def pegs_are_alike(self) -> bool:
        """Whether a disk may go from any peg to any other, which makes all goals alike."""
        return self.rules is Rules.CLASSIC

    @property
    def roads(self) -> Roads:
        """Each source and target that a disk may go straight between."""
        return frozenset(road for road in permutations(range(self.pegs), 2) if self.allows(*road))

    def with_pegs(self, pegs: int) -> "RuleSet":
        """Rules that cannot have so many pegs give way to the classic ones."""
        return RuleSet(pegs, self.rules if pegs in peg_counts_for(self.rules) else Rules.CLASSIC)

    def with_rules(self, rules: Rules) -> "RuleSet":
        """A number of pegs that the rules cannot have gives way to one that they can."""
        counts = peg_counts_for(rules)
        return RuleSet(self.pegs if self.pegs in counts else counts[0], rules)

    def has_peg(self, peg: int) -> bool:
        return peg in range(self.pegs)

    def allows(self, source: int, target: int) -> bool:
        """Whether a disk may go straight from one peg to the other, whatever lies on them."""
        return self.has_peg(source) and self.has_peg(target) and self.rules.allows(source, target)

    def judge(self, position: Position, source: int, target: int) -> Move | Refusal:
        """The move of the top disk from one peg to another, or the reason that there is none."""
        for peg in (source, target):
            if not self.has_peg(peg):
                return NoSuchPeg(peg)
        return judge(position, self.rules, source, target)

    def check(self, position: Position, move: Move) -> None:
        """Raise `IllegalMove` unless the move can be made."""
        verdict = self.judge(position, move.source, move.target)
        if not isinstance(verdict, Move):
            raise IllegalMove(move, position, verdict)
        if verdict.disk != move.disk:
            peg = move.source if 1 <= move.disk <= len(position) else None
            raise IllegalMove(move, position, WrongDisk(move.disk, peg))

    def legal_moves(self, position: Position) -> Iterator[Move]:
        return legal_moves(position, self.rules, self.pegs)


def peg_counts_for(rules: Rules) -> tuple[int, ...]:
    return PEG_COUNTS if rules is Rules.CLASSIC else (3,)
