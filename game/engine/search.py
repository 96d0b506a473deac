"""Exact distances by breadth-first search from the goal, a whole layer at a time."""

from collections.abc import Iterator

from .position import Position
from .position_sets import allowed_positions, index_of, move_masks, moved
from .rule_set import RuleSet

KEPT_TABLES = 4
_BITS_A_SLICE = 1 << 22  # A slice of work applies as many masks as have this many bits in all.


class GoalTable:
    """The fewest moves from every position to one goal."""

    def __init__(self, rule_set: RuleSet, goal: Position) -> None:
        self.rule_set = rule_set
        self.goal = goal
        self.pegs = rule_set.pegs
        self.disks = len(goal)
        self.ready = False
        # Plane k holds bit k of every distance in Gray code, so that a layer changes one plane.
        self._planes: list[bytes] = []
        self._reached = b""
        self._slices = self._search()

    def work(self) -> None:
        """Do a slice of the search: a few milliseconds at most."""
        next(self._slices, None)

    def finish(self) -> "GoalTable":
        while not self.ready:
            self.work()
        return self

    def moves_from(self, position: Position) -> int | None:
        """None if no way leads from there to the goal."""
        return self.moves_from_index(index_of(position, self.pegs))

    def moves_from_index(self, index: int) -> int | None:
        byte, bit = divmod(index, 8)
        if not self._reached[byte] >> bit & 1:
            return None
        distance = 0
        for plane in reversed(self._planes):
            distance = distance << 1 | (distance ^ plane[byte] >> bit) & 1
        return distance

    def _search(self) -> Iterator[None]:
        masks = []
        for mask in move_masks(self.rule_set, self.disks, backwards=True):
            masks.append(mask)
            yield
        size = self.pegs**self.disks
        step = max(1, _BITS_A_SLICE // size)
        groups = [masks[first : first + step] for first in range(0, len(masks), step)]
        allowed = allowed_positions(self.rule_set, self.disks)
        layer = allowed & 1 << index_of(self.goal, self.pegs)
        unseen = allowed ^ layer
        planes: list[int] = []
        distance = 0
        while layer and unseen:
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
        self._reached = (allowed ^ unseen).to_bytes(size // 8 + 1, "little")
        self.ready = True


class DistanceTable(GoalTable):
    """The distance from every position to a tower on any peg, under classic rules."""

    def __init__(self, pegs: int, disks: int) -> None:
        super().__init__(RuleSet(pegs), Position.tower(disks))

    def finish(self) -> "DistanceTable":
        super().finish()
        return self

    def distance(self, position: Position, goal: int) -> int:
        distance = self.moves_from(Position((peg - goal) % self.pegs for peg in position))
        assert distance is not None, "classic rules lead everywhere"
        return distance


class Tables:
    """Keeps the tables that were used last, and builds the one asked for last."""

    def __init__(self) -> None:
        self._ready: dict[tuple[RuleSet, Position], GoalTable] = {}
        self._wanted: GoalTable | None = None

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def get(self, pegs: int, disks: int) -> DistanceTable | None:
        """The table for towers under classic rules."""
        table = self.for_goal(RuleSet(pegs), Position.tower(disks))
        assert table is None or isinstance(table, DistanceTable)
        return table

    def for_goal(self, rule_set: RuleSet, goal: Position) -> GoalTable | None:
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
