"""The moves in one line, so far as the line alone can tell."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...checker.move_list import Written
from .vocabulary import FROM, NAMED_PEG, PEG, SOURCE, STEP, TARGET, TO, words


class Line(NamedTuple):
    """All that one line of a list says."""

    moves: tuple[Written, ...] = ()
    rows: tuple[tuple[int, ...], ...] = ()  # Bare numbers are either moves or the disks on a peg.
    disks: int | None = None
    unclear: bool = False


UNCLEAR = Line(unclear=True)

_PROMPT = re.compile(
    r"\W*(?:please )?(?:enter|input|type|give|how many|podaj|wpisz|wprowadz|ile|number of|liczba"
    r"|ilosc)\b[^:?>]*[:?>]+"
)
_SHELL = re.compile(r"\W*(?:ps )?[a-z]:\\")
_LABELS = (
    re.compile(r"(?<![:=] )(?<![:=])\b(\d+)(?:[ -]{1,2}disks|-disk|(?<=\b1) disk)\b"),
    re.compile(r"\b(?:disks|disk count)(?:\W{1,3}(?:is|to|wynosi|n|count))?\W{1,6}(\d+)\b"),
)
_NOT_A_LABEL = re.compile(r"\b(?:moved|przeniesion\w+|remaining|disks left|pozosta\w+)\b")
_TITLE = re.compile(r"\b(?:disks|hanoi|solution|solving|rozwiaz\w+|task|zadanie)\b")
_TOWER_MOVES = re.compile(rf"\b(?:{STEP}|whole|cala) +peg +(?:{FROM}) ")
_STACK = re.compile(rf"\b(?:{NAMED_PEG}|peg +\d) *[:=>]\s*[\[(][\d\s,]*[\])]")
_PEG_AND_DISKS = re.compile(r"\W*peg +\d *[:=|][\d\s,|]*")
_GROUP = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_DECIMAL = re.compile(r"\s*\d+\.\d+\s*")

_PREPOSITION = re.compile(
    rf"(?<!\S)(?:(?P<source>(?:{FROM})(?: (?:{SOURCE}))?|{SOURCE})"
    rf"|(?:{TO}|on)(?: (?:{TARGET}))?|{TARGET}) (?:top of |number )?(?P<peg>{PEG})(?!\S)"
)
_JOINED = re.compile(
    rf"(?<!\S)(?=(?:\d+ \S+ \d+|{NAMED_PEG} \S+ {NAMED_PEG})(?!\S))(\S+) ([<>]|{TO}) (\S+)"
)
_DISK_TO = re.compile(rf"(?:(?:{STEP}|\d+) )*#(\d+) (?:(?:{STEP}) )?(?:{TO}) ({PEG})")
_CHAINED = re.compile(rf" [<>] {PEG}(?!\S)")
_IS_PEG = re.compile(NAMED_PEG)
_IS_PAIR = re.compile("[a-e]{2}")
_IS_FILLER = re.compile(f"{STEP}|disk")
_HALF_MOVES = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?:{STEP}) #\d",
        rf"#\d+ (?:\S+ )?(?:{FROM}|{TO}|[<>])(?!\S)",
        rf"\b(?:{STEP}|disk) (?:\d+ )?(?:{FROM}) \S+(?: (?:{TO})\b|$)",
        rf"^(?:(?:{STEP}|#?\d+) )*(?:{FROM}) {PEG}(?: (?:{TO})(?: \S+)?)?$",
        rf"^(?:(?:{STEP}|#?\d+) )*{PEG} (?:[<>]|{TO})(?: \S+)?$",
        rf"^(?:(?:{STEP}|#?\d+) )*(?:\S+ )?[<>] {NAMED_PEG}$",
        r"^(?:#?\d+ )+[a-e]$|^(?:#?\d+ )*[a-e] [a-e] \w\w+$|^#\d+ \d+$",
    )
]


class _Span(NamedTuple):
    start: int
    end: int
    source: str
    target: str


def read_line(text: str) -> Line:
    """Read a `plain` line."""
    if _SHELL.match(text) or _DECIMAL.fullmatch(text):
        return Line()
    # A piped program gets no echo of its input, so its first move shares the prompt's line.
    if prompt := _PROMPT.match(text):
        rest = text[prompt.end() :]
        answer = words(rest)
        if "disk" in prompt[0] and len(answer) == 1 and answer[0].isdigit():
            return Line(disks=_label(prompt[0]) or int(answer[0]) or None)
        line = _read_moves(rest)
        return line if line.moves or line.rows else line._replace(disks=_label(rest, prompt[0]))
    line = _read_moves(text)
    disks = _label(text)
    # In "move 1 disk from A to C" the number is no size of the tower.
    return line if line.moves and "disks" not in text else line._replace(disks=disks)


def _label(text: str, prompt: str = "") -> int | None:
    if _NOT_A_LABEL.search(text):
        return None
    found = _LABELS[0].search(text) or _LABELS[1].search(prompt + text)
    return int(found[1]) or None if found else None


def _read_moves(text: str) -> Line:
    if _PEG_AND_DISKS.fullmatch(text):
        return Line()
    text = _STACK.sub(" ", text)
    said = " ".join(words(text))
    worded = _worded(said)
    spans = worded or _joined(said)
    # "Move 3 disks from A to C" sets the task or traces a call.
    is_title = "#" not in said and (_TITLE.search(said) or (worded and _TOWER_MOVES.search(text)))
    if is_title and len(spans) == 1 and (worded or "disks" in said or ">" not in said):
        return Line()
    if spans:
        return _with_disks(said, spans)
    if found := _DISK_TO.fullmatch(said):
        return Line((Written(None, found[2], int(found[1])),))
    line = _bare(text)
    if line == Line() and not is_title and any(half.search(said) for half in _HALF_MOVES):
        return UNCLEAR
    return line


def _worded(said: str) -> list[_Span]:
    """`from A to C`, `to C from A`, and the keys of an object in any order."""
    found = list(_PREPOSITION.finditer(said))
    spans = []
    for first, second in zip(found[::2], found[1::2], strict=False):
        if bool(first["source"]) == bool(second["source"]):
            return []
        source, target = (first, second) if first["source"] else (second, first)
        spans.append(_Span(first.start(), second.end(), source["peg"], target["peg"]))
    return spans


def _joined(said: str) -> list[_Span]:
    """`A > C`, `C < A`, `A to C`."""
    return [
        _Span(*found.span(), *(found.group(3, 1) if found[2] == "<" else found.group(1, 3)))
        for found in _JOINED.finditer(said)
    ]


def _with_disks(said: str, spans: Sequence[_Span]) -> Line:
    edges = [0, *(edge for span in spans for edge in span[:2]), len(said)]
    gaps = [said[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if any(_CHAINED.match(gap) for gap in gaps[1:]):
        return UNCLEAR
    # A torn move beside whole ones must not be lost.
    if any(half.search(gap.strip()) for gap in gaps[1:] for half in _HALF_MOVES[3:6]):
        return UNCLEAR
    disk_follows = "#" not in gaps[0] and "#" in gaps[-1]
    moves = []
    for span, (before, after) in zip(spans, pairwise(gaps), strict=True):
        beside = after if disk_follows else before
        named = re.findall(r"#(\d+)", f"{beside} {said[span.start : span.end]}")
        numbers = [word for word in before.split() if word.isdigit()]
        if len(spans) == 1 and after.strip().isdigit():
            numbers.append(after)
        disk = int(named[0]) if named else None
        number = int(numbers[-1]) if numbers else None
        moves.append(Written(span.source, span.target, disk, None if named else number))
    return Line(tuple(moves))


def _bare(text: str) -> Line:
    """Pairs, tuples and rows, with nothing to say which way they run."""
    groups = [words(group) for group in _GROUP.findall(text)]
    if _are_stacks(groups):
        return Line()
    if len(groups) > 1 and all(len(group) == 1 for group in groups):
        groups = []
    for parts in (groups, [words(part) for part in re.split("[;,]", text)]):
        if len(parts) > 1 or parts is groups:
            lines = [_fields(part) for part in parts if part]
            read = [line for line in lines if line.moves or line.rows]
            if read and len(read) == len(lines):
                moves = tuple(move for line in lines for move in line.moves)
                return Line(moves, tuple(row for line in lines for row in line.rows))
            if len(read) > 1:
                return UNCLEAR
    return _fields(words(text))


def _are_stacks(groups: Sequence[list[str]]) -> bool:
    """`[3, 2] [] [1]`: in moves some peg would recur, as no disk does here."""
    disks = [word for group in groups for word in group if word != "0"]
    return len(groups) > 2 and all(map(str.isdigit, disks)) and len(set(disks)) == len(disks)


def _fields(found: Sequence[str]) -> Line:
    fields = [
        field
        for word in found
        if not _IS_FILLER.fullmatch(word)
        for field in (word if _IS_PAIR.fullmatch(word) else [word])
    ]
    pegs = [field for field in fields if not field.lstrip("#").isdigit()]
    if len(fields) < 2 or not all(map(_IS_PEG.fullmatch, pegs)):
        return Line()
    if not pegs:
        return _numbers(fields)
    if len(pegs) == 1 or len(set(pegs)) == len(pegs) > 2:
        # These are the labels in a picture of the pegs.
        return Line()
    if len(pegs) % 2:
        return UNCLEAR
    said = " ".join(fields)
    spans = []
    for pair in re.finditer(r"([a-z]+) ([a-z]+)", said):
        spans.append(_Span(*pair.span(), pair[1], pair[2]))
    return _with_disks(said, spans) if 2 * len(spans) == len(pegs) else Line()


def _numbers(fields: Sequence[str]) -> Line:
    named = [int(field[1:]) for field in fields if field[0] == "#"]
    numbers = [field for field in fields if field[0] != "#"]
    if len(numbers) < 2:
        return Line()
    if named:
        return Line((Written(numbers[-2], numbers[-1], named[0]),)) if len(named) == 1 else UNCLEAR
    is_date_or_time = len(numbers) > 2 and sum(len(number) == 1 for number in numbers[1:]) < 2
    return Line() if is_date_or_time else Line(rows=(tuple(map(int, numbers[:5])),))
