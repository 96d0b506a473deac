"""The puzzles that are being set up, on the first screen and in the editor."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..engine import NamedRoads, Puzzle, Rules, most_disks
from ..formats import parse_puzzle, puzzle_keys
from ..storage import Document, Fields

UNDO_STEPS = 100


class EditedPuzzles(Document[tuple[Puzzle, ...]]):
    """The editor's puzzle, after those that its Undo leads back to."""

    name = "editor.json"
    default = ()

    def note(self, puzzle: Puzzle) -> None:
        if self.value[-1:] != (puzzle,):
            self.change(lambda old: (*(p for p in old if p != puzzle), puzzle)[-UNDO_STEPS:])

    def decode(self, fields: Fields) -> tuple[Puzzle, ...]:
        keys = (each.by_name("puzzle", Fields.text) for each in fields.children("steps"))
        return tuple(parse_puzzle(k, Random(0), to_play=False, allow_flaw=True) for k in keys)

    def encode(self, value: tuple[Puzzle, ...]) -> dict[str, object]:
        return {"steps": [{"puzzle": puzzle_keys(puzzle)} for puzzle in value]}


class PuzzleDraft:
    """The puzzle that the menu is setting up. Every change leaves it playable."""

    def __init__(self, like: Puzzle, random_start: bool, random: Random) -> None:
        self.on_change: Callable[[Puzzle], None] | None = None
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
        if self.on_change:
            self.on_change(puzzle)
