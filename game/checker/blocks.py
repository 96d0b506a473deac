"""Cuts a text of any size into blocks of whole lines."""

import io
import re
from collections.abc import Iterable, Iterator

Block = tuple[int, str]  # A text comes with the number of its first line.
_LONGEST_RECORD, _LONGEST_LINE = 600, 1 << 14
_SPREAD = re.compile(r"\{\n(?:[^][{}\n]*\n){1,12} *\}|\[\n(?: *\"?\w+\"?,?\n){1,4} *\]")
_QUOTED = re.compile(r'(File ".{1,200}", line .*\n)    .*')
_UNCLOSED = re.compile(r"[\[{]\n[^][{}]*\Z")
# Where to cut a very long line so that no move is torn, the safest place first.
_CUTS = (r"\}", r"[)\]],", ";", ",", r"\D\.", r"\\n", r"(?=[A-Z][a-z]{2})", r"\w\s(?=\w)")


def blocks_of(chunks: Iterable[str]) -> Iterator[Block]:
    """A very long line comes in pieces. The last block is what no line break has ended."""
    newlines, number, rest = io.IncrementalNewlineDecoder(None, True), 1, ""
    for chunk in chunks:
        # Without its NULs, even a line that PowerShell added in UTF-16 can be read.
        text = rest + newlines.decode(chunk.replace("\ufeff", "").replace("\0", ""))
        # An indented record that may be cut here waits for its end.
        unclosed = _UNCLOSED.search(text, max(0, len(text) - _LONGEST_RECORD))
        end = text.rfind("\n", 0, unclosed.start() if unclosed else None)
        rest = text[end + 1 :]
        if end >= 0:
            yield number, _tidied(text[:end])
            number += text.count("\n", 0, end + 1)
        if len(rest) > _LONGEST_LINE and "\n" not in rest:
            most = len(rest) - _LONGEST_RECORD  # A crash at the very end must stay in one piece.
            ends = (found.end() for cut in _CUTS if (found := re.match(f".*{cut}", rest[:most])))
            end = next((end for end in ends if end > most - 1000), most)
            yield number, rest[:end]
            rest = rest[end:]
    yield number, _tidied(rest)


def _tidied(text: str) -> str:
    """A short JSON record comes onto its first line, and a trace loses the code that it quotes."""
    if "[" in text or "{" in text:
        text = _SPREAD.sub(lambda it: it[0].replace("\n", " ") + "\n" * it[0].count("\n"), text)
    return _QUOTED.sub(r"\1", text) if '"' in text else text
