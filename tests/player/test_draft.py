from random import Random

from game.engine.puzzle import Puzzle
from game.engine.rules.roads import NamedRoads
from game.formats.puzzle_keys import parse_puzzle, puzzle_keys
from game.player.draft import PuzzleDraft


def test_every_change_leaves_a_playable_puzzle():
    random = Random(1)
    draft = PuzzleDraft(Puzzle.tower(4), False, random)
    for _ in range(1000):
        change, values = random.choice(
            [
                (draft.set_disks, range(13)),
                (draft.set_pegs, (3, 4, 5)),
                (draft.set_named, list(NamedRoads)),
                (draft.set_goal, range(draft.puzzle.pegs)),
                (draft.set_random_start, (False, True)),
            ]
        )
        change(random.choice(values))
        assert parse_puzzle(puzzle_keys(draft.puzzle), random) == draft.puzzle


def test_the_last_choice_wins():
    draft = PuzzleDraft(Puzzle.tower(10, named=NamedRoads.CYCLIC), False, Random(1))
    draft.set_pegs(5)
    assert draft.puzzle == Puzzle.tower(8, 5)
    draft.set_named(NamedRoads.ADJACENT)
    assert draft.puzzle == Puzzle.tower(8, 3, NamedRoads.ADJACENT)


def test_each_shuffle_draws_anew():
    draft = PuzzleDraft(Puzzle.tower(8), True, Random(1))
    first = draft.puzzle
    draft.set_random_start(True)
    assert draft.puzzle.shuffled
    assert draft.puzzle != first
