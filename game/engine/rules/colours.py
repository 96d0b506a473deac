"""A disk may not lie directly on one of its own colour."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, pairwise
from typing import Self

from ..position import Move, Position
from .rule import SEPARATORS, Refusal, Rule


class DiskColour(StrEnum):
    """A colour, by its letter in flags and links."""

    RED = "R"
    BLUE = "B"
    YELLOW = "Y"

    @property
    def following(self) -> "DiskColour":
        colours = list(DiskColour)
        return colours[(colours.index(self) + 1) % len(colours)]


@dataclass(frozen=True)
class SameColour(Refusal):
    """The two disks would touch, and have one colour."""

    key = "colours"
    disk: int
    onto: int
    colour: DiskColour


@dataclass(frozen=True)
class Colours(Rule):
    """The colour of each disk, smallest first, written as `RBY`."""

    key = "colours"
    order = 2
    each: tuple[DiskColour, ...] = ()

    @classmethod
    def parse(cls, text: str, pegs: int) -> Self:
        if letters := SEPARATORS.sub("", text).upper():
            return cls(tuple(map(DiskColour, letters)))
        raise ValueError("no colours")

    def __str__(self) -> str:
        return "".join(self.each)

    def refusal(self, position: Position, move: Move) -> SameColour | None:
        onto = position.top(move.target)
        return self._clash(move.disk, onto) if onto else None

    def flaw(self, position: Position) -> SameColour | None:
        pairs = (pair for peg in sorted({*position}) for pair in pairwise(position.stack(peg)))
        return next(filter(None, (self._clash(disk, onto) for onto, disk in pairs)), None)

    @property
    def disks(self) -> int:
        return len(self.each)

    def with_disks(self, disks: int) -> Self:
        """A new disk gets the colour that follows the last."""
        colours = list(self.each[:disks])
        while len(colours) < disks:
            colours.append(colours[-1].following)
        return type(self)(tuple(colours))

    def shape(self, names: Sequence[int]) -> tuple[object, ...]:
        return tuple(map(self.each.index, self.each))

    def barred_positions(self, on_peg: Sequence[Sequence[int]]) -> int:
        barred = 0
        for upper, lower in combinations(range(self.disks), 2):
            if self.each[upper] is self.each[lower]:
                for present in on_peg:
                    touching = present[upper] & present[lower]
                    for between in present[upper + 1 : lower]:
                        touching ^= touching & between
                    barred |= touching
        return barred

    def _clash(self, disk: int, onto: int) -> SameColour | None:
        colour = self.each[disk - 1]
        return SameColour(disk, onto, colour) if colour is self.each[onto - 1] else None
