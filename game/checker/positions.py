"""Pictures of the pegs: to set aside beside moves, or to read where a list has nothing else."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ..engine import Position
from ..text import Remark, msgid
from .decoding import Lines
from .move_list import FoundMoves, Skipped, Track, Unreadable, Written
from .words import numbers_in, spaced, usual_places

_LABEL = r"\b(?:[A-Ea-e]|(?i:peg|rod|tower|pole|slupek|wieza|palik) \d) [:=|]"
# The disks of one peg stand in brackets, or after its name.
_STACK = re.compile(
    rf"(?:\b(\w{{1,12}}) [:=|] )?([\[(][\d ,]*[\])])|({_LABEL})([\d ,|-]*+)(?![\[(\\])"
)
_NO_STEP = msgid(
    "This is not a position one move from the last. Print one after every move, like "
    "“[3, 2] [] [1]”, and give any start but a tower with --start."
)


def without_picture(text: str, is_drawn: bool = False) -> str:
    """In a list of moves some number would recur, as no disk does in a picture."""
    stacks = _stacks(text)
    is_one_peg = re.fullmatch(rf"(?:\w+ )?{_LABEL}[\W\d]*", text)
    if is_drawn or is_one_peg or (2 < len(stacks) < 6 and _position(stacks, len(stacks))):
        text = " ".join(_STACK.sub(" ", text).split())
    return re.sub(r"^[ |]*A[ |]+B[ |]+C[ |]*$", "", text)


def disks_pictured(lines: Iterable[str], pegs: int) -> int:
    return max([0, *(len(each or ()) for _, each in _positions(enumerate(lines), pegs, Skipped()))])


def read_positions(lines: Lines, pegs: int, start: Position | None) -> FoundMoves:
    found = FoundMoves(
        Track(), remarks=[Remark(msgid("The moves are those between the positions."))]
    )
    before = start
    for line, position in _positions(lines, pegs, found.skipped):
        # Many programs print only after each move.
        before = before or (position and Position.tower(len(position), position[-1]))
        if not (position and before and len(position) == len(before) and max(position) < pegs):
            raise Unreadable(_NO_STEP, line)
        moved = [n for n, peg in enumerate(position) if peg != before[n]]
        # A first move of any disk but the smallest shows that they are numbered from the largest.
        if moved[1:] or (any(moved) and before.is_tower and not found.moves):
            raise Unreadable(_NO_STEP, line)
        for n in moved:
            found.moves.add(line, Written("abcde"[before[n]], "abcde"[position[n]], n + 1))
        before, found.size = position, found.size or (line, len(position))
    if not found.moves:
        raise Unreadable(_NO_STEP, found.size[0] if found.size else None)
    return found


def _positions(lines: Lines, pegs: int, skipped: Skipped) -> Iterator[tuple[int, Position | None]]:
    held: list[tuple[str, str]] = []  # Each peg may have a line of its own.
    for number, line in lines:
        stacks = _stacks(text := spaced(line))
        has_text = re.search(r"\w", text)
        held = stacks if has_text and len(stacks) != 1 else held + stacks
        if spelt := re.fullmatch(r"\W*(?:\d+\W+)?([A-E]{3,64})\W*", text):
            yield number, Position.parse(spelt[1])
        elif len(held) >= pegs:
            yield number, _position(held, pegs)
            held = []
        elif has_text and len(stacks) != 1:
            skipped.add(number)


def _stacks(text: str) -> list[tuple[str, str]]:
    return [((a or c[-3:-2]).lower(), b or d) for a, b, c, d in _STACK.findall(text)]


def _position(stacks: Sequence[tuple[str, str]], pegs: int) -> Position | None:
    """Disks count from 0 or from 1. From 1, a 0 may fill an empty place."""
    places = usual_places(tuple(name for name, _ in stacks[:6]), pegs)
    if len(set(places.values())) == len(stacks):
        stacks = sorted(stacks, key=lambda stack: places[stack[0]])
    found = [(n, peg) for peg, (_, each) in enumerate(stacks) for n in numbers_in(each)]
    for smallest in (0, 1):
        disks = sorted(pair for pair in found if pair[0] >= smallest)
        if disks and all(disk == n for n, (disk, _) in enumerate(disks, smallest)):
            return Position(peg for _, peg in disks)
    return None
