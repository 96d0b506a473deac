"""Decides which records are moves, and what the verdict must not hang on.

Titles and totals stand before and after the moves. What a program prints between them, it prints
again and again.
"""

from array import array
from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import partial
from itertools import compress, count, groupby
from typing import NamedTuple

from ..text import Remark, msgid
from ..text.phrases import quote
from .move_list import Ambiguity, FoundMoves, Track, Unreadable, Written

_FEW = 3  # Fewer records than this show no pattern.
_MOST_DOUBTS = 20
NO_MOVES = msgid("No moves were found. Write one in each line, like “A -> C”.")
_LEFT_OUT = msgid("Line {line} could be a move, but is taken for a title or a remark.")
_UNCLEAR = msgid(
    "“{text}” could be a move, but is written unlike the rest. "
    "Write every move alike, like “A -> C”, or take the line out."
)


class Look(IntEnum):
    """How much of a move a record has."""

    TEXT = auto()
    HINT = auto()  # The line has a peg or a disk, or is a title or a call.
    TORN = auto()  # The line has the words of a move, but not both pegs.
    PAIR = auto()  # The line has two pegs, but nothing says that they make a move.
    UNLIKE = auto()  # The line is a move in other words, if it stands among the moves.
    JOINED = auto()  # The line is a move with other text.
    TWIN = auto()  # The line is a move in nearly the usual words, or after a prompt.
    USUAL = auto()


class Family(NamedTuple):
    """What the records have in common that are all read alike."""

    look: Look
    words: frozenset[str]


@dataclass(frozen=True)
class Record:
    """A line, or the part of one that holds a move."""

    family: Family
    move: Written | None
    size: int | None
    line: str = field(compare=False)


def choose_moves(records: Track[Record]) -> FoundMoves:
    are_odd = records.marks(lambda record: record.family.look < Look.USUAL)
    distinct, span_of_moves = [*records.distinct], range(are_odd.find(0), are_odd.rfind(0))
    odd_places = array("I", compress(count(), are_odd))
    counts: Counter[Family] = Counter()
    inner: set[Family] = set()  # These families have a record between two usual moves.
    firsts: dict[tuple[Family, int | None], tuple[int, Record]] = {}
    for place in odd_places:
        record = distinct[records.order[place]]
        counts[record.family] += 1
        firsts.setdefault((record.family, record.size), (records.lines[place], record))
        if place in span_of_moves:
            inner.add(record.family)

    def move_in(record: Record, flipped: Family | None = None) -> Written | None:
        """`flipped` is read the other way: its moves as text, or its text as moves."""
        is_move = record.family.look >= (Look.UNLIKE if record.family in inner else Look.JOINED)
        return record.move if is_move != (record.family == flipped) else None

    found = FoundMoves(records.mapped(move_in))
    if not found.moves:
        raise Unreadable(NO_MOVES)
    left_out = (place for place in odd_places if not move_in(distinct[records.order[place]]))
    for line, _ in groupby(map(records.lines.__getitem__, left_out)):
        found.skipped.add(line)
    for line, record in firsts.values():
        look, is_inner = record.family.look, record.family in inner
        refusal = Unreadable(_UNCLEAR, line, text=quote(record.line.strip()))
        is_unclear = _is_unclear(record.family, counts, len(found.moves), is_inner=is_inner)
        if (is_unclear and not move_in(record)) or len(found.ambiguities) > _MOST_DOUBTS:
            raise refusal
        is_second_run = found.size and record.size not in (None, found.size[1]) and not record.move
        if is_second_run or (is_inner and Look.TORN <= look < Look.TWIN):
            found.ambiguities.append(Ambiguity(refusal))
        if record.move:
            rival = partial(records.mapped, partial(move_in, flipped=record.family))
            found.ambiguities.append(
                Ambiguity(refusal, rival, look not in (Look.UNLIKE, Look.JOINED))
            )
        if look is Look.UNLIKE and not is_inner:
            found.caution = found.caution or Remark(_LEFT_OUT, line=line)
        found.size = found.size or ((line, record.size) if record.size else None)
    return found


def _is_unclear(family: Family, counts: Counter[Family], moves: int, *, is_inner: bool) -> bool:
    """Whether no verdict can be given if these records are left out."""
    is_lone = counts[family] < min(_FEW, moves - 1) or moves < _FEW
    if is_lone and (family.look is Look.TORN or (is_inner and family.look > Look.TEXT)):
        return True
    # What repeats more often than the moves may be the real list.
    if family.look is Look.PAIR:
        return sum(n for each, n in counts.items() if each.look is Look.PAIR) > max(moves, 2)
    is_repeated = counts[family] >= _FEW and (moves == 2 or (moves == 1 and bool(family.words)))
    return is_repeated or (family.look is Look.UNLIKE and moves < _FEW)
