"""A puzzle, and the one parser that reads it from flags, links and saves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache, partial
from random import Random
from typing import TypeVar

from .errors import ImpossiblePuzzle, NoWay
from .limits import LIMIT_KEYS, NO_LIMITS, Limits, parse_colours, parse_heights, parse_roads
from .position import PEG_LETTERS, Position, peg_name
from .position_sets import position_at
from .rule_set import PEG_COUNTS, Method, RuleSet, peg_counts_for
from .rules import PegFull, Rules, SameColour
from .search import GoalTable

T = TypeVar("T")
PUZZLE_KEYS = ("disks", "pegs", "rules", "start", "goal", *LIMIT_KEYS)
DEFAULT_DISKS = 4
MOST_WATCHED_DISKS = 64
_MOST_SEARCHED_POSITIONS = 1 << 26  # A table of more would take gigabytes to build.

_shared_rule_set = lru_cache(typed=True)(RuleSet)  # Every move asks for its puzzle's rules.


def most_disks(pegs: int, *, custom: bool = False) -> int:
    """The largest playable puzzle: one whose every position can be searched."""
    if custom:
        return 6 if pegs == 5 else 8
    return 8 if pegs == 5 else 10


@dataclass(frozen=True)
class Puzzle:
    """A start, the rules and a goal, which must fit together or raise `ImpossiblePuzzle`."""

    start: Position
    pegs: int
    rules: Rules
    goal: int  # It is where the largest disk must end, and without a pattern all the others too.
    # A shuffle can draw a tower on A, and that must not pass for the ranked puzzle.
    shuffled: bool = field(default=False, compare=False)
    pattern: Position | None = None  # It is the goal, where that is not a tower.
    limits: Limits = NO_LIMITS

    def __post_init__(self) -> None:
        rule_set = self.rule_set
        if not isinstance(self.start, Position) or not self.start:
            raise ImpossiblePuzzle("the start must be a Position with at least one disk")
        if not all(map(rule_set.has_peg, {*self.start, self.goal, *(self.pattern or ())})):
            raise ImpossiblePuzzle(f"the start and the goal must be on the {self.pegs} pegs")
        if self.pattern is not None and not self._is_pattern(self.pattern):
            raise ImpossiblePuzzle("a pattern is no tower, has every disk, and ends on the goal")
        if len(self.limits.colours) not in (0, self.disks):
            raise ImpossiblePuzzle("there must be one colour for each disk")
        if self.is_custom and self.disks > most_disks(self.pegs, custom=True):
            raise ImpossiblePuzzle(f"{self.disks} disks are too many for a pattern or limits")
        if self.needs_search and self.pegs**self.disks > _MOST_SEARCHED_POSITIONS:
            raise ImpossiblePuzzle(f"{self.disks} disks have too many positions to search")

    @classmethod
    def tower(
        cls, disks: int, pegs: int = 3, rules: Rules = Rules.CLASSIC, goal: int | None = None
    ) -> "Puzzle":
        return cls(Position.tower(disks), pegs, rules, pegs - 1 if goal is None else goal)

    @classmethod
    def between(cls, start: Position, goal: Position, rule_set: RuleSet) -> "Puzzle":
        """A goal that is a tower makes the same puzzle as its peg does."""
        if len(goal) != len(start) or not goal:
            raise ImpossiblePuzzle("the start and the goal must have the same disks")
        pattern = None if goal.is_tower else goal
        pegs = rule_set.pegs
        return cls(start, pegs, rule_set.rules, goal[-1], pattern=pattern, limits=rule_set.limits)

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def rule_set(self) -> RuleSet:
        return _shared_rule_set(self.pegs, self.rules, self.limits)

    @property
    def goal_position(self) -> Position:
        return self.pattern or Position.tower(self.disks, self.goal)

    @property
    def is_custom(self) -> bool:
        """Whether it has a pattern or limits. Only then can a position have no way to the goal."""
        return self.pattern is not None or self.limits != NO_LIMITS

    @property
    def method(self) -> Method:
        return Method.SEARCH if self.pattern else self.rule_set.method

    @property
    def flaw(self) -> PegFull | SameColour | None:
        """How the start or the goal breaks its own limits, as it may while it is being edited."""
        return self.rule_set.flaw(self.start) or self.rule_set.flaw(self.goal_position)

    @property
    def needs_search(self) -> bool:
        """Whether the minimum is known only from a table of every position."""
        method = self.method
        return method is Method.SEARCH or (
            method is Method.FRAME_STEWART and not self.start.is_tower
        )

    @property
    def is_playable(self) -> bool:
        """Whether it is small enough for the board and has a move left, or can only be watched."""
        fits = self.disks <= most_disks(self.pegs)
        return fits and not self.is_solved(self.start) and not self.flaw

    @property
    def is_standard(self) -> bool:
        """Whether it starts from a tower on A that no shuffle drew, and is not custom."""
        return self.start.is_tower_on(0) and not self.shuffled and not self.is_custom

    @property
    def is_classic(self) -> bool:
        """Three pegs and classic rules: the puzzle of the textbooks."""
        return self.pegs == 3 and self.rules is Rules.CLASSIC and not self.is_custom

    def is_solved(self, position: Position) -> bool:
        return position == self.pattern if self.pattern else position.is_tower_on(self.goal)

    def shuffle(self, random: Random) -> "Puzzle":
        """Any position with the largest disk off the goal, each as likely as the next."""
        if self.is_custom:
            return replace(self, start=self._any_start_with_a_way(random), shuffled=True)
        smaller = [random.randrange(self.pegs) for _ in range(self.disks - 1)]
        largest = random.choice([peg for peg in range(self.pegs) if peg != self.goal])
        return replace(self, start=Position([*smaller, largest]), shuffled=True)

    def with_one_more_disk(self, random: Random) -> "Puzzle | None":
        if self.disks >= most_disks(self.pegs) or self.is_custom:
            return None
        larger = replace(self, start=Position.tower(self.disks + 1, self.start[-1]))
        return larger.shuffle(random) if self.shuffled or not self.start.is_tower else larger

    def fields(self) -> dict[str, str]:
        """What `parse_puzzle` reads back. Defaults other than the size are left out."""
        fields = {"disks": str(self.disks)}
        if self.pegs != 3:
            fields["pegs"] = str(self.pegs)
        if self.rules is not Rules.CLASSIC:
            fields["rules"] = self.rules.value
        if not self.is_standard:
            fields["start"] = str(self.start)
        if self.pattern:
            fields["goal"] = str(self.pattern)
        elif self.goal != self.pegs - 1:
            fields["goal"] = peg_name(self.goal)
        return fields | self.limits.fields()

    def _is_pattern(self, pattern: Position) -> bool:
        whole = isinstance(pattern, Position) and len(pattern) == self.disks
        return whole and not pattern.is_tower and pattern[-1] == self.goal

    def _any_start_with_a_way(self, random: Random) -> Position:
        """The largest disk starts on its goal only if the limits never let it come there."""
        table = GoalTable(self.rule_set, self.goal_position).finish()
        starts = [n for n in range(self.pegs**self.disks) if table.moves_from_index(n)]
        if not starts:
            raise NoWay(f"no way leads to {self.goal_position}")
        weight = self.pegs ** (self.disks - 1)
        chosen = random.choice([n for n in starts if n // weight != self.goal] or starts)
        return position_at(chosen, self.pegs, self.disks)


class Fault(Enum):
    """What is wrong with a value, which decides what `BadValue.detail` holds."""

    NOT_A_CHOICE = auto()  # The detail lists the choices.
    OUT_OF_RANGE = auto()  # The detail is the largest number allowed.
    NOT_A_POSITION = auto()  # The detail is the last peg.
    TOO_MANY_DISKS = auto()  # The detail is the most disks allowed.
    WRONG_LENGTH = auto()  # The detail is the number of disks asked for.
    NEEDS_THREE_PEGS = auto()
    NOT_A_DATE = auto()  # The detail is the earliest date.
    ALREADY_SOLVED = auto()  # The detail is the goal.
    SAME_AS_GOAL = auto()
    NOT_A_GOAL = auto()  # The detail is the last peg.
    NOT_HEIGHTS = auto()  # The detail is the last peg.
    NOT_ROADS = auto()  # The detail is the last peg.
    NOT_COLOURS = auto()
    WRONG_COLOUR_COUNT = auto()  # The detail is the number of disks.
    NOT_TOGETHER = auto()  # The detail is the other key.
    BREAKS_HEIGHTS = auto()  # The detail is the peg that is too short.
    BREAKS_COLOURS = auto()  # The detail is the upper of two disks of one colour.


class BadValue(ValueError):
    """A flag, a link or a save gives a key a value that it cannot have."""

    def __init__(self, key: str, value: str, fault: Fault, detail: str = "") -> None:
        super().__init__(f"{key}={value[:40]!r}: {fault.name.lower().replace('_', ' ')}")
        self.key = key
        self.value = value
        self.fault = fault
        self.detail = detail


def parse_choice(key: str, value: str, choices: Sequence[str]) -> str:
    for choice in choices:
        if value.strip().lower() == choice.lower():
            return choice
    raise BadValue(key, value, Fault.NOT_A_CHOICE, ", ".join(choices))


def parse_count(key: str, value: str, most: int) -> int:
    """A whole number from 1 to `most`, in plain digits."""
    digits = value.strip().lstrip("0")
    plain = digits.isascii() and digits.isdigit() and len(digits) <= len(str(most))
    if not plain or int(digits) > most:
        raise BadValue(key, value, Fault.OUT_OF_RANGE, str(most))
    return int(digits)


def parse_puzzle(
    fields: Mapping[str, str], random: Random, *, to_play: bool = True, allow_flaw: bool = False
) -> Puzzle:
    """Read the `PUZZLE_KEYS` and ignore the rest. It does not search for a way to the goal.

    A puzzle that is only to be solved or watched may be a tower of 64 disks, or solved already.
    With `allow_flaw`, its start or goal may break its own limits.
    """
    rule_set = parse_rule_set(fields)
    pegs = rule_set.pegs
    written = fields.get("start")
    shuffled = written is not None and written.strip().lower() == "random"
    given = None if written is None or shuffled else _parse_position("start", written, pegs)
    goal = _parse_position("goal", fields.get("goal", str(pegs)), pegs)

    custom = rule_set.has_limits or not goal.is_tower
    is_tower = not shuffled and (given is None or given.is_tower)
    by_formula = is_tower and not custom and rule_set.method is not Method.SEARCH
    most = MOST_WATCHED_DISKS if by_formula and not to_play else most_disks(pegs, custom=custom)
    lengths = {
        "start": len(given or ()),
        "goal": len(goal) if len(goal) > 1 else 0,
        "colours": len(rule_set.limits.colours),
    }
    disks = _parse_disks(fields, {key: n for key, n in lengths.items() if n}, most)

    goal = Position.tower(disks, goal[0]) if len(goal) == 1 else goal
    puzzle = Puzzle.between(given or Position.tower(disks), goal, rule_set)
    if not allow_flaw:
        if not shuffled:
            _check_limits(fields, "start", puzzle.start, rule_set)
        _check_limits(fields, "goal", goal, rule_set)
    if shuffled:
        return puzzle.shuffle(random)
    if to_play and puzzle.is_solved(puzzle.start):
        key = "start" if given else "goal"
        fault = Fault.SAME_AS_GOAL if puzzle.pattern else Fault.ALREADY_SOLVED
        raise BadValue(key, fields[key], fault, peg_name(puzzle.goal))
    return puzzle


def parse_rule_set(fields: Mapping[str, str]) -> RuleSet:
    pegs = int(parse_choice("pegs", fields.get("pegs", "3"), [str(n) for n in PEG_COUNTS]))
    rules = Rules(parse_choice("rules", fields.get("rules", "classic"), list(Rules)))
    if pegs not in peg_counts_for(rules):
        raise BadValue("rules", rules.value, Fault.NEEDS_THREE_PEGS)
    if "roads" in fields and "rules" in fields:
        raise BadValue("roads", fields["roads"], Fault.NOT_TOGETHER, "rules")

    def read(key: str, parse: Callable[[str], T], fault: Fault, default: T) -> T:
        try:
            return parse(fields[key]) if key in fields else default
        except ValueError:
            raise BadValue(key, fields[key], fault, peg_name(pegs - 1)) from None

    limits = Limits(
        read("heights", partial(parse_heights, pegs=pegs), Fault.NOT_HEIGHTS, NO_LIMITS.heights),
        read("roads", partial(parse_roads, pegs=pegs), Fault.NOT_ROADS, NO_LIMITS.roads),
        read("colours", parse_colours, Fault.NOT_COLOURS, NO_LIMITS.colours),
    )
    return RuleSet(pegs, rules, limits)


def _parse_disks(fields: Mapping[str, str], lengths: Mapping[str, int], most: int) -> int:
    """`lengths` has the number of disks in each value that names them all."""
    for key, length in lengths.items():
        if length > most:
            raise BadValue(key, fields[key], Fault.TOO_MANY_DISKS, str(most))
    default = next(iter(lengths.values()), DEFAULT_DISKS)
    disks = parse_count("disks", fields.get("disks", str(default)), most)
    for key, length in lengths.items():
        if length != disks:
            fault = Fault.WRONG_COLOUR_COUNT if key == "colours" else Fault.WRONG_LENGTH
            raise BadValue(key, fields[key], fault, str(disks))
    return disks


def _parse_position(key: str, text: str, pegs: int) -> Position:
    try:
        return Position.parse(text.strip(), pegs)
    except ValueError:
        if key == "start":
            raise BadValue(key, text, Fault.NOT_A_POSITION, peg_name(pegs - 1)) from None
        if len(text.strip()) > 1:
            raise BadValue(key, text, Fault.NOT_A_GOAL, peg_name(pegs - 1)) from None
        raise BadValue(key, text, Fault.NOT_A_CHOICE, ", ".join(PEG_LETTERS[:pegs])) from None


def _check_limits(
    fields: Mapping[str, str], key: str, position: Position, rule_set: RuleSet
) -> None:
    """Where the position is only the default, the limit that was given takes the blame."""
    match rule_set.flaw(position):
        case PegFull(peg, _):
            key = key if key in fields else "heights"
            raise BadValue(key, fields[key], Fault.BREAKS_HEIGHTS, peg_name(peg))
        case SameColour(disk, _, _):
            key = key if key in fields else "colours"
            raise BadValue(key, fields[key], Fault.BREAKS_COLOURS, str(disk))
