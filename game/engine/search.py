"""Exact distances by breadth-first search from the goal.

A set of positions is one integer: bit s stands for the position whose digits in base `pegs`
are s. All moves of one disk between two pegs are then a mask and a shift.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from .position import Position
from .rule_set import Roads

KEPT_TABLES = 4


class _MoveMask(NamedTuple):
    """All the moves of one disk between two pegs."""

    mask: int  # These positions have it on top of the lower peg, and no smaller disk on the other.
    shift: int
    upwards: bool
    downwards: bool


class DistanceTable:
    """The distance from every position to a tower."""

    def __init__(self, pegs: int, disks: int, roads: Roads | None = None) -> None:
        """Pegs are counted from the goal, in `roads` too. With all roads, it serves every goal."""
        self.pegs = pegs
        self.disks = disks
        self.roads = roads
        self.ready = False
        self._planes: list[bytes] = []  # Plane k holds bit k of every distance.
        self._slices = self._search()

    def work(self) -> None:
        """Do a slice of the search: a few milliseconds at most."""
        next(self._slices, None)

    def finish(self) -> "DistanceTable":
        while not self.ready:
            self.work()
        return self

    def distance(self, position: Position, goal: int) -> int:
        index = 0
        for peg in reversed(position):
            index = index * self.pegs + (peg - goal) % self.pegs
        byte, bit = divmod(index, 8)
        return sum((plane[byte] >> bit & 1) << k for k, plane in enumerate(self._planes))

    def _search(self) -> Iterator[None]:
        moves = []
        for move in self._moves():
            moves.append(move)
            yield
        size = self.pegs**self.disks
        planes: list[int] = []
        layer = 1
        unseen = (1 << size) - 2
        distance = 0
        while layer and unseen:
            reached = 0
            for mask, shift, upwards, downwards in moves:
                # The search runs from the goal, so it takes each road backwards.
                if downwards:
                    reached |= (layer & mask) << shift
                if upwards:
                    reached |= (layer >> shift) & mask
                yield
            layer = reached & unseen
            unseen ^= layer
            distance += 1
            if distance.bit_length() > len(planes):
                planes.append(0)
            planes = [p | layer if distance >> k & 1 else p for k, p in enumerate(planes)]
        self._planes = [plane.to_bytes(size // 8 + 1, "little") for plane in planes]
        self.ready = True

    def _moves(self) -> Iterator[_MoveMask]:
        for low, high in combinations(range(self.pegs), 2):
            upwards = self.roads is None or (low, high) in self.roads
            downwards = self.roads is None or (high, low) in self.roads
            others = [peg for peg in range(self.pegs) if peg not in (low, high)]
            clear = 1  # These positions of the smaller disks leave both pegs free.
            for disk in range(self.disks):
                weight = self.pegs**disk
                mask = clear << low * weight
                for larger in range(disk + 1, self.disks):
                    mask = sum(mask << peg * self.pegs**larger for peg in range(self.pegs))
                yield _MoveMask(mask, (high - low) * weight, upwards, downwards)
                clear = sum(clear << peg * weight for peg in others)


class Tables:
    """Keeps the distance tables that were used last, and builds the one asked for last."""

    def __init__(self) -> None:
        self._ready: dict[tuple[int, int, Roads | None], DistanceTable] = {}
        self._wanted: DistanceTable | None = None

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def get(self, pegs: int, disks: int, roads: Roads | None = None) -> DistanceTable | None:
        """The table, or None until enough calls of `work` have built it."""
        key = pegs, disks, roads
        wanted = self._wanted
        if table := self._ready.pop(key, None):
            self._ready[key] = table
        elif not wanted or (wanted.pegs, wanted.disks, wanted.roads) != key:
            self._wanted = DistanceTable(*key)
        return table

    def work(self) -> None:
        if table := self._wanted:
            table.work()
            if table.ready:
                self._wanted = None
                self._ready[table.pegs, table.disks, table.roads] = table
                if len(self._ready) > KEPT_TABLES:
                    del self._ready[next(iter(self._ready))]

    def finish(self) -> None:
        while self.busy:
            self.work()
