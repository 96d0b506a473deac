"""What a puzzle must be like to stand among the levels."""

from dataclasses import replace
from itertools import permutations

from ..engine.puzzle import Puzzle
from ..engine.rule_set import RuleSet


def without_each_limit(rule_set: RuleSet) -> list[RuleSet]:
    """Every limit counts in a puzzle that would be shorter under each of these."""
    limits = rule_set.limits
    return [replace(rule_set, limits=limits.without(key)) for key in limits.keys]


def twin_key(puzzle: Puzzle) -> object:
    """It is the same for two puzzles that differ only in the names of their pegs and colours."""
    heights, roads, colours = puzzle.limits
    renamings = (
        (
            tuple(names[peg] for peg in (*puzzle.start, *puzzle.goal_position)),
            tuple(sorted((names[peg], height) for peg, height in heights)),
            tuple(sorted((names[source], names[target]) for source, target in roads)),
        )
        for names in permutations(range(puzzle.pegs))
    )
    return puzzle.pegs, puzzle.rules, min(renamings), tuple(map(colours.index, colours))
