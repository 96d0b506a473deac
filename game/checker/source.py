"""One file, read as moves or else as positions."""

import re
from itertools import islice
from typing import IO

from ..engine.position import Position
from ..text.language import later
from .decoding import CRASH, blocks_of, numbered_lines, tidied
from .move_list import Found
from .positions import read_positions
from .reading import Reader
from .remarks import Remark, Unreadable
from .strays import sort_strays

_CODE = re.compile(
    r"(?m)^(?!\s*(?:>>>|\.\.\.)).{0,200}?(?:\b(?:def|void|function|procedure|fn|func) \w+ ?\("
    r"|\b(?:print(?:f|ln)?|[wW]rite(?:[lL]n|Line)?|console\.log) ?\(|\bcout ?<<|#include)"
)


def find_moves(file: IO[bytes], encoding: str, pegs: int, start: Position | None) -> Found:
    head = "\n".join(text for _, text in islice(tidied(blocks_of(file, encoding)), 2))
    if code := _CODE.search(head):
        message = later("This looks like a program. Run it, and check what it prints.")
        raise Unreadable(message, head.count("\n", 0, code.start()) + 1)
    reader = Reader(head.split("\n"), pegs)
    if template := reader.template:
        found = sort_strays(reader.read(tidied(blocks_of(file, encoding))), reader)
        if template.disk is not None and not template.is_disk_named:
            found.has_guessed_disks = True
            found.remarks.append(Remark(later("The number beside each move is read as its disk.")))
        return found
    # A long text with no position at its beginning is not searched to its end.
    if read_positions(enumerate(head.split("\n"), 1), pegs, start).moves:
        return read_positions(numbered_lines(file, encoding), pegs, start)
    if crash := re.search(rf"{CRASH} (\w{{1,40}})", head):
        message = later("The program crashed before its first move, with {error}.")
        raise Unreadable(message, head.count("\n", 0, crash.start()) + 1, error=crash[1])
    raise Unreadable(later("No moves were found. Write one in each line, like “A -> C”."))
