"""A short peg holds only so many disks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..position import PEG_LETTERS, Move, Position, peg_name
from .rule import SEPARATORS, Refusal, Rule

_HEIGHT = re.compile(r"([A-E])([1-9][0-9]?)")


@dataclass(frozen=True)
class PegFull(Refusal):
    """The peg holds no more."""

    key = "heights"
    peg: int
    height: int


@dataclass(frozen=True)
class Heights(Rule):
    """Each short peg, in order, with the disks that it holds, written as `B1C2`."""

    key = "heights"
    order, rank = 0, 1
    short: tuple[tuple[int, int], ...] = ()

    @classmethod
    def parse(cls, text: str, pegs: int) -> Self:
        joined = SEPARATORS.sub("", text).upper()
        found = _HEIGHT.findall(joined)
        short = {PEG_LETTERS.index(letter): int(height) for letter, height in found}
        if not found or _HEIGHT.sub("", joined) or len(short) < len(found) or max(short) >= pegs:
            raise ValueError(f"not heights on {pegs} pegs: {text!r}")
        return cls(tuple(sorted(short.items())))

    def __str__(self) -> str:
        return "".join(f"{peg_name(peg)}{height}" for peg, height in self.short)

    def of(self, peg: int) -> int | None:
        return dict(self.short).get(peg)

    def refusal(self, position: Position, move: Move) -> PegFull | None:
        height = self.of(move.target)
        is_full = height is not None and position.count(move.target) >= height
        return PegFull(move.target, height) if height and is_full else None

    def flaw(self, position: Position) -> PegFull | None:
        over = (PegFull(peg, height) for peg, height in self.short if position.count(peg) > height)
        return next(over, None)

    def fits(self, pegs: int) -> bool:
        return all(peg in range(pegs) and height > 0 for peg, height in self.short)

    def limits_anything(self, pegs: int, disks: int) -> bool:
        return bool(self.with_disks(disks).short)

    def with_disks(self, disks: int) -> Self:
        """A peg that holds every disk is not short."""
        return type(self)(tuple((peg, height) for peg, height in self.short if height < disks))

    def with_pegs(self, before: int, pegs: int) -> Self:
        return type(self)(tuple((peg, height) for peg, height in self.short if peg < pegs))

    def shape(self, names: Sequence[int]) -> tuple[object, ...]:
        return tuple(sorted((names[peg], height) for peg, height in self.short))

    def barred_positions(self, on_peg: Sequence[Sequence[int]]) -> int:
        barred = 0
        for peg, height in self.short:
            more_than = [0] * (height + 1)  # Entry n has the positions with over n disks there.
            for present in on_peg[peg]:
                for count in range(height, 0, -1):
                    more_than[count] |= more_than[count - 1] & present
                more_than[0] |= present
            barred |= more_than[height]
        return barred
