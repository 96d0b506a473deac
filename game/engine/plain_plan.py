"""The plan that most people try first. A puzzle has a twist if that plan is not the best.

It brings the largest disk home by a shortest way, never moves it again, and goes on with the next.
Where several ways are equally short, it takes the luckiest.
"""

from .position import Position
from .position_sets import allowed_positions, index_of, move_masks, moved, with_disk_on
from .rules.judge import Rules


class PlainPlan:
    """Counts the plain plan's moves to one goal, from any start."""

    def __init__(self, rules: Rules, goal: Position) -> None:
        disks = len(goal)
        self._pegs = rules.pegs
        self._masks = list(move_masks(rules, disks))
        if (allowed := allowed_positions(rules, disks)) is None:
            raise NotImplementedError("the plain plan needs `barred_positions` of every rule")
        self._allowed = allowed
        self._homes = [with_disk_on(peg, n, self._pegs, disks) for n, peg in enumerate(goal, 1)]

    def length(self, start: Position) -> int | None:
        """None if the plan gets stuck."""
        layer = 1 << index_of(start, self._pegs)
        moves = 0
        for disk in range(len(start), 0, -1):
            masks = [mask for mask in self._masks if mask.disk <= disk]
            home = self._homes[disk - 1]
            unseen = self._allowed & ~layer
            while not layer & home:
                layer = moved(layer, masks) & unseen
                if not layer:
                    return None
                unseen ^= layer
                moves += 1
            layer &= home  # Every equally short way is followed on, which finds the luckiest.
        return moves
