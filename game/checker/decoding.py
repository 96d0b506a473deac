"""From bytes to numbered lines, in bounded memory."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO

from ..text.encodings import UNICODE, detect_encoding
from ..text.language import later
from .remarks import Unreadable

MOST_BYTES = 200_000_000
_CHUNK = 1 << 16
# A Polish Windows writes Windows-1250 in an editor, and code page 852 in a console.
_ENCODINGS = (*UNICODE, "windows-1250", "cp852", "iso-8859-2")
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
    """Judged by the start of the list, as the whole may not fit in memory."""
    head = stream.read(_CHUNK)
    # The sample must not end inside a character, in any of the encodings.
    while len(head) > 4 and not head[-1:].isascii():
        head = head[:-4]
    encoding = detect_encoding(head, _ENCODINGS)
    if encoding is None or head.lstrip().lower().startswith(_DOCUMENTS):
        raise Unreadable(later("This is not plain text. Save the list as text, CSV or JSON."))
    return encoding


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
