"""What every rule is. Only the three abstract methods are needed to play and solve with one."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from ..position import Move, Position

# People put these between the parts of a value, and an editor may turn a hyphen into a dash.
SEPARATORS = re.compile(r"[\s,;\u2013-]+")


@dataclass(frozen=True)
class Refusal:
    """The reason why a move cannot be made, or why a position breaks a rule."""

    key: ClassVar[str] = ""  # The refusals that every board has belong to no key.


class Rule(ABC):
    """One rule that a puzzle may add to the classic one. A subclass is a frozen dataclass."""

    key: ClassVar[str]  # The flag, the link and the save all use this word.
    order: ClassVar[int] = 3  # Links and the names of saves list the lowest first.
    rank: ClassVar[int] = 3  # The lowest rank gives its refusal first, and the disks' sizes have 2.

    @classmethod
    @abstractmethod
    def parse(cls, text: str, pegs: int) -> Self:
        """Read the key's value, or raise `ValueError`."""

    @abstractmethod
    def __str__(self) -> str:
        """The key's value, as `parse` reads it back."""

    @abstractmethod
    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """Why this rule forbids the move, whose disk is on top of its source."""

    def flaw(self, position: Position) -> Refusal | None:
        """How a start or a goal breaks this rule just by standing there."""
        return None

    def fits(self, pegs: int) -> bool:
        return True

    @property
    def disks(self) -> int | None:
        """The number of disks, if the value has an entry for each."""
        return None

    # A rule whose positions hold more than pegs has a subclass of `Position`, and these three.

    def at_start(self, position: Position) -> Position:
        return position

    def variants(self, position: Position) -> Iterable[Position]:
        """Every position that play can reach with the disks on these pegs."""
        return (position,)

    def is_met(self, position: Position) -> bool:
        """Whether a position that has the goal's pegs also has all else that the goal asks for."""
        return True

    # The editor changes a board under its rules through these three.

    def limits_anything(self, pegs: int, disks: int) -> bool:
        return True

    def with_disks(self, disks: int) -> Self:
        return self

    def with_pegs(self, before: int, pegs: int) -> Self:
        return self

    # Choosing levels and drawing fresh puzzles need these two.

    def shape(self, names: Sequence[int]) -> tuple[object, ...]:
        """The rule with its pegs renamed, in a form that is equal for rules that play alike."""
        return (str(self),)

    def barred_positions(self, on_peg: Sequence[Sequence[int]]) -> int | None:
        """All positions with a `flaw`, as a set of `position_sets.py`, which speeds up the search.

        `on_peg[peg][disk - 1]` holds the positions with that disk there. None means that the
        rule forbids more than entering those positions, so the search must ask it about each move.
        """
        return None
