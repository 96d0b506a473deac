"""Exact distances by breadth-first search from the goal, in slices of a few milliseconds."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Self

from .position import Position
from .position_sets import allowed_positions, index_of, move_masks, moved
from .rule_set import RuleSet

KEPT_TABLES = 4
_BITS_A_SLICE = 1 << 22  # A slice applies as many masks as have this many bits in all.
_POSITIONS_A_SLICE = 2000
# A goal table's entry is one of these two, or else a distance with `_GOAL` added.
_UNSEEN, _BARRED, _GOAL = range(3)
_ENTRY_OF_BIT = bytes.maketrans(b"10", bytes([_UNSEEN, _BARRED]))


class Table(ABC):
    """The fewest moves from every position to one goal."""

    def __init__(self, rule_set: RuleSet, goal: Position) -> None:
        self.rule_set = rule_set
        self.goal = goal
        self.pegs = rule_set.pegs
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

    def moves_from(self, position: Position) -> int | None:
        """None if no way leads from there to the goal."""
        return self.moves_from_index(index_of(position, self.pegs))

    @abstractmethod
    def moves_from_index(self, index: int) -> int | None: ...

    @abstractmethod
    def _search(self) -> Iterator[None]: ...


class GoalTable(Table):
    """A table for any rules and goal. Limits make layers thin, so it takes positions singly."""

    def moves_from_index(self, index: int) -> int | None:
        entry = self._entries[index]
        return entry - _GOAL if entry >= _GOAL else None

    def _search(self) -> Iterator[None]:
        steps = self._steps_backwards()
        yield
        bits = f"{allowed_positions(self.rule_set, self.disks):0{len(steps)}b}"
        entries = list(bits[::-1].encode().translate(_ENTRY_OF_BIT))
        goal = index_of(self.goal, self.pegs)
        queue = [goal] if entries[goal] == _UNSEEN else []
        entries[goal] = _GOAL if queue else _BARRED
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

    def _steps_backwards(self) -> list[tuple[int, ...]]:
        """For each position, what to add to its index to take back each move into it.

        A disk moves alike wherever the larger ones are, so each disk's list is copies of the last,
        with that disk's own few moves added.
        """
        pegs = self.pegs
        steps: list[tuple[int, ...]] = [()]
        clear = {road: [0] for road in self.rule_set.roads}  # These leave both of its ends free.
        for _ in range(self.disks):
            weight = len(steps)
            steps *= pegs
            for (source, target), indices in clear.items():
                step = ((source - target) * weight,)
                for index in indices:
                    steps[index + target * weight] += step
                others = [peg * weight for peg in range(pegs) if peg not in (source, target)]
                clear[source, target] = [index + other for other in others for index in indices]
        return steps


class DistanceTable(Table):
    """A table for towers under classic rules. Its layers are wide, so it moves each as one set."""

    def __init__(self, pegs: int, disks: int) -> None:
        super().__init__(RuleSet(pegs), Position.tower(disks))
        # Plane k holds bit k of every distance in Gray code, so that a layer changes one plane.
        self._planes: list[bytes] = []

    def distance(self, position: Position, goal: int) -> int:
        """The pegs are alike, so one table serves a tower on any of them."""
        renamed = Position((peg - goal) % self.pegs for peg in position)
        return self.moves_from_index(index_of(renamed, self.pegs))

    def moves_from_index(self, index: int) -> int:
        byte, bit = divmod(index, 8)
        distance = 0
        for plane in reversed(self._planes):
            distance = distance << 1 | (distance ^ plane[byte] >> bit) & 1
        return distance

    def _search(self) -> Iterator[None]:
        masks = []
        for mask in move_masks(self.rule_set, self.disks):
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
        self._ready: dict[tuple[RuleSet, Position], Table] = {}
        self._wanted: Table | None = None

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def get(self, pegs: int, disks: int) -> DistanceTable | None:
        """The table for towers under classic rules."""
        table = self.for_goal(RuleSet(pegs), Position.tower(disks))
        assert table is None or isinstance(table, DistanceTable)
        return table

    def for_goal(self, rule_set: RuleSet, goal: Position) -> Table | None:
        """The table, or None until enough calls of `work` have built it."""
        key = rule_set, goal
        wanted = self._wanted
        if table := self._ready.pop(key, None):
            self._ready[key] = table
        elif not wanted or (wanted.rule_set, wanted.goal) != key:
            is_shared = rule_set.pegs_are_alike and goal.is_tower_on(0)
            self._wanted = DistanceTable(rule_set.pegs, len(goal)) if is_shared else GoalTable(*key)
        return table

    def work(self) -> None:
        if table := self._wanted:
            table.work()
            if table.ready:
                self._wanted = None
                self._ready[table.rule_set, table.goal] = table
                if len(self._ready) > KEPT_TABLES:
                    del self._ready[next(iter(self._ready))]

    def finish(self) -> None:
        while self.busy:
            self.work()
