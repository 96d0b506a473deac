"""A list of moves in a few bytes each."""

from array import array
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Generic, NamedTuple, TypeVar

from ..text.language import later
from .remarks import Remark, Unreadable

_LISTED_LINES = 8
_MOST_KINDS = 1 << 16

Kind = TypeVar("Kind", bound=Hashable)


class Track(Generic[Kind]):
    """A long sequence of few different values, each with the number of its line."""

    def __init__(self) -> None:
        self.kinds: dict[Kind, int] = {}
        self.order = array("H")
        self.lines = array("I")

    def index_of(self, value: Kind) -> int:
        index = self.kinds.setdefault(value, len(self.kinds))
        if index >= _MOST_KINDS:
            raise Unreadable(later("This is not a list of moves."))
        return index

    def add(self, line: int, value: Kind) -> None:
        self.order.append(self.index_of(value))
        self.lines.append(line)

    def mapped(self, values: Iterable["Written | None"]) -> "Track[Written]":
        """With a move in place of each kind in turn, and without the kinds that get None."""
        moves: Track[Written] = Track()
        indices = [None if each is None else moves.index_of(each) for each in values]
        if indices == list(range(len(indices))):
            moves.order, moves.lines = self.order, self.lines
        else:
            kept = bytes(map([each is not None for each in indices].__getitem__, self.order))
            numbers = [each or 0 for each in indices]
            moves.order.extend(map(numbers.__getitem__, compress(self.order, kept)))
            moves.lines.extend(compress(self.lines, kept))
        return moves

    def first_line(self, value: Kind) -> int:
        return self.lines[self.order.index(self.kinds[value])]

    def __len__(self) -> int:
        return len(self.order)

    def __iter__(self) -> Iterator[Kind]:
        return map(list(self.kinds).__getitem__, self.order)


@dataclass
class Skipped:
    """The lines that held no move: how many, and the first few."""

    count: int = 0
    first: list[int] = field(default_factory=list)
    last: int = 0

    def add(self, line: int) -> None:
        self.count += line != self.last
        self.last = line
        if len(self.first) < _LISTED_LINES or line < self.first[-1]:
            self.first = sorted({*self.first, line})[:_LISTED_LINES]


class Written(NamedTuple):
    """A move as it stands in the list."""

    source: str | None  # It is None in a move such as "disk 1 to C".
    target: str
    disk: int | None = None
    number: int | None = None  # A number with no label either counts the moves or names the disk.


class Order(NamedTuple):
    """A move that is asked for, legal or not."""

    disk: int | None
    source: int | None
    target: int


@dataclass(frozen=True)
class MoveList:
    """A list whose pegs and disks are known, ready to be played."""

    disks: int
    written: Track[Written]
    orders: Sequence[Order]  # There is one for each kind of `written`.
    remarks: Sequence[Remark]

    def __iter__(self) -> Iterator[Order]:
        return map(self.orders.__getitem__, self.written.order)


@dataclass
class Found:
    """A list's moves as written, and what a verdict on them must not hang on."""

    moves: Track[Written]
    skipped: Skipped = field(default_factory=Skipped)
    size: tuple[int, int] | None = None  # It holds a line's number and the disks that it states.
    remarks: list[Remark] = field(default_factory=list)
    suspect: int | None = None  # This line may be why the list fails, if it does.
    doubtful: list[int] = field(default_factory=list)  # These lines could be read the other way.
    other: Track[Written] | None = None  # It is the list with them read so.
    caution: Remark | None = None
    has_guessed_pegs: bool = False
    has_guessed_disks: bool = False
