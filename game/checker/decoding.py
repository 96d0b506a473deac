"""From bytes to numbered lines, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO

from ..text.language import later
from .remarks import Unreadable

MOST_BYTES = 200_000_000
_CHUNK = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A Polish Windows writes the first in an editor and the second in a console.
_CODE_PAGES = ("windows-1250", "cp852", "iso-8859-2")
_DOCUMENTS = (b"%pdf", b"{\\rtf", b"<!doctype", b"<html", b"<?xml")
# Where to cut a very long line so that no move is torn, the safest place first.
_CUTS = [
    re.compile(f"(?s).*{end}")
    for end in (r"\}", r"[)\]],", ";", ",", r"\D\.", r"(?=Move|Prze)", r"\w\s(?=\w)")
]


@contextmanager
def rereadable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """The rest of a stream as one that can be read twice, if it is not too large."""
    if stream.seekable() and stream.tell() == 0:
        size = stream.seek(0, io.SEEK_END)
        stream.seek(0)
        _refuse_above_limit(size)
        if size:  # A device claims to be empty, however much it gives.
            yield stream
            return
    with TemporaryFile() as copy:
        while chunk := stream.read(_CHUNK):
            _refuse_above_limit(copy.tell() + len(chunk))
            copy.write(chunk)
        copy.seek(0)
        yield copy


def _refuse_above_limit(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable(later("The list is larger than 200 MB."))


def find_encoding(stream: IO[bytes]) -> str:
    head = stream.read(_CHUNK)
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 > 4 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    if b"\0" in head.rstrip(b"\0") or head.lstrip().lower().startswith(_DOCUMENTS):
        raise Unreadable(later("This is not plain text. Save the list as text, CSV or JSON."))

    decoder = codecs.getincrementaldecoder("utf-8")()
    chunk = head
    try:
        while chunk:
            decoder.decode(chunk)
            chunk = stream.read(_CHUNK)
    except UnicodeDecodeError:
        if not head.startswith(codecs.BOM_UTF8):
            return max(_CODE_PAGES, key=lambda page: _polish_letters(chunk.decode(page, "replace")))
    return "utf-8"


def _polish_letters(text: str) -> int:
    return sum(map(text.count, "ąćęłńóśźż"))


def numbered_lines(stream: IO[bytes], encoding: str) -> Iterator[tuple[int, str]]:
    """A very long line comes in several pieces with the same number."""
    stream.seek(0)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), True)
    number = 1
    rest = ""
    while chunk := stream.read(_CHUNK):
        *whole, rest = (rest + decoder.decode(chunk).replace("\ufeff", "")).split("\n")
        yield from enumerate(whole, number)
        number += len(whole)
        if len(rest) > _CHUNK // 4:
            ends = (found.end() for cut in _CUTS if (found := cut.match(rest)))
            end = next((end for end in ends if end > len(rest) - 1000), len(rest))
            yield number, rest[:end]
            rest = rest[end:]
    yield from enumerate((rest + decoder.decode(b"", True)).split("\n"), number)
