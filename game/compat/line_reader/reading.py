"""One pass over the lines, which keeps a few bytes for each move."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from ...checker.move_list import Skipped, Track, Written
from ...checker.remarks import Unreadable
from ...text.language import later
from ...text.phrases import quote
from .lines import Line, read_line
from .tables import Header, join_records, read_header, read_row
from .vocabulary import PEG, ROLES, SOURCE, SPARE, TARGET, plain, without_counts, words

_LONGEST_ROW = 400  # A line of more characters is neither cached nor taken for a table's.
_HAS_TEXT = re.compile(r"\w")
_ROLE_PAIR = re.compile(
    f"(?:{SOURCE})(?: >| {PEG}(?: (?:{SPARE}) {PEG})?)? (?:{TARGET})"
    f"(?: {PEG}(?: (?:{SPARE}) {PEG})?)?"
)
_ROLE = re.compile("|".join(ROLES))


@dataclass
class Reading:
    """All that the lines of a list say, before it is known what their numbers mean."""

    moves: Track[Written] = field(default_factory=Track)
    rows: Track[tuple[int, ...]] = field(default_factory=Track)
    # It holds a line's number, and the number of disks which that line states.
    label: tuple[int, int] | None = None
    skipped: Skipped = field(default_factory=Skipped)


def read_lines(lines: Iterable[tuple[int, str]]) -> Reading:
    reading = Reading()
    header: Header | None = None
    undecided: tuple[int, Written] | None = None
    last_used = 0
    for number, text in join_records(lines):
        if len(text) > _LONGEST_ROW:
            line: Line | Header = read_line(plain(text))
        else:
            line = _read(without_counts(text), header, bool(reading.moves.kinds))
        if isinstance(line, Header):
            header = line
            line = Line()
        if line.unclear:
            raise Unreadable(
                later("“{text}” looks like a move, but is unclear. Write it like “A -> C”."),
                number,
                text=quote(text.strip()),
            )
        if line.disks and not reading.label:
            reading.label = number, line.disks

        if undecided and (line.moves or line.rows):
            if line.moves and any(map(_ROLE.fullmatch, words(plain(text)))):
                reading.moves.add(*undecided)
            else:
                reading.skipped.add(undecided[0])
            undecided = None
        # "Source: A, target: C" is a heading, unless the moves below use such words too.
        elif not last_used and line.moves and _is_role_pair(text):
            undecided = (number, line.moves[0])
            last_used = number
            continue

        for move in line.moves:
            reading.moves.add(number, move)
        for row in line.rows:
            reading.rows.add(number, row)
        if line.moves or line.rows:
            last_used = number
        elif number != last_used and _HAS_TEXT.search(text):
            reading.skipped.add(number)
    if undecided and len(undecided[1].target) == 1:  # It is the only move of a one-disk tower.
        reading.moves.add(*undecided)
    elif undecided:
        reading.skipped.add(undecided[0])
    return reading


def _is_role_pair(text: str) -> bool:
    return bool(_ROLE_PAIR.fullmatch(" ".join(words(plain(text)))))


@lru_cache(maxsize=8192)
def _read(text: str, header: Header | None, begun: bool) -> Line | Header:
    # Once moves have begun, "target, source" is one of them, unless it repeats the header.
    found = read_header(text) if header or not begun else None
    if found and (found == header or not (begun or _is_role_pair(text))):
        return found
    return (header and read_row(text, header)) or read_line(plain(text))
