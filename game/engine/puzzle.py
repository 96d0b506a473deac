"""A puzzle, and the one parser that reads it from flags, links and saves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from random import Random

from .errors import ImpossiblePuzzle
from .position import PEG_LETTERS, Position, parse_peg, peg_name
from .rule_set import PEG_COUNTS, Method, RuleSet, peg_counts_for
from .rules import Rules

PUZZLE_KEYS = ("disks", "pegs", "rules", "start", "goal")
DEFAULT_DISKS = 4
MOST_WATCHED_DISKS = 64
_MOST_SEARCHED_POSITIONS = 1 << 26  # A table of more would take gigabytes to build.

_shared_rule_set = lru_cache(typed=True)(RuleSet)  # Every move asks for its puzzle's rules.


def most_disks(pegs: int) -> int:
    """The largest playable puzzle: one whose every position can be searched."""
    return 8 if pegs == 5 else 10


@dataclass(frozen=True)
class Puzzle:
    """A start, the rules and a goal, which must fit together or raise `ImpossiblePuzzle`."""

    start: Position
    pegs: int
    rules: Rules
    goal: int
    # A shuffle can draw a tower on A, and that must not pass for the ranked puzzle.
    shuffled: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        rule_set = self.rule_set
        if not isinstance(self.start, Position) or not self.start:
            raise ImpossiblePuzzle("the start must be a Position with at least one disk")
        if not all(map(rule_set.has_peg, {*self.start, self.goal})):
            raise ImpossiblePuzzle(f"the start and the goal must be on the {self.pegs} pegs")
        if self.needs_search and self.pegs**self.disks > _MOST_SEARCHED_POSITIONS:
            raise ImpossiblePuzzle(f"{self.disks} disks have too many positions to search")

    @classmethod
    def tower(
        cls, disks: int, pegs: int = 3, rules: Rules = Rules.CLASSIC, goal: int | None = None
    ) -> "Puzzle":
        return cls(Position.tower(disks), pegs, rules, pegs - 1 if goal is None else goal)

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def rule_set(self) -> RuleSet:
        return _shared_rule_set(self.pegs, self.rules)

    @property
    def needs_search(self) -> bool:
        """Whether the minimum is known only from a table of every position."""
        method = self.rule_set.method
        return method is Method.SEARCH or (
            method is Method.FRAME_STEWART and not self.start.is_tower
        )

    @property
    def is_playable(self) -> bool:
        """Whether it is small enough for the board and has a move left, or can only be watched."""
        return self.disks <= most_disks(self.pegs) and not self.is_solved(self.start)

    @property
    def is_standard(self) -> bool:
        """Whether it starts from a tower on A that no shuffle drew."""
        return self.start.is_tower_on(0) and not self.shuffled

    @property
    def is_classic(self) -> bool:
        """Three pegs and classic rules: the puzzle of the textbooks."""
        return self.pegs == 3 and self.rules is Rules.CLASSIC

    def is_solved(self, position: Position) -> bool:
        return position.is_tower_on(self.goal)

    def shuffle(self, random: Random) -> "Puzzle":
        """Any position with the largest disk off the goal, each as likely as the next."""
        smaller = [random.randrange(self.pegs) for _ in range(self.disks - 1)]
        largest = random.choice([peg for peg in range(self.pegs) if peg != self.goal])
        return replace(self, start=Position([*smaller, largest]), shuffled=True)

    def with_one_more_disk(self, random: Random) -> "Puzzle | None":
        if self.disks >= most_disks(self.pegs):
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
        if self.goal != self.pegs - 1:
            fields["goal"] = peg_name(self.goal)
        return fields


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


def parse_puzzle(fields: Mapping[str, str], random: Random, *, to_play: bool = True) -> Puzzle:
    """Read the `PUZZLE_KEYS` and ignore the rest.

    A puzzle that is only to be solved or watched may be a tower of 64 disks, or solved already.
    """
    pegs = int(parse_choice("pegs", fields.get("pegs", "3"), [str(n) for n in PEG_COUNTS]))
    rules = Rules(parse_choice("rules", fields.get("rules", "classic"), list(Rules)))
    if pegs not in peg_counts_for(rules):
        raise BadValue("rules", rules.value, Fault.NEEDS_THREE_PEGS)
    goal = _parse_goal(fields.get("goal", str(pegs)), pegs)

    written = fields.get("start")
    shuffled = written is not None and written.strip().lower() == "random"
    given = None if written is None or shuffled else _parse_start(written, pegs)
    is_tower = not shuffled and (given is None or given.is_tower)
    by_formula = is_tower and RuleSet(pegs, rules).method is not Method.SEARCH
    most = MOST_WATCHED_DISKS if by_formula and not to_play else most_disks(pegs)
    if given is not None and len(given) > most:
        raise BadValue("start", fields["start"], Fault.TOO_MANY_DISKS, str(most))
    default = len(given) if given else DEFAULT_DISKS
    disks = parse_count("disks", fields.get("disks", str(default)), most)
    if given is not None and len(given) != disks:
        raise BadValue("start", fields["start"], Fault.WRONG_LENGTH, str(disks))

    puzzle = Puzzle(given or Position.tower(disks), pegs, rules, goal)
    if shuffled:
        return puzzle.shuffle(random)
    if to_play and puzzle.is_solved(puzzle.start):
        key = "start" if given else "goal"
        raise BadValue(key, fields[key], Fault.ALREADY_SOLVED, peg_name(goal))
    return puzzle


def _parse_goal(text: str, pegs: int) -> int:
    goal = parse_peg(text.strip(), pegs)
    if goal is None:
        raise BadValue("goal", text, Fault.NOT_A_CHOICE, ", ".join(PEG_LETTERS[:pegs]))
    return goal


def _parse_start(text: str, pegs: int) -> Position:
    try:
        return Position.parse(text.strip(), pegs)
    except ValueError:
        raise BadValue("start", text, Fault.NOT_A_POSITION, peg_name(pegs - 1)) from None
