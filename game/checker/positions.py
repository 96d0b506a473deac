"""Pictures of the pegs: to set aside beside moves, or to read where a list has nothing else."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from ..engine import Position
from ..text import Remark, msgid
from .move_list import Doubt, Look, Reading, Record, Track, Unreadable, When, Written
from .words import LINK, numbers_in, spaced, usual_places

_LABEL = r"\b(?:[A-Ea-e]|(?i:peg|rod|tower|pole|slupek|wieza|palik) \d) [:=|]"
# The disks of one peg stand in brackets, or after its name.
_STACK = re.compile(
    rf"(?:\b(\w{{1,12}}) [:=|→] )?([\[(][\d ,]*[\])])|({_LABEL})([\d ,|-]*+)(?![\[(\\])"
)
_BETWEEN = Remark(msgid("The moves are those between the positions."))
_NO_STEP = msgid(
    "This is not a position one move from the last. Print one after every move, like "
    "“[3, 2] [] [1]”, and give any start but a tower with --start."
)
_places = lru_cache(maxsize=100)(usual_places)


def without_picture(text: str, is_drawn: bool = False) -> str:
    """In a list of moves some number would recur, as no disk does in a picture."""
    stacks = _stacks(text)
    is_one_peg = re.fullmatch(rf"(?:\w+ )?{_LABEL}[\W\d]*", text)
    if (
        is_drawn
        or is_one_peg
        or (2 < len(stacks) < 6 and _position(_in_order(stacks, len(stacks))))
    ):
        return " ".join(_STACK.sub(" ", text).split())
    return text


class PositionReader:
    """Makes a record of the step from each position to the next."""

    def __init__(self, pegs: int, start: Position | None) -> None:
        self._pegs, self._before = pegs, start
        self._held: list[tuple[str, str]] = []  # Each peg may have a line of its own.
        self._is_top_first: bool | None = None  # The first peg with two disks settles it.
        self._has_moved = False
        self._start = start
        self.disks = 0

    def records(self, line: str) -> list[Record]:
        text = line if re.fullmatch(r"[][0-9 ,]*", line) else spaced(line)
        stacks, has_text = _stacks(text), re.search(r"\w", text)
        held = self._held = stacks if has_text and len(stacks) != 1 else self._held + stacks
        if spelt := re.fullmatch(r"\W*(?:\d+\W+)?([A-E]{3,64})\W*", text):
            return self._step(Position.parse(spelt[1]), [])
        if len(held) >= self._pegs:
            self._held, rows = [], _in_order(held, self._pegs)
            return self._step(_position(rows), rows)
        # A closing sentence names the start, and any other peg makes it a further move.
        move = self._has_moved and re.search(rf"\b([A-E]) {LINK} (?:\w+ )?[A-E]\b", text)
        if move and move[1] != str(self._start)[0]:
            return [Record(Look.TORN)]
        return [Record(Look.TEXT)] if has_text and len(stacks) != 1 else []

    def reading(self, track: Track) -> tuple[Reading, list[Doubt]]:
        """The moves end at a position that cannot be read, but one of them may be illegal."""
        moves = {code: each.move for each, code in track.codes.items() if each.move}
        torn = next(track.lines(track.codes.get(Record(Look.TORN), "")), None)
        end = torn and sum(1 for _ in takewhile(torn.__gt__, track.lines(moves)))
        refusal = Unreadable(_NO_STEP, torn or track.blocks[-1][0] - 1 or 1)
        if not (moves and self._start and end != 0):
            raise refusal
        size = next(track.lines(moves)), self.disks
        reading = Reading(track, moves, (0, end), size, (_BETWEEN,), self._start[0])
        return reading, [Doubt(refusal, When.LEGAL)] * bool(torn or self._held[1:])

    def _step(self, position: Position | None, rows: list[list[int]]) -> list[Record]:
        # Many programs print only after each move.
        before = self._before or (position and Position.tower(len(position), position[-1]))
        self.disks = self.disks or len(position or ())
        if not (
            position and before and len(position) == len(before) and max(position) < self._pegs
        ):
            return [Record(Look.TORN)]
        self._before, self._start = position, self._start or before
        moved = [n for n, peg in enumerate(position) if peg != before[n]]
        disordered = [
            peg for peg, row in enumerate(rows) if not self._is_ordered(row, position, peg)
        ]
        # A first move of any disk but the smallest shows that they are numbered from the largest.
        is_upside_down = any(moved) and before.is_tower and not self._has_moved
        if moved[1:] or is_upside_down or {*disordered} - {position[n] for n in moved}:
            return [Record(Look.TORN)]
        self._has_moved |= bool(moved)
        steps = (
            Written("abcde"[before[n]], "abcde"[position[n]], n + 1, not disordered) for n in moved
        )
        return [Record(Look.USUAL, move=step) for step in steps]

    def _is_ordered(self, row: list[int], position: Position, peg: int) -> bool:
        disks = [n for n in row if n] if len(row) > position.count(peg) else row
        if disks[1:] and self._is_top_first is None:
            self._is_top_first = disks[0] < disks[-1]
        return disks == sorted(disks, reverse=not self._is_top_first)


def _stacks(text: str) -> list[tuple[str, str]]:
    return [((a or c[-3:-2]).lower(), b or d) for a, b, c, d in _STACK.findall(text)]


def _in_order(stacks: Sequence[tuple[str, str]], pegs: int) -> list[list[int]]:
    """The numbers on each peg, from A on."""
    places = _places(tuple(name for name, _ in stacks[:6]), pegs)
    if len(set(places.values())) == len(stacks):
        stacks = sorted(stacks, key=lambda stack: places[stack[0]])
    return [numbers_in(disks) for _, disks in stacks]


def _position(rows: list[list[int]]) -> Position | None:
    """Disks count from 0 or from 1. From 1, a 0 may fill an empty place."""
    found = sorted((n, peg) for peg, row in enumerate(rows) for n in row)
    for smallest in (0, 1):
        disks = [pair for pair in found if pair[0] >= smallest]
        if disks and all(disk == n for n, (disk, _) in enumerate(disks, smallest)):
            return Position(peg for _, peg in disks)
    return None
