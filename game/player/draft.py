"""The puzzle that is being chosen. Every change leaves it playable."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..engine import NamedRoads, Puzzle, Rules, most_disks


class PuzzleDraft:
    """The puzzle that the menu is setting up."""

    def __init__(self, like: Puzzle, random_start: bool, random: Random) -> None:
        self.on_change: Callable[[Puzzle], None] | None = None
        # The editor left this, and the puzzle has not changed since.
        self.edited: Puzzle | None = None
        self.puzzle = like
        self._random = random
        self._change(random_start=random_start)

    def take_up(self, puzzle: Puzzle) -> None:
        """Show this very puzzle, which is a tower on A or a shuffle."""
        if (puzzle, puzzle.shuffled) != (self.puzzle, self.puzzle.shuffled):
            self._set(puzzle)

    def set_disks(self, disks: int) -> None:
        self._change(disks=disks)

    def set_pegs(self, pegs: int) -> None:
        self._set_rule_set(self.puzzle.rules.with_pegs(pegs))

    def set_named(self, named: NamedRoads) -> None:
        self._set_rule_set(self.puzzle.rules.with_named(named))

    def set_goal(self, goal: int) -> None:
        if goal != self.puzzle.goal:
            self.puzzle = replace(self.puzzle, goal=goal)
            self._change()

    def set_random_start(self, random_start: bool) -> None:
        self._change(random_start=random_start)

    def _set_rule_set(self, rules: Rules) -> None:
        old = self.puzzle
        if rules.pegs == old.pegs:
            self.take_up(replace(old, rules=rules))
        else:
            self.puzzle = Puzzle.tower(old.disks, rules.pegs, rules.named)
            self._change(random_start=old.shuffled)

    def _change(self, disks: int | None = None, random_start: bool | None = None) -> None:
        old = self.puzzle
        shuffled = old.shuffled if random_start is None else random_start
        disks = max(1, min(most_disks(old.pegs), old.disks if disks is None else disks))
        # A tower on A cannot have A for its goal.
        tower = Puzzle.tower(
            disks, old.pegs, old.rules.named, old.goal if old.goal or shuffled else None
        )
        self._set(tower.shuffle(self._random) if shuffled else tower)

    def _set(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.edited = None
        if self.on_change:
            self.on_change(puzzle)
