"""A table whose header names its columns, which may then be in any order and beside any others."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .tokens import DISK, FROM, TO, plain, tokens_of

_SEPARATORS = "\t;,|│║/:"
_LONGEST_ROW = 1000
# With a peg's name it is a move or a title, and with a spare peg it stands above a picture.
_NO_HEADER = re.compile(r"\b[A-E]\b|(?<![a-z])\d|(?i:\b(?:aux|spare|helper|pomoc))")


class Header(NamedTuple):
    """The columns of a table of moves."""

    separator: str | None  # None stands for spaces.
    width: int
    source: int
    target: int
    disk: int | None

    def spelt_out(self, line: str) -> str:
        """A row as a sentence. Any other line stays as it is."""
        cells = _cells(line, self.separator)
        if len(cells) < self.width - bool(self.separator) or len(cells) > self.width + 1:
            return line
        source, target, disk = ([*cells, ""][each or 0] for each in self[2:])
        if FROM.fullmatch(plain(source)) and TO.fullmatch(plain(target)):
            return ""
        is_total = len(cells[0]) > 3 and not (source and target)
        if is_total or not re.search(r"\w", source + target):
            return line
        return ("" if self.disk is None else f"disk {disk} ") + f"from {source} to {target}"


def find_header(lines: Sequence[str]) -> Header | None:
    """Pegs may be named as columns are, so a header's words must not go on in the next line."""
    for line, below in pairwise(plain(line) for line in lines if re.search(r"\w", line)):
        if _NO_HEADER.search(line) or {*filter(str.isalpha, tokens_of(line))} & {*tokens_of(below)}:
            continue
        separator = next((each for each in _SEPARATORS if each in line and each in below), None)
        is_spaced = "  " in line.strip() and not separator
        cells = re.split(r"\s{2,}", line.strip()) if is_spaced else _cells(line, separator)
        source, target, disk = (
            [n for n, cell in enumerate(cells) if any(map(word.fullmatch, tokens_of(cell)))]
            for word in (FROM, TO, DISK)
        )
        is_as_wide = len(_cells(below, separator)) >= len(cells) - bool(separator)
        if len(source) == len(target) == 1 and source != target and is_as_wide:
            return Header(separator, len(cells), source[0], target[0], next(iter(disk), None))
    return None


def _cells(line: str, separator: str | None) -> list[str]:
    if separator is None or len(line) > _LONGEST_ROW:
        return line.split()
    row = csv.reader([line.replace("\0", "")], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(row, [])]
