"""A list as records of one character each, and the ways in which those can be read."""

import zlib
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import cached_property
from itertools import chain, count, islice, repeat
from typing import Generic, NamedTuple, TypeVar

from ..text import BadInput, Remark, Translator, msgid
from ..text.phrases import quote
from .blocks import Block

Fields = Mapping[str, str]  # These are puzzle keys, and `names` with a line for each --names.
Peg = TypeVar("Peg", str, int)
_FIRST_CODE = ord("\n") + 1  # Low codes are ASCII, which Python translates fastest.
_MOST_KINDS = 20_000
_UNCLEAR = msgid(
    "“{text}” could be a move, but is written unlike the rest. "
    "Write every move alike, like “A -> C”, or take the line out."
)


class Unreadable(BadInput):
    """A list cannot be read, and so gets no verdict."""

    def __init__(self, message: str, line: int | None = None, **values: object) -> None:
        super().__init__(message, **values)
        self.line = line

    def worded(self, tr: Translator) -> str:
        reason = super().worded(tr)
        return tr("Line {line}: {reason}", line=self.line, reason=reason) if self.line else reason


class Written(NamedTuple, Generic[Peg]):
    """A move as it stands in the list, legal or not, with its pegs by name or by number."""

    source: Peg | None  # There is no source in a move such as "disk 1 to C".
    target: Peg
    disk: int | None = None
    is_on_top: bool = True  # A position can show that the disk went under another.


class Look(IntEnum):
    """How much of a move a record has."""

    CRASH = auto()
    ERROR = auto()  # The line speaks of an error, which need not be a crash.
    TEXT = auto()
    HINT = auto()  # The line has a peg or a disk, or is a title or a call.
    TORN = auto()  # The line has the words of a move, but not both pegs.
    PAIR = auto()  # The line has two pegs, but nothing says that they make a move.
    UNLIKE = auto()  # The line is a move in other words, if it stands among the moves.
    JOINED = auto()  # The line is a move with other text.
    TWIN = auto()  # The line is a move in nearly the usual words.
    PROMPTED = auto()  # The line is a move after a prompt.
    USUAL = auto()


@dataclass(frozen=True)
class Record:
    """A line, or the part of one that holds a move."""

    look: Look
    text: str = field(default="", compare=False)  # This is the start of the first such line.
    move: Written[str] | None = None
    words: int = 0  # Records with the same look and words are a family, and are all read alike.
    numbers: tuple[int, ...] = ()  # So many stand before, between and after the pegs.
    size: int | None = None
    may_sum_up: bool = False  # Its wording would suit a title or a closing sentence.

    def unclear(self, line: int) -> Unreadable:
        return Unreadable(_UNCLEAR, line, text=quote(self.text))


class Track:
    """The text with a code in place of each record. It is packed, so that any size fits."""

    def __init__(self) -> None:
        self.codes: dict[Record, str] = {}
        self.blocks: list[tuple[int, bytes]] = []

    def encode(self, records: Iterable[Record]) -> str:
        if len(codes := self.codes) > _MOST_KINDS:
            raise Unreadable(msgid("This is not a list of moves."))
        return "".join(codes.setdefault(each, chr(_FIRST_CODE + len(codes))) for each in records)

    def add(self, first: int, lines: Iterable[str]) -> None:
        self.blocks.append((first, zlib.compress("\n".join(lines).encode(), 1)))

    def texts(self, kept: Container[str]) -> Iterator[Block]:
        table = {ord(code): code if code in kept else None for code in ("\n", *self.codes.values())}
        return ((n, zlib.decompress(packed).decode().translate(table)) for n, packed in self.blocks)

    def lines(self, codes: Iterable[str]) -> Iterator[int]:
        """The line of each record that has one of the codes."""
        blocks = (
            (n, text.split("\n")) for n, text in self.texts({"\n", *codes}) if text.strip("\n")
        )
        each_line = (map(repeat, count(n), map(len, lines)) for n, lines in blocks)
        return chain.from_iterable(chain.from_iterable(each_line))


@dataclass(frozen=True)
class Reading:
    """Which records are taken for which moves, and what else the list is taken to say."""

    track: Track
    moves: Mapping[str, Written[str]]
    span: tuple[int, int | None] = (0, None)  # Only this slice of the moves counts.
    size: tuple[int, int] | None = None  # A size is a line's number and the disks it states.
    remarks: tuple[Remark, ...] = ()
    home: int | None = None  # Only positions show where the tower starts.

    def __iter__(self) -> Iterator[str]:
        codes = chain.from_iterable(text for _, text in self.track.texts(self.moves))
        return codes if self.span == (0, None) else islice(codes, *self.span)

    def __len__(self) -> int:
        return self.counts.total()

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(iter(self))

    def move(self, place: int) -> Written[str]:
        return self.moves[next(islice(self, place % len(self), None))]

    def line(self, place: int) -> int:
        return next(islice(self.track.lines(self.moves), self.span[0] + place, None))


class When(Enum):
    """Which verdicts a doubt turns into a refusal."""

    ALWAYS = auto()
    LEGAL = auto()  # No move before it is illegal.
    BETTER = auto()  # The rival reading gets further.
    FAILING = auto()  # The list fails, and the rival, if there is one, solves the puzzle.
    PASSING = auto()  # The list passes, and the rival, if there is one, does not.


class Doubt(NamedTuple):
    """What a verdict must not hang on, and the refusal to give if it does."""

    refusal: Unreadable
    when: When
    rival: Callable[[], Reading] | None = None
