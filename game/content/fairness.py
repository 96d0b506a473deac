"""What a puzzle must be like to stand among the levels."""

from itertools import permutations

from ..engine.puzzle import Puzzle
from ..engine.rules.judge import Rules


def without_each_rule(rules: Rules) -> list[Rules]:
    """Every added rule counts in a puzzle that would be shorter under each of these."""
    return [rules.without(type(rule)) for rule in rules.added]


def twin_key(puzzle: Puzzle) -> object:
    """Two puzzles that differ only in the names of their pegs and colours have the same key."""
    rules = puzzle.rules
    renamings = (
        (
            tuple(names[peg] for peg in (*puzzle.start, *puzzle.goal_position)),
            tuple((rule.key, rule.shape(names)) for rule in rules.added),
        )
        for names in permutations(range(puzzle.pegs))
    )
    return puzzle.pegs, rules.named, min(renamings)
