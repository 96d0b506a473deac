"""Checks a stream of bytes, which is read once."""

import codecs
from collections.abc import Iterator
from itertools import chain
from typing import IO

from ..text import msgid
from ..text.encodings import UNICODE, detect_encoding
from .move_list import Fields, Unreadable
from .replay import Outcome
from .weighing import check_text

MOST_BYTES = 200_000_000
_CHUNK = 1 << 16
# A Polish Windows writes Windows-1250 in an editor, and code page 852 in a console.
_ENCODINGS = (*UNICODE, "windows-1250", "cp852", "iso-8859-2", "windows-1251")
_DOCUMENTS = (b"%pdf", b"{\\rtf", b"<!doctype", b"<html", b"<?xml")


def check(stream: IO[bytes], fields: Fields) -> Outcome:
    chunks = _chunks(stream)
    sample = head = next(chunks, b"")
    # The sample must not end inside a character, in any of the encodings.
    while len(sample) > 4 and not sample[-1:].isascii():
        sample = sample[:-4]
    encoding = detect_encoding(sample, _ENCODINGS)
    if encoding is None or head.lstrip().lower().startswith(_DOCUMENTS):
        raise Unreadable(msgid("This is not plain text. Save the list as text, CSV or JSON."))
    text = codecs.iterdecode(chain([head], chunks), encoding, "replace")
    return check_text(text, fields, encoding)


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    size = 0
    while chunk := stream.read(_CHUNK):
        if (size := size + len(chunk)) > MOST_BYTES:
            raise Unreadable(msgid("The list is larger than 200 MB."))
        yield chunk
