"""Exact distances by breadth-first search from the goal, in slices of a few milliseconds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from functools import partial
from itertools import filterfalse, product
from typing import Self

from .position import Position
from .position_sets import (
    allowed_positions,
    index_of,
    move_masks,
    moved,
    steps_backwards,
)
from .rules.judge import Rules

KEPT_TABLES = 4
_BITS_A_SLICE = 1 << 22  # A slice applies as many masks as have this many bits in all.
_POSITIONS_A_SLICE = 2000
_JUDGED_A_SLICE = 50
# A goal table's entry is one of these two, or else a distance with `_GOAL` added.
_UNSEEN, _BARRED, _GOAL = range(3)
_ENTRY_OF_BIT = bytes.maketrans(b"10", bytes([_UNSEEN, _BARRED]))
# Numbering the positions gives, for each, the steps to those that lead to it, and its first entry.
_Numbering = Generator[None, None, tuple[list[tuple[int, ...]], list[int]]]


class Table(ABC):
    """The fewest moves from every position to one goal."""

    def __init__(self, rules: Rules, goal: Position) -> None:
        self.rules = rules
        self.goal = goal
        self.pegs = rules.pegs
        self.disks = len(goal)
        self.ready = False
        self._slices = self._search()

    def work(self) -> None:
        """Do a slice of the search."""
        next(self._slices, None)

    def finish(self) -> Self:
        while not self.ready:
            self.work()
        return self

    @abstractmethod
    def moves_from(self, position: Position) -> int | None:
        """None if no way leads from there to the goal."""

    @abstractmethod
    def _search(self) -> Iterator[None]: ...


class GoalTable(Table):
    """The one search for any small puzzle. Its layers are thin, so it takes positions singly."""

    def moves_from(self, position: Position) -> int | None:
        index = self._index_of(position)
        entry = _BARRED if index is None else self._entries[index]
        return entry - _GOAL if entry >= _GOAL else None

    def _search(self) -> Iterator[None]:
        allowed = allowed_positions(self.rules, self.disks)
        numbering = self._number_by_judge() if allowed is None else self._number_by_digits(allowed)
        steps, entries = yield from numbering
        ends = filter(partial(self.rules.reaches, goal=self.goal), self.rules.variants(self.goal))
        queue = [n for n in map(self._index_of, ends) if n is not None and entries[n] == _UNSEEN]
        for index in queue:
            entries[index] = _GOAL
        done = 0
        while batch := queue[done : done + _POSITIONS_A_SLICE]:
            for index in batch:
                onward = entries[index] + 1
                for step in steps[index]:
                    if not entries[before := index + step]:
                        entries[before] = onward
                        queue.append(before)
            if (done + len(batch)) // _POSITIONS_A_SLICE > done // _POSITIONS_A_SLICE:
                yield
            done += len(batch)
        self._entries = entries
        self.ready = True

    def _number_by_digits(self, allowed: int) -> _Numbering:
        """The quick way, for rules that only close roads and bar positions."""
        self._index_of: Callable[[Position], int | None] = partial(index_of, pegs=self.pegs)
        steps = steps_backwards(self.rules, self.disks)
        yield
        bits = f"{allowed:0{len(steps)}b}"
        return steps, list(bits[::-1].encode().translate(_ENTRY_OF_BIT))

    def _number_by_judge(self) -> _Numbering:
        """The way that suits any rule, whatever its positions hold."""
        rules = self.rules
        numbers: dict[Position, int] = {}
        self._index_of = numbers.get
        for count, pegs in enumerate(product(range(self.pegs), repeat=self.disks), 1):
            for position in filterfalse(rules.flaw, rules.variants(Position(pegs))):
                numbers[position] = len(numbers)
            if not count % _JUDGED_A_SLICE:
                yield
        steps: list[tuple[int, ...]] = [()] * len(numbers)
        for position, number in numbers.items():
            for move in rules.legal_moves(position):
                after = numbers[position.after(move)]
                steps[after] += (number - after,)
            if not number % _JUDGED_A_SLICE:
                yield
        return steps, [_UNSEEN] * len(steps)


class TowerTable(Table):
    """A table for towers under classic rules. Its layers are wide, so it moves each as one set."""

    def __init__(self, pegs: int, disks: int) -> None:
        super().__init__(Rules(pegs), Position.tower(disks))
        # Plane k holds bit k of every distance in Gray code, so that a layer changes one plane.
        self._planes: list[bytes] = []

    def distance(self, position: Position, goal: int) -> int:
        """The pegs are alike, so one table serves a tower on any of them."""
        renamed = Position((peg - goal) % self.pegs for peg in position)
        return self.moves_from(renamed)

    def moves_from(self, position: Position) -> int:
        byte, bit = divmod(index_of(position, self.pegs), 8)
        distance = 0
        for plane in reversed(self._planes):
            distance = distance << 1 | (distance ^ plane[byte] >> bit) & 1
        return distance

    def _search(self) -> Iterator[None]:
        masks = []
        for mask in move_masks(self.rules, self.disks):
            masks.append(mask)
            yield
        size = self.pegs**self.disks
        step = max(1, _BITS_A_SLICE // size)
        groups = [masks[first : first + step] for first in range(0, len(masks), step)]
        layer = 1
        unseen = (1 << size) - 2
        planes: list[int] = []
        distance = 0
        while unseen:
            distance += 1
            flipped = (distance & -distance).bit_length() - 1
            if flipped == len(planes):
                planes.append(0)
            planes[flipped] ^= unseen
            reached = 0
            for group in groups:
                reached |= moved(layer, group)
                yield
            layer = reached & unseen
            unseen ^= layer
        self._planes = [plane.to_bytes(size // 8 + 1, "little") for plane in planes]
        self.ready = True


class Tables:
    """Keeps the tables that were used last, and builds the one asked for last."""

    def __init__(self) -> None:
        self._ready: dict[tuple[Rules, Position], Table] = {}
        self._wanted: Table | None = None

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def for_goal(self, rules: Rules, goal: Position) -> Table | None:
        """The table, or None until enough calls of `work` have built it."""
        key = rules, goal
        wanted = self._wanted
        if table := self._ready.pop(key, None):
            self._ready[key] = table
        elif not wanted or (wanted.rules, wanted.goal) != key:
            is_shared = rules.pegs_are_alike and goal.is_tower_on(0)
            self._wanted = TowerTable(rules.pegs, len(goal)) if is_shared else GoalTable(*key)
        return table

    def work(self) -> None:
        if table := self._wanted:
            table.work()
            if table.ready:
                self._wanted = None
                self._ready[table.rules, table.goal] = table
                if len(self._ready) > KEPT_TABLES:
                    del self._ready[next(iter(self._ready))]

    def finish(self) -> None:
        while self.busy:
            self.work()
