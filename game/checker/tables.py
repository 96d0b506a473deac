"""A table whose header names its columns, which may then be in any order and beside any others."""

import csv
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from .words import DISK, FROM, TO, spaced

_HEADER_LINES = 40
_LONGEST_ROW = 1000
_COLUMN = re.compile(
    rf"(?P<disk>{DISK})|(?P<from>{FROM}|(?i:\borig|\bquelle))|(?P<to>{TO}|(?i:\bziel))|$"
)
# With a peg's name it is a move or a title, and with a spare peg it stands above a picture.
_NO_HEADER = (
    rf"\b([A-Y]|II+)\b|\w\(|[={{]|(?<![a-z])\d|{FROM} \w+ {TO} \w|(?i:aux|spare|help|pomoc)"
)


def spell_out_rows(lines: Sequence[str]) -> Callable[[str], str]:
    """A function that makes a sentence of each row, and leaves any other line as it is."""
    for line, below in pairwise(line for line in lines[:_HEADER_LINES] if re.search(r"\w", line)):
        # Pegs may be named as columns are, so a header's words must not go on below it.
        if re.search(_NO_HEADER, line) or any(w in below for w in re.findall(r"\w\w+", line)):
            continue
        separator = next((each for each in "\t;,|│║/:" if each in line and each in below), " ")
        is_spaced = "  " in line.strip() and separator == " "
        cells = re.split(r"\s{2,}", line.strip()) if is_spaced else _cells(line, separator)
        words = [next(_COLUMN.finditer(spaced(cell))).lastgroup for cell in cells]
        if {"from", "to"} <= set(words) and len(_cells(below, separator)) == len(cells):
            name = re.findall(r"\w+", cells[words.index("from")])[0]
            others = {each for each in lines[:_HEADER_LINES] if re.search(rf"\b{name}\b", each)}
            if len(others) < 3:
                return partial(_spelt_out, line, separator, words)
    return str


def _spelt_out(header: str, separator: str, words: list[str | None], line: str) -> str:
    cells = _cells(line, separator)
    row = dict(zip(words, cells, strict=False))
    if line == header or len(cells) != len(words) or not re.search(r"\w", row["from"]):
        return "heading" if line == header else line
    return " ".join(f"{word} {row[word]}" for word in _COLUMN.groupindex if word in row)


def _cells(line: str, separator: str) -> list[str]:
    if separator == " " or len(line) > _LONGEST_ROW:
        return line.split()
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
