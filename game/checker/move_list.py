"""A list of moves in a few bytes each."""

import re
from array import array
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from ..text import BadInput, Remark, Translator, msgid

_LISTED_LINES = 8
_MOST_KINDS = 1 << 16

Kind = TypeVar("Kind", bound=Hashable)


class Unreadable(BadInput):
    """A list cannot be read, and so gets no verdict."""

    def __init__(self, message: str, line: int | None = None, **values: object) -> None:
        super().__init__(message, **values)
        self.line = line

    def worded(self, tr: Translator) -> str:
        reason = super().worded(tr)
        return tr("Line {line}: {reason}", line=self.line, reason=reason) if self.line else reason


class Track(Generic[Kind]):
    """A long sequence of few different values, each with the number of its line."""

    def __init__(self) -> None:
        self.distinct: dict[Kind, int] = {}
        self.order = array("H")
        self.lines = array("I")

    def index_of(self, value: Kind) -> int:
        index = self.distinct.setdefault(value, len(self.distinct))
        if index >= _MOST_KINDS:
            raise Unreadable(msgid("This is not a list of moves."))
        return index

    def add(self, line: int, value: Kind) -> None:
        self.order.append(self.index_of(value))
        self.lines.append(line)

    def marks(self, test: Callable[[Kind], bool]) -> bytes:
        return bytes(map([*map(test, self.distinct)].__getitem__, self.order))

    def mapped(self, move_in: Callable[[Kind], "Written | None"]) -> "Track[Written]":
        """With a move in place of each value, and without the values that have none."""
        track: Track[Written] = Track()
        indices = [track.index_of(move) if move else 0 for move in map(move_in, self.distinct)]
        # Runs of kept values are copied whole, which is much faster than one at a time.
        for run in re.finditer(b"\1{1,9999}", self.marks(lambda value: bool(move_in(value)))):
            track.order.fromlist([indices[n] for n in self.order[run.start() : run.end()]])
            track.lines += self.lines[run.start() : run.end()]
        return track

    def first_line(self, value: Kind) -> int:
        return self.lines[self.order.index(self.distinct[value])]

    def __getitem__(self, place: int) -> Kind:
        return list(self.distinct)[self.order[place]]

    def __len__(self) -> int:
        return len(self.order)

    def __iter__(self) -> Iterator[Kind]:
        return map(list(self.distinct).__getitem__, self.order)


@dataclass
class Skipped:
    """The lines that held no move: how many, and the first few."""

    count: int = 0
    first: list[int] = field(default_factory=list)

    def add(self, line: int) -> None:
        self.count += 1
        if len(self.first) < _LISTED_LINES:
            self.first.append(line)


class Written(NamedTuple):
    """A move as it stands in the list."""

    source: str | None  # There is no source in a move such as "disk 1 to C".
    target: str
    disk: int | None = None


class AskedMove(NamedTuple):
    """A move that is asked for, legal or not."""

    disk: int | None
    source: int | None
    target: int


@dataclass(frozen=True)
class MoveList:
    """A list whose pegs and disks are known, ready to be played."""

    disks: int
    written: Track[Written]
    asked: Sequence[AskedMove]  # There is one for each kind of `written`.
    remarks: Sequence[Remark]

    def __iter__(self) -> Iterator[AskedMove]:
        return map(self.asked.__getitem__, self.written.order)


class Ambiguity(NamedTuple):
    """What a verdict must not hang on, and the refusal to give if it does."""

    refusal: Unreadable
    rival: Callable[[], Track[Written]] | None = None  # With none, it may explain any failure.
    is_slight: bool = False  # A slight one counts only if the rival reading is the shortest.


@dataclass
class FoundMoves:
    """A list's moves as written, and what else its lines say."""

    moves: Track[Written]
    skipped: Skipped = field(default_factory=Skipped)
    size: tuple[int, int] | None = None  # A size is a line's number and the disks it states.
    remarks: list[Remark] = field(default_factory=list)
    ambiguities: list[Ambiguity] = field(default_factory=list)
    caution: Remark | None = None
    crash: Remark | None = None
