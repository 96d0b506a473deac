"""A line as records of words, numbers and marks."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import pairwise

Record = tuple[str, ...]
NAME = "<name>"
NUMBER = "<number>"

# A list is read in the order written. These words can only turn that round, or name a column.
FROM = re.compile(r"(?i)from|frm|z|ze|od|skad|von|з|із|зі|звідки|source|src|start|origin|zrodl\w+")
TO = re.compile(r"(?i)(on|in)?to|na|do|dokad|nach|auf|на|куди|target|de?st\w*|goal|cel|docelow\w+")
DISK = re.compile(r"(?i)dis[kc]|ring|plate|dysku?|klocek|kr.{1,4}(ek|ka)|scheibe|диск")

_ESCAPED = re.compile(r"\\u([0-9a-fA-F]{4})")
_REWRITES = (
    (r"\x1b\[[0-9;]{0,30}[A-Za-z]|(?<=[A-Za-z])[\u0300-\u036f]+|\b[TPStps](?=\d)", ""),
    (r"<(\w+)>", r"\1"),
    (r"\b[Dd](?=\d)", "disk "),
    (r"(?<=\d)(?:\.0\b(?!\.)|(?:st|nd|rd|th)\b)|(?<![\d.])0+(?=\d)|(?<=\d{9})\d+", ""),
    (r"(?<![-=–—>])[-=–—]*>+|[⇒⟶⟹➔➜➝➞➡⇨↦»►▶]", "→"),
    (
        r"^(\s*\d+)\.(?=\d ?[→-] ?\d\s*$)|((?<=→) ?\d)(?=\d ?→)",
        r"\1\2 ",
    ),  # These digits have run together.
    (r"<[-=–—]+|[⇐⟵]", "←"),
    (r"(?<=\w\w)[?\ufffd]+(?=\w)|[łŁ]", "l"),  # A wrong code page spoils a letter in a word.
    (r"\bn(?=[A-E]{1,2}\b)", "nn: "),  # The first move follows a prompt for n.
    (r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[_#\"'`‘’“”„*]", " "),
    (r"\b([A-EXYZ])([A-EXYZ])\b", r"\1 \2"),
)
_PAIRS_ALONE = re.compile(r"[\W\d]*(?:[a-e]{2}(?:[\W\d]+|$))+")
_LONGEST_PERIOD = 40


def plain(line: str) -> str:
    """Without colours and Latin accents, and with one spelling for each arrow."""
    text = unicodedata.normalize("NFKD", _ESCAPED.sub(lambda code: chr(int(code[1], 16)), line))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    text = unicodedata.normalize("NFC", text)
    return re.sub("([a-e])", r"\1 ", text) if _PAIRS_ALONE.fullmatch(text) else text


def tokens_of(text: str) -> Record:
    return tuple(re.findall(r"\d+(?:\.\d+)+|[0-9]+|[^\W\d]+|\S", text))


def is_number(token: str) -> bool:
    return token.isascii() and token.isdigit()


def shape_of(record: Record, names: Collection[str]) -> Record:
    """With a blank for each number, each lone letter and each word that is known to name a peg."""
    return tuple(
        NUMBER if is_number(each) else NAME if each in names or _is_letter(each) else each
        for each in map(str.lower, record)
    )


def _is_letter(token: str) -> bool:
    return len(token) == 1 and token.isalpha()


def blanks_in(shape: Record) -> int:
    return shape.count(NAME) + shape.count(NUMBER)


def words_of(shape: Record) -> frozenset[str]:
    return frozenset(filter(str.isalpha, shape))


def has_direction(record: Record) -> bool:
    has_words = any(map(FROM.fullmatch, record)) and any(map(TO.fullmatch, record))
    return has_words or "→" in record or "←" in record


def records_of(tokens: Record, names: Collection[str]) -> Iterator[Record]:
    """A line that repeats one shape is cut into its repeats, and what stands round them."""
    repeats = _longest_repeat(shape_of(tokens, names))
    for first, last in pairwise([0, *repeats, repeats.stop, len(tokens)]):
        # Marks at either end only part one record from the next.
        solid = [n for n in range(first, last) if tokens[n][0].isalnum() or tokens[n] in "→←"]
        if solid:
            yield tokens[solid[0] : solid[-1] + 1]


def _longest_repeat(shape: Record) -> range:
    best = range(0)
    is_solid = [token[-1].isalpha() or token in (NAME, NUMBER) for token in shape]
    for period in range(2, min(_LONGEST_PERIOD, (len(shape) + 1) // 2) + 1):
        for run in re.finditer(b"\1+", bytes(map(str.__eq__, shape, shape[period:]))):
            start, end = run.start(), run.end() + period
            unit = shape[start : start + period]
            is_twice = sum(is_solid[start:end]) >= 2 * sum(is_solid[start : start + period])
            # Numbers that are all parted alike are the columns of one row.
            is_row = NAME not in unit and unit[2:] + unit[:2] == unit
            is_longer = end - start > best.stop - best.start + period
            if blanks_in(unit) > 1 and is_twice and is_longer and not is_row:
                best = range(start, end, period)
    return best
