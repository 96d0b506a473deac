"""Draws fresh puzzles with a twist, on the boards of a chapter's own levels."""

from collections.abc import Generator
from random import Random

from ..engine.plain_plan import PlainPlan
from ..engine.position import Position
from ..engine.position_sets import position_at
from ..engine.puzzle import Puzzle
from ..engine.rules.judge import Rules
from ..engine.search import GoalTable
from .chapters import Chapter
from .fairness import twin_key, without_each_rule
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
