"""One file, read as moves or else as positions."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, islice, repeat
from typing import IO

from ..engine import Position
from ..text import Remark, msgid
from .choosing import NO_MOVES, Record, choose_moves
from .decoding import CRASH, Lines, blocks_of, numbered_lines, tidied
from .move_list import Ambiguity, FoundMoves, Track, Unreadable, Written
from .positions import disks_pictured, read_positions, without_picture
from .reading import Reader
from .tables import spell_out_rows
from .template import Template, find_templates
from .words import spaced

_SAMPLE_LETTERS, _SAMPLE_LINES = 20_000, 500
_LARGE = re.compile(r"[1-9][0-9][0-9]+")
_CODE = re.compile(
    r"(?m)^(?![ \t]*+(?:>>>|\.\.\.)).{0,200}?(?:\b(?:def|void|function|procedure|fn|func) \w+ ?\("
    r"|\b(?:print(?:f|ln)?|[wW]rite(?:[lL]n|Line)?|console\.log) ?\(.*(?:[\"',]|\W$)"
    r"|\bcout ?<<|#include)"
)
_CRASH = msgid("The program crashed, with {error}.")
_GUESSED_DISKS = Remark(msgid("The number beside each move is read as its disk."))
_UNCLEAR_PEGS = msgid("It is unclear where the pegs are named. Write each move like “A -> C”.")
_NOT_THE_DISK = msgid(
    "The number here is not that of the disk which would move. "
    "Number the disks from the smallest, or leave the numbers out."
)


def find_moves(file: IO[bytes], encoding: str, pegs: int, start: Position | None) -> FoundMoves:
    head = tidied("\n".join(text for _, text in islice(blocks_of(file, encoding), 2)))
    if code := _CODE.search(head):
        message = msgid("This looks like a program. Run it, and check what it prints.")
        raise Unreadable(message, head.count("\n", 0, code.start()) + 1)
    lines = head[:_SAMPLE_LETTERS].split("\n")[:_SAMPLE_LINES]
    spelt_out = spell_out_rows(lines)
    # An empty peg that is no part of a whole picture shows that each peg has a line of its own.
    is_drawn = any("[ ]" in without_picture(spaced(line)) for line in lines)

    def text_of(line: str) -> str:
        return without_picture(spaced(spelt_out(line)), is_drawn)

    crash = re.search(rf"{CRASH} (\w{{1,40}})", head)
    sample = [*map(text_of, lines)]
    templates = find_templates(sample, pegs)
    least = 2 if templates else 1  # A picture of one disk does not overrule a line with a move.
    if not any(each.variety for each in templates) and disks_pictured(lines, pegs) >= least:
        return read_positions(numbered_lines(file, encoding, tidied), pegs, start)
    if not templates:
        if crash:
            raise Unreadable(_CRASH, head.count("\n", 0, crash.start()) + 1, error=crash[1])
        raise Unreadable(NO_MOVES)

    def read(template: Template, blocks: Lines) -> FoundMoves:
        reader = Reader(template, sample)
        found = choose_moves(_records(blocks, lambda line: reader.records(text_of(line), line)))
        found.remarks += [_GUESSED_DISKS] * bool(reader.disk_place)
        return found

    found = read(templates[0], blocks_of(file, encoding))
    found.crash = Remark(_CRASH, error=crash[1]) if crash else None
    found.ambiguities += _ambiguities(
        found, templates, lambda other: read(other, [(1, head)]).moves
    )
    return found


def _ambiguities(
    found: FoundMoves, templates: list[Template], read: Callable[[Template], Track[Written]]
) -> Iterator[Ambiguity]:
    moves, best = found.moves, templates[0]
    unclear = Unreadable(_UNCLEAR_PEGS, moves.lines[0])
    for other in (each for each in templates[1:4] if each.variety > 1):
        if other.outnumbers(best):
            yield Ambiguity(unclear)
        elif other.has_source:
            yield Ambiguity(unclear, partial(read, other), is_slight=True)
    # A list of positions in an unknown form begins or ends with a move from a peg to itself.
    is_positions = any(moves[n].source == moves[n].target for n in (0, -1))
    # A constant word may be taken for the source, if some moves do not fit the template.
    has_one_source = (
        len({move.source for move in moves.distinct}) == 1 and len(moves) > best.moves + 1
    )
    if len(moves) > 2 and (is_positions or (has_one_source and best.has_source and best.variety)):
        yield Ambiguity(unclear)
    disks = {move.disk or 0 for move in moves.distinct}
    is_upside_down = moves[0].disk == max(disks) > min(disks) > 0
    if _GUESSED_DISKS in found.remarks or is_upside_down or not best.has_source:
        bare = partial(moves.mapped, lambda m: Written(m.source or str(m.disk), m.target))
        yield Ambiguity(Unreadable(_NOT_THE_DISK, moves.lines[0]), bare, is_slight=True)


def _records(blocks: Lines, read: Callable[[str], Iterable[Record]]) -> Track[Record]:
    records: Track[Record] = Track()

    @lru_cache(maxsize=50_000)
    def kinds_in(line: str) -> list[int]:
        return [*map(records.index_of, read(line))] if re.search(r"\w", line) else []

    for first, text in blocks:
        # No peg or disk has three digits. With those made alike, a long list has few lines.
        if len(_LARGE.findall(text[:1000])) > 1 and "\\u" not in text:
            text = _LARGE.sub("100", text)
        found = [*map(kinds_in, tidied(text).split("\n"))]
        records.order.fromlist([*chain.from_iterable(found)])
        numbers, counts = range(first, first + len(found)), [*map(len, found)]
        each_line = numbers if set(counts) == {1} else chain(*map(repeat, numbers, counts))
        records.lines.fromlist([*each_line])
    return records
