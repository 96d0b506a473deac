"""The changes that the editor makes to a puzzle. Each gives a puzzle that a board can hold."""

from itertools import cycle, islice, permutations

from ..engine.limits import DiskColour, Limits
from ..engine.position import Position
from ..engine.puzzle import Puzzle, most_disks
from ..engine.rule_set import RuleSet
from ..engine.rules import Rules

_COLOURS = list(DiskColour)


def with_start(puzzle: Puzzle, start: Position) -> Puzzle:
    return _fitted(start, puzzle.goal_position, puzzle.rule_set)


def with_goal(puzzle: Puzzle, goal: Position) -> Puzzle:
    return _fitted(puzzle.start, goal, puzzle.rule_set)


def swapped(puzzle: Puzzle) -> Puzzle:
    return _fitted(puzzle.goal_position, puzzle.start, puzzle.rule_set)


def with_disks(puzzle: Puzzle, disks: int) -> Puzzle:
    """A new disk is the largest. It starts on A, and ends under the one that was largest."""
    start = Position([*puzzle.start, 0][:disks])
    goal = Position([*puzzle.goal_position, puzzle.goal][:disks])
    colours = puzzle.limits.colours
    colours = (*colours, _next(colours[-1]))[:disks] if colours else ()
    return _fitted(start, goal, _with_limits(puzzle, puzzle.limits._replace(colours=colours)))


def with_pegs(puzzle: Puzzle, pegs: int) -> Puzzle:
    return _on_pegs(puzzle, puzzle.rule_set.with_pegs(pegs))


def with_rules(puzzle: Puzzle, rules: Rules) -> Puzzle:
    """Named rules take the place of the puzzle's own roads."""
    free = _fitted(
        puzzle.start, puzzle.goal_position, _with_limits(puzzle, puzzle.limits.without("roads"))
    )
    return _on_pegs(free, free.rule_set.with_rules(rules))


def with_height(puzzle: Puzzle, peg: int, height: int) -> Puzzle:
    """A peg that holds every disk is not short."""
    heights = {**dict(puzzle.limits.heights), peg: height}
    return _changed(puzzle, puzzle.limits._replace(heights=tuple(sorted(heights.items()))))


def with_next_road(puzzle: Puzzle, left: int, right: int) -> Puzzle:
    """The road between two pegs goes round: both ways, rightwards, leftwards, none."""
    there, back = (left, right), (right, left)
    states = [{there, back}, {there}, {back}, set()]
    roads = puzzle.rule_set.roads
    following = states[(states.index({there, back} & roads) + 1) % len(states)]
    # The last road of all cannot be closed, since having none is written as having all.
    changed = frozenset(roads - {there, back} | following or {there, back})
    limits = puzzle.limits._replace(roads=changed)
    return _fitted(puzzle.start, puzzle.goal_position, RuleSet(puzzle.pegs, Rules.CLASSIC, limits))


def with_colours(puzzle: Puzzle, coloured: bool) -> Puzzle:
    colours = tuple(islice(cycle(_COLOURS), puzzle.disks)) if coloured else ()
    return _changed(puzzle, puzzle.limits._replace(colours=colours))


def with_next_colour(puzzle: Puzzle, disk: int) -> Puzzle:
    colours = list(puzzle.limits.colours)
    colours[disk - 1] = _next(colours[disk - 1])
    return _changed(puzzle, puzzle.limits._replace(colours=tuple(colours)))


def _next(colour: DiskColour) -> DiskColour:
    return _COLOURS[(_COLOURS.index(colour) + 1) % len(_COLOURS)]


def _with_limits(puzzle: Puzzle, limits: Limits) -> RuleSet:
    return RuleSet(puzzle.pegs, puzzle.rules, limits)


def _changed(puzzle: Puzzle, limits: Limits) -> Puzzle:
    return _fitted(puzzle.start, puzzle.goal_position, _with_limits(puzzle, limits))


def _on_pegs(puzzle: Puzzle, rule_set: RuleSet) -> Puzzle:
    """What stood on a peg that has gone moves to the last, and a tower's goal there stays there."""
    pegs = rule_set.pegs
    last = pegs - 1
    start, goal = (
        Position(min(peg, last) for peg in each) for each in (puzzle.start, puzzle.goal_position)
    )
    if not puzzle.pattern and puzzle.goal == puzzle.pegs - 1:
        goal = Position.tower(puzzle.disks, last)
    heights, roads, colours = puzzle.limits
    if roads:  # A new peg is joined to every other.
        roads = frozenset(
            road
            for road in permutations(range(pegs), 2)
            if road in roads or max(road) >= puzzle.pegs
        )
    limits = Limits(tuple(each for each in heights if each[0] < pegs), roads, colours)
    return _fitted(start, goal, RuleSet(pegs, rule_set.rules, limits))


def _fitted(start: Position, goal: Position, rule_set: RuleSet) -> Puzzle:
    """The largest disks go if there are too many, and so does a limit that limits nothing."""
    pegs = rule_set.pegs
    heights, roads, colours = rule_set.limits
    if roads == frozenset(permutations(range(pegs), 2)):
        roads = frozenset()
    heights = tuple(each for each in heights if each[1] < len(start))
    custom = bool(heights or roads or colours) or not goal.is_tower
    disks = min(len(start), most_disks(pegs, custom=custom))
    # A peg that was made short stays short when disks go.
    heights = tuple((peg, min(height, disks - 1)) for peg, height in heights)
    fitting = RuleSet(pegs, rule_set.rules, Limits(heights, roads, colours[:disks]))
    return Puzzle.between(Position(start[:disks]), Position(goal[:disks]), fitting)
