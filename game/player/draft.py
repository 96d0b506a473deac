"""The puzzle that is being chosen. Every change leaves it playable."""

from dataclasses import replace
from random import Random

from ..engine.puzzle import Puzzle, most_disks
from ..engine.rules import Rules


class PuzzleDraft:
    def __init__(self, like: Puzzle, random_start: bool, random: Random) -> None:
        self._random = random
        self.puzzle = like
        self.edited: Puzzle | None = None  # as the editor was last left
        self._change(random_start=random_start)

    def set_disks(self, disks: int) -> None:
        self._change(disks=disks)

    def set_pegs(self, pegs: int) -> None:
        if pegs != self.puzzle.pegs:
            self.puzzle = replace(self.puzzle, pegs=pegs, rules=Rules.CLASSIC, goal=pegs - 1)
            self._change()

    def set_rules(self, rules: Rules) -> None:
        if rules is not Rules.CLASSIC:
            self.set_pegs(3)
        self.puzzle = replace(self.puzzle, rules=rules)

    def set_goal(self, goal: int) -> None:
        if goal != self.puzzle.goal:
            self.puzzle = replace(self.puzzle, goal=goal)
            self._change()

    def set_random_start(self, random_start: bool) -> None:
        self._change(random_start=random_start)

    def _change(self, disks: int | None = None, random_start: bool | None = None) -> None:
        old = self.puzzle
        shuffled = old.shuffled if random_start is None else random_start
        disks = max(1, min(most_disks(old.pegs), old.disks if disks is None else disks))
        # A tower on A cannot have A for its goal.
        tower = Puzzle.tower(disks, old.pegs, old.rules, old.goal if old.goal or shuffled else None)
        self.puzzle = tower.shuffle(self._random) if shuffled else tower
