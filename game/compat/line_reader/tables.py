"""Tables with a header, and JSON that is spread over several lines."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...checker.move_list import Written
from .lines import UNCLEAR, Line
from .vocabulary import FROM, PEG, SOURCE, SPARE, STEP, TARGET, TO, plain, words

_SEPARATORS = "\t;,|│║:/~^"
_HEADINGS = {
    "source": re.compile(rf"(?:(?:{STEP}) )?(?:{FROM})(?: ktorego)?|{SOURCE}"),
    "target": re.compile(rf"(?:(?:{STEP}) )?(?:{TO})(?: ktory)?|{TARGET}"),
    "disk": re.compile(r"(?:moved )?disks?(?: number| id| moved)?"),
    "other": re.compile(rf"{STEP}|{SPARE}|n|number"),
}
_IS_PEG = re.compile(PEG)
_SCALAR = re.compile(r'\s*(?:"[^"]*"\s*:[^\[\]{}]*|"?(?![A-Ea-e]{2}\b)\w+"?,?\s*)')
_MOST_FIELDS = 12
_LONG_LINE = 2000  # characters
_RECORD_END = re.compile(r"(?<=\})|(?<=[)\]],)")


class Header(NamedTuple):
    """The columns of a table of moves."""

    separator: str | None  # None stands for spaces.
    source: int
    target: int
    disk: int | None


def read_header(line: str) -> Header | None:
    if re.search(r"[\d{]|\w\(", line):
        return None
    for separator in (*(each for each in _SEPARATORS if each in line), None):
        cells = _cells(line, separator)
        roles = [
            next((role for role, names in _HEADINGS.items() if names.fullmatch(cell)), None)
            for cell in cells
        ]
        if any(_IS_PEG.fullmatch(c) for c, role in zip(cells, roles, strict=True) if not role):
            continue
        # "Source, spare, target" stands above a picture of the pegs.
        if all(any(re.fullmatch(role, cell) for cell in cells) for role in (SOURCE, SPARE)):
            return None
        if roles.count("source") == roles.count("target") == 1:
            if separator is None:
                if None in roles:
                    return None
                # Counted from the right, as a first heading such as "No." is not a word.
                first = -len(roles)
            else:
                first = 0
            disk = first + roles.index("disk") if "disk" in roles else None
            source, target = first + roles.index("source"), first + roles.index("target")
            return Header(separator, source, target, disk)
    return None


def read_row(line: str, header: Header) -> Line | None:
    """None if the line is no row of this table."""
    cells = _cells(line, header.separator)

    def cell(column: int | None) -> str:
        return cells[column] if column is not None and -len(cells) <= column < len(cells) else ""

    source = cell(header.source)
    target = cell(header.target)
    disk = cell(header.disk).lstrip("#")
    pegs = [bool(_IS_PEG.fullmatch(name)) for name in (source, target)]
    if header.separator is None:
        if not all(pegs) or source.isdigit() != target.isdigit():
            return None
    elif not all(pegs):
        is_total = not cells[0].isdigit() and cells[0] not in (source, target)
        return UNCLEAR if any(pegs) and len(cells) > 1 and not is_total else None
    if disk and not disk.isdigit():
        return UNCLEAR if header.separator else None
    return Line((Written(source, target, int(disk) if disk else None),))


def _cells(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return words(plain(line))
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), None) or [""]
    return [" ".join(words(plain(cell))) for cell in cells]


def join_records(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """One record at a time: an indented one is joined, and a long line of them is split."""
    held: list[tuple[int, str]] = []
    for number, line in lines:
        if held:
            if line.lstrip().startswith(("}", "]")) and len(held) > 1:
                end = line.lstrip()
                yield held[0][0], " ".join(text.strip() for _, text in held) + end[0]
                held = []
                line = end[1:]
            elif len(held) <= _MOST_FIELDS and _SCALAR.fullmatch(line):
                held.append((number, line))
                continue
            else:
                yield from held
                held = []
        if line.rstrip().endswith(("{", "[")):
            held = [(number, line)]
        elif len(line) > _LONG_LINE:
            yield from ((number, record) for record in _RECORD_END.split(line))
        else:
            yield number, line
    yield from held
