"""Draws fresh puzzles with a twist, and tells what a puzzle must be like to be a level."""

from collections.abc import Generator
from itertools import permutations
from random import Random

from ..engine import GoalTable, Position, Puzzle, Rules
from ..engine.plain_plan import PlainPlan
from ..engine.position_sets import position_at
from .chapters import Chapter
from .levels import Level, levels

LENGTHS = range(7, 21)
_STARTS_A_GOAL = 150
_LEAST_DISKS = 4  # Three disks on three pegs have too few puzzles.


def draw(
    chapter: Chapter, random: Random, unlike: Puzzle | None = None
) -> Generator[None, None, Level]:
    """Yields after each slice of work."""
    taken = [each.puzzle for each in levels(chapter)]
    models = [each for each in taken if max(each.disks, each.pegs) >= _LEAST_DISKS]
    taken += [unlike] if unlike else []
    while True:
        model = random.choice(models)
        goal = _any_position(model.pegs, model.disks, random)
        if not goal.is_tower and not model.rules.flaw(goal):
            found = yield from _with_goal(model.rules, goal, random)
            if found and not (yield from _is_twin(found[0], taken)):
                return Level.fresh(chapter, *found)
        yield


def _any_position(pegs: int, disks: int, random: Random) -> Position:
    return position_at(random.randrange(pegs**disks), pegs, disks)


def _with_goal(
    rules: Rules, goal: Position, random: Random
) -> Generator[None, None, tuple[Puzzle, int] | None]:
    """A puzzle with a twist in which every limit counts and the largest disk moves."""
    table, *freer = (GoalTable(each, goal) for each in (rules, *without_each_rule(rules)))
    for each in (table, *freer):
        while not each.ready:
            each.work()
            yield
    plan = PlainPlan(rules, goal)
    for _ in range(_STARTS_A_GOAL):
        yield
        start = _any_position(rules.pegs, len(goal), random)
        minimum = table.moves_from(start)
        if minimum is None or minimum not in LENGTHS or start[-1] == goal[-1]:
            continue
        if (
            all(each.moves_from(start) != minimum for each in freer)
            and plan.length(start) != minimum
        ):
            return Puzzle.between(start, goal, rules), minimum
    return None


def _is_twin(puzzle: Puzzle, others: list[Puzzle]) -> Generator[None, None, bool]:
    key = twin_key(puzzle)
    for other in others:
        yield
        if (other.pegs, other.disks) == (puzzle.pegs, puzzle.disks) and twin_key(other) == key:
            return True
    return False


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
