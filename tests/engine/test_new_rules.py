"""A rule that is only a small class is played, read and solved by all the rest."""

from dataclasses import dataclass
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from game.engine.position import Position, parse_peg, peg_name
from game.engine.puzzle import Puzzle
from game.engine.rules.colours import Colours
from game.engine.rules.heights import Heights
from game.engine.rules.judge import Rules
from game.engine.rules.roads import Roads
from game.engine.rules.rule import Refusal, Rule
from game.engine.search import GoalTable
from game.engine.solver import solve
from game.formats.puzzle_keys import parse_puzzle, puzzle_keys
from game.text.rule_words import WORDS
from tests.engine.test_custom_puzzles import random_keys


@dataclass(frozen=True)
class Locked(Rule):
    """The last peg takes a disk only while another disk lies on this one."""

    key = "locked"
    peg: int

    @classmethod
    def parse(cls, text, pegs):
        return cls(parse_peg(text, pegs))

    def __str__(self):
        return peg_name(self.peg)

    def refusal(self, position, move):
        is_open = position.count(self.peg) > (move.source == self.peg)
        return Refusal() if move.target == 2 and not is_open else None


class Turning(Position):
    """Each disk also shows one of two faces, and turns over whenever it moves."""

    @classmethod
    def of(cls, pegs, faces):
        position = cls(pegs)
        position.faces = tuple(faces)
        return position

    def after(self, move):
        faces = (face ^ (disk == move.disk) for disk, face in enumerate(self.faces, 1))
        return self.of(super().after(move), faces)

    def __eq__(self, other):
        return super().__eq__(other) and self.faces == other.faces

    def __hash__(self):
        return hash((*self, *self.faces))


@dataclass(frozen=True)
class Faces(Rule):
    """A disk may land only where it then shows the same face as the disk beneath."""

    key = "faces"

    @classmethod
    def parse(cls, text, pegs):
        return cls()

    def __str__(self):
        return "1"

    def refusal(self, position, move):
        onto = position.top(move.target)
        repels = onto and position.faces[onto - 1] == position.faces[move.disk - 1]
        return Refusal() if repels else None

    def at_start(self, position):
        return Turning.of(position, [0] * len(position))

    def variants(self, position):
        return [Turning.of(position, faces) for faces in product((0, 1), repeat=len(position))]


def test_a_rule_that_looks_at_the_move_is_read_written_and_solved(monkeypatch):
    monkeypatch.setitem(WORDS, Locked.key, SimpleNamespace(kind=Locked))
    puzzle = parse_puzzle({"disks": "2", "locked": "b"}, Random(0))
    assert puzzle_keys(puzzle) == {"disks": "2", "start": "AA", "locked": "B"}
    # Disk 2 goes to C while disk 1 lies on B, and disk 1 then has nothing to hold C open.
    table = GoalTable(puzzle.rules, puzzle.goal_position).finish()
    assert table.moves_from(puzzle.start) is None
    assert GoalTable(puzzle.rules, Position.parse("BC")).finish().moves_from(puzzle.start) == 2


def test_positions_that_hold_more_than_pegs_give_the_counts_of_the_magnetic_tower():
    """They are OEIS A183118."""
    towers = ((Position.tower(n), Position.tower(n, 2)) for n in range(1, 6))
    puzzles = [Puzzle.between(*ends, Rules(added=(Faces(),))) for ends in towers]
    assert [solve(puzzle).length for puzzle in puzzles] == [1, 4, 11, 30, 83]


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_numbering_agrees_with_the_judge_from_every_position(seed, monkeypatch):
    random, compared = Random(seed), 0
    for keys in (random_keys(random) for _ in range(10)):
        puzzle = parse_puzzle(keys, random, to_play=False, allow_flaw=True)
        quick = GoalTable(puzzle.rules, puzzle.goal_position).finish()
        with monkeypatch.context() as patch:
            for kind in (Heights, Roads, Colours):
                patch.setattr(kind, "barred_positions", Rule.barred_positions)
            judged = GoalTable(puzzle.rules, puzzle.goal_position).finish()
        compared += bool(puzzle.rules.added)
        for position in map(Position, product(range(puzzle.pegs), repeat=puzzle.disks)):
            assert quick.moves_from(position) == judged.moves_from(position), (keys, position)
    assert compared > 3
