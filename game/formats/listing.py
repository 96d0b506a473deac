"""A solution written out as text, CSV or JSON, in pieces of bounded size."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from ..engine import Move, Step, moves_of, peg_name
from ..text import Translator, phrases

LIST_FORMATS = ("text", "csv", "json")


def write_list(blocks: Iterable[Step], first: int, form: str, tr: Translator) -> Iterator[str]:
    """Write the moves of `blocks`, numbered from `first`."""
    if form == "text":
        yield from _numbered(blocks, first, lambda m: f"%d. {phrases.instruction(tr, m)}\n")
    elif form == "csv":
        yield "move,disk,from,to\n"
        yield from _numbered(blocks, first, _csv_row)
    else:
        pieces = _numbered(blocks, first, _json_row)
        yield "[" + next(pieces, "").removeprefix(",")
        yield from pieces
        yield "\n]\n"


def _numbered(blocks: Iterable[Step], number: int, row: Callable[[Move], str]) -> Iterator[str]:
    # A block recurs with nothing changed but the numbers, so one `%` writes all of its rows.
    @lru_cache(maxsize=256)
    def template(block: Step) -> tuple[str, int]:
        return "".join(map(known_row, moves_of(block))), block.length

    known_row = lru_cache(maxsize=None)(row)
    for block in blocks:
        rows, length = template(block)
        yield rows % tuple(range(number, number + length))
        number += length


def _csv_row(move: Move) -> str:
    return f"%d,{move.disk},{peg_name(move.source)},{peg_name(move.target)}\n"


def _json_row(move: Move) -> str:
    pegs = f'"from": "{peg_name(move.source)}", "to": "{peg_name(move.target)}"'
    return f',\n  {{"move": %d, "disk": {move.disk}, {pegs}}}'
