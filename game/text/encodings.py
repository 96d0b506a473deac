"""Which encoding a file that somebody saved is in. Only the desktop has it."""

import re
from collections.abc import Sequence
from math import inf

from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name, identify_sig_or_bom

UNICODE = ("utf-8", "utf-16-le", "utf-16-be")
# A lone Cyrillic letter is more likely a Latin one with an accent, in another code page.
_EXPECTED = re.compile("[ -~ąćęłńóśźżäöüß]|[а-яіїєґ]{2,}", re.IGNORECASE)


def detect_encoding(data: bytes, candidates: Sequence[str]) -> str | None:
    """The candidate that reads the bytes best, or None if none reads them as text."""
    # A byte order mark is believed even if a byte is spoilt, as `from_bytes` would not.
    marked, _ = identify_sig_or_bom(data)
    if marked in ("utf_8", "utf_16", "utf_32"):
        return marked.replace("_", "-")
    found = from_bytes(data, cp_isolation=list(candidates), threshold=inf)
    texts = {
        name: text
        for name in candidates
        for each in found
        if iana_name(name) in each.could_be_from_charset
        and "\0" not in (text := str(each).rstrip("\0"))
    }
    # The library's own order is for prose, and puts Windows-1250 first for `A → C` in UTF-8.
    return max(
        texts,
        key=lambda name: (name == "utf-8", len("".join(_EXPECTED.findall(texts[name])))),
        default=None,
    )
