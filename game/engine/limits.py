"""The rules that a puzzle may add to the classic ones: short pegs, roads and colours."""

import re
from enum import StrEnum
from typing import NamedTuple

from .position import PEG_LETTERS, parse_peg, peg_name

LIMIT_KEYS = ("heights", "roads", "colours")
_SEPARATORS = re.compile(r"[\s,;\u2013-]+")  # An editor may have turned a hyphen into a dash.
_HEIGHT = re.compile(r"([A-E])([1-9][0-9]?)")

Roads = frozenset[tuple[int, int]]
Heights = tuple[tuple[int, int], ...]  # Each short peg, in order, with the disks that it holds.


class DiskColour(StrEnum):
    """A colour that may not lie directly on itself, by its letter in flags and links."""

    RED = "R"
    BLUE = "B"
    YELLOW = "Y"


class Limits(NamedTuple):
    """The heights, roads and colours of a puzzle. What is left empty limits nothing."""

    heights: Heights = ()
    roads: Roads = frozenset()
    colours: tuple[DiskColour, ...] = ()  # There is one for each disk, smallest first.

    @property
    def keys(self) -> list[str]:
        """Those of `LIMIT_KEYS` that are in use."""
        return list(self.fields())

    def height(self, peg: int) -> int | None:
        return dict(self.heights).get(peg)

    def colour(self, disk: int) -> DiskColour | None:
        return self.colours[disk - 1] if self.colours else None

    def without(self, key: str) -> "Limits":
        return self._replace(**{key: getattr(NO_LIMITS, key)})

    def fields(self) -> dict[str, str]:
        written = (
            "".join(f"{peg_name(peg)}{height}" for peg, height in self.heights),
            "-".join(peg_name(source) + peg_name(target) for source, target in sorted(self.roads)),
            "".join(self.colours),
        )
        return {key: text for key, text in zip(LIMIT_KEYS, written, strict=True) if text}


NO_LIMITS = Limits()


def parse_heights(text: str, pegs: int) -> Heights:
    """Read `B1C2`. Like the other two readers, it raises `ValueError` for anything else."""
    joined = _SEPARATORS.sub("", text).upper()
    found = _HEIGHT.findall(joined)
    heights = {PEG_LETTERS.index(letter): int(height) for letter, height in found}
    if not found or _HEIGHT.sub("", joined) or len(heights) < len(found) or max(heights) >= pegs:
        raise ValueError(f"not heights on {pegs} pegs: {text!r}")
    return tuple(sorted(heights.items()))


def parse_roads(text: str, pegs: int) -> Roads:
    """Read `AB-BA-BC`."""
    roads = set()
    for road in _SEPARATORS.split(text.strip()):
        source, target = parse_peg(road[:1], pegs), parse_peg(road[1:], pegs)
        if source is None or target is None or source == target:
            raise ValueError(f"not roads on {pegs} pegs: {text!r}")
        roads.add((source, target))
    return frozenset(roads)


def parse_colours(text: str) -> tuple[DiskColour, ...]:
    """Read `RBY`."""
    if letters := _SEPARATORS.sub("", text).upper():
        return tuple(map(DiskColour, letters))
    raise ValueError("no colours")
