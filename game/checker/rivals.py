"""The other plain ways to read the lines that are taken for moves."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations

from ..text import Remark, msgid
from .move_list import Doubt, Reading, Unreadable, When, Written
from .reading import Reader
from .words import numbers_in

UNCLEAR_PEGS = msgid("It is unclear where the pegs are named. Write each move like “A -> C”.")
_HEADER = msgid("Line {line} is read as the number of disks and the number of moves.")
_NOT_THE_DISK = msgid(
    "The number here is not that of the disk which would move. "
    "Number the disks from the smallest, or leave the numbers out."
)


def without_header(reading: Reading, reader: Reader) -> tuple[Reading, list[Doubt]]:
    """Among bare numbers, the first or last line may be the task and not a move."""
    if reader.has_words:
        return reading, []
    line, rest = reading.line(0), replace(reading, span=(1, None))
    first = next(each for each, code in reading.track.codes.items() if code == next(iter(reading)))
    refusal, numbers = first.unclear(line), numbers_in(first.text)
    if numbers == [2, 3] and len(reading) == 4:
        remarks = (*reading.remarks, Remark(_HEADER, line=line))
        headed = replace(rest, size=(line, 2), remarks=remarks)
        return headed, [Doubt(refusal, When.BETTER, lambda: reading)]
    when = When.BETTER if numbers == [2, 3] and len(reading) < 4 else When.FAILING
    doubts = [Doubt(refusal, when, lambda: rest)] if numbers else []
    if len(reading) == 4 and {*reading.move(3)[:2]} == {"2", "3"}:
        last = Unreadable(UNCLEAR_PEGS, reading.line(3))
        doubts.append(Doubt(last, When.FAILING, partial(replace, reading, span=(0, 3))))
    return reading, doubts


def rivals(reading: Reading, reader: Reader) -> Iterator[Doubt]:
    template, moves, first = reader.template, reading.moves, reading.move(0)
    unclear = Unreadable(UNCLEAR_PEGS, line := reading.line(0))
    names = {name for move in moves.values() for name in move[:2] if name}

    def each_as(change: Callable[[Written[str]], Written[str]]) -> Callable[[], Reading]:
        return partial(replace, reading, moves={code: change(each) for code, each in moves.items()})

    def turned(source: int, target: int, move: Written[str]) -> Written[str]:
        pegs = [move.source or "", move.target, *names - {*move[:2]}, move.target]
        return Written(pegs[source], pegs[target], None if reader.disk_place else move.disk)

    disks = {move.disk or 0 for move in moves.values()}
    if reader.disk_place or first.disk == max(disks) > min(disks) > 0 or not template.has_source:
        bare = each_as(lambda move: Written(move.source or str(move.disk), move.target))
        yield Doubt(Unreadable(_NOT_THE_DISK, line), When.FAILING, bare)
    if len(reading) < 3:
        return
    # A list of positions in an unknown form begins or ends with a move from a peg to itself.
    stays = [move for move in moves.values() if move.source == move.target]
    if stays and (first in stays or reading.move(-1) in stays):
        yield Doubt(unclear, When.FAILING)
    if not template.has_source:
        return
    # A constant word may be taken for the source, if some moves do not fit the template.
    has_one_source = all(move.source == first.source for move in moves.values())
    if has_one_source and template.variety and len(reading) > template.moves + 1:
        yield Doubt(unclear, When.FAILING)
    # Words that are not known may put the target first, or name the third peg in any place.
    may_turn = not template.is_linked and (reader.has_words or line > 1)
    for order in permutations(range(3), 2) if template.names_three else [(1, 0)] * may_turn:
        yield Doubt(unclear, When.FAILING, each_as(partial(turned, *order)))
