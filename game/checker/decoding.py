"""From bytes to numbered lines, in bounded memory."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from ..text import msgid
from ..text.encodings import UNICODE, detect_encoding
from .move_list import Unreadable

Lines = Iterable[tuple[int, str]]  # Each text comes with the number of its first line.
MOST_BYTES = 200_000_000
_CHUNK = 1 << 16
# A Polish Windows writes Windows-1250 in an editor, and code page 852 in a console.
_ENCODINGS = (*UNICODE, "windows-1250", "cp852", "iso-8859-2", "windows-1251")
_DOCUMENTS = (b"%pdf", b"{\\rtf", b"<!doctype", b"<html", b"<?xml")
_LONGEST_RECORD = 600
CRASH = "Traceback"
_SPREAD = re.compile(
    r"\{\n(?:[^][{}\n]*\n){1,12} *\}|\[\n(?: *\"?\w+\"?,?\n){1,4} *\]"
    rf"|(?:{CRASH} \(most.*|  File \".*)(?:\n .*){{0,200}}\n(\w*(?:Error|Exception|Interrupt)).*"
)
_UNCLOSED = re.compile(r"[\[{]\n[^][{}]*\Z")
# Where to cut a very long line so that no move is torn, the safest place first.
_CUTS = (r"\}", r"[)\]],", ";", ",", r"\D\.", r"\\n", r"(?=[A-Z][a-z]{2})", r"\w\s(?=\w)")


@contextmanager
def rereadable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """The rest of a stream as one that can be read twice, if it is not too large."""
    with SpooledTemporaryFile(_CHUNK) as copy:
        # A device claims to be empty, however much it gives.
        is_whole = stream.seekable() and not stream.tell() and stream.seek(0, io.SEEK_END)
        file = stream if is_whole else copy
        while not is_whole and copy.tell() <= MOST_BYTES and (chunk := stream.read(_CHUNK)):
            copy.write(chunk)
        size = file.tell()
        file.seek(0)
        if size > MOST_BYTES:
            raise Unreadable(msgid("The list is larger than 200 MB."))
        yield file


def find_encoding(stream: IO[bytes]) -> str:
    """Judged by the start of the list, as the whole may not fit in memory."""
    head = stream.read(_CHUNK)
    # The sample must not end inside a character, in any of the encodings.
    while len(head) > 4 and not head[-1:].isascii():
        head = head[:-4]
    encoding = detect_encoding(head, _ENCODINGS)
    if encoding is None or head.lstrip().lower().startswith(_DOCUMENTS):
        raise Unreadable(msgid("This is not plain text. Save the list as text, CSV or JSON."))
    return encoding


def blocks_of(stream: IO[bytes], encoding: str) -> Iterator[tuple[int, str]]:
    """Whole lines, many at a time. A very long line comes in pieces with the same number."""
    stream.seek(0)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
    number, rest = 1, ""
    while chunk := stream.read(_CHUNK):
        text = rest + decoder.decode(chunk).replace("\ufeff", "")
        # An indented record that may be cut here waits for its end.
        unclosed = _UNCLOSED.search(text, max(0, len(text) - _LONGEST_RECORD))
        end = text.rfind("\n", 0, unclosed.start() if unclosed else None)
        rest = text[end + 1 :]
        if end >= 0:
            yield number, text[:end]
            number += text.count("\n", 0, end + 1)
        if len(rest) > _CHUNK // 4 and "\n" not in rest:
            ends = (found.end() for cut in _CUTS if (found := re.match(f"(?s).*{cut}", rest)))
            end = next((end for end in ends if end > len(rest) - 1000), len(rest))
            yield number, rest[:end]
            rest = rest[end:]
    yield number, rest + decoder.decode(b"", True)


def tidied(text: str) -> str:
    """A short JSON record comes onto its first line, and a traceback keeps only its error."""

    def onto_one_line(found: re.Match[str]) -> str:
        kept = f"{CRASH} {found[1]}" if found[1] else found[0].replace("\n", " ")
        return kept + "\n" * found[0].count("\n")

    has_either = any(sign in text for sign in ("[\n", "{\n", '  File "'))
    return _SPREAD.sub(onto_one_line, text) if has_either else text


def numbered_lines(stream: IO[bytes], encoding: str, tidy: Callable[[str], str] = str) -> Lines:
    for number, text in blocks_of(stream, encoding):
        yield from enumerate(tidy(text).split("\n"), number)
