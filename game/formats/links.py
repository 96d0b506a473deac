"""Links: a puzzle and a few settings in a query string."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from random import Random
from urllib.parse import parse_qsl, urlencode

from ..engine.daily import FIRST_DAY, LAST_DAY, daily
from ..engine.pace import Speed
from ..engine.position import Move
from ..engine.puzzle import PUZZLE_KEYS, BadValue, Fault, Puzzle, parse_choice, parse_puzzle
from ..text import phrases
from ..text.language import LANGUAGES, Translator
from .replays import BadReplay, read_moves, write_moves

LONGEST_LINK = 16_000  # bytes
_PUNCTUATION = "<>()[]\"'.,:;!„”“‘’«»"
_OPENERS = {*PUZZLE_KEYS, "moves", "daily"}


class LinkTooLong(ValueError):
    """A link is over `LONGEST_LINK` bytes."""


LinkError = (BadValue, BadReplay, LinkTooLong)


@dataclass(frozen=True)
class Link:
    """What a link says, with None for what it leaves open."""

    puzzle: Puzzle | None = None
    speed: Speed | None = None
    numbers: bool | None = None
    language: str | None = None
    moves: tuple[Move, ...] | None = None  # With moves, the link is a replay of the puzzle.
    day: date | None = None  # With a day, the link is that date's daily puzzle.


def link_fields(address: str) -> dict[str, str]:
    """The keys of a whole address, or of a bare query with or without its `?`."""
    if _is_too_long(address):
        raise LinkTooLong
    before, mark, query = address.strip().partition("#")[0].partition("?")
    # Pages and mail programs often leave `&amp;` in a copied address.
    return dict(parse_qsl((query if mark else before).replace("&amp;", "&"), True))


def _is_too_long(text: str) -> bool:
    return len(text) > LONGEST_LINK or len(text.encode(errors="replace")) > LONGEST_LINK


def find_link(text: str) -> str | None:
    """The link in a pasted message, such as a copied result."""
    if _is_too_long(text):
        return text  # It may be a link, so it is passed on to be refused for its length.
    words = (word.strip(_PUNCTUATION).rstrip(_PUNCTUATION + "?") for word in text.split())
    return next(
        (word for word in words if link_fields(word).keys() & _OPENERS and "=" in word), None
    )


def parse_link(fields: Mapping[str, str], random: Random) -> Link:
    def choice(key: str, choices: list[str]) -> str | None:
        return parse_choice(key, fields[key], choices) if key in fields else None

    speed = choice("speed", list(Speed))
    numbers = choice("numbers", ["0", "1"])
    named = fields.keys() & {*PUZZLE_KEYS, "moves"}
    puzzle = parse_puzzle(fields, random) if named else None
    day = _parse_day(fields["daily"]) if "daily" in fields else None
    # A puzzle that was written or edited in beats the date.
    if day and puzzle not in (None, daily(day).puzzle):
        day = None
    return Link(
        puzzle=daily(day).puzzle if day else puzzle,
        moves=read_moves(puzzle, fields["moves"].strip()) if puzzle and "moves" in fields else None,
        day=day,
        speed=Speed(speed) if speed else None,
        numbers=numbers == "1" if numbers else None,
        language=choice("lang", list(LANGUAGES)),
    )


def _parse_day(text: str) -> date:
    with suppress(ValueError):
        if FIRST_DAY <= (day := date.fromisoformat(text.strip())) <= LAST_DAY:
            return day
    raise BadValue("daily", text, Fault.NOT_A_DATE, str(FIRST_DAY))


def write_link(link: Link, address: str = "") -> str:
    fields = link.puzzle.fields() if link.puzzle else {}
    if link.speed is not None:
        fields["speed"] = link.speed.value
    if link.numbers is not None:
        fields["numbers"] = str(int(link.numbers))
    if link.language is not None:
        fields["lang"] = link.language
    if link.day:
        fields["daily"] = link.day.isoformat()
    if link.puzzle and link.moves:
        fields["moves"] = write_moves(link.puzzle, link.moves)
    return f"{address.partition('#')[0].partition('?')[0]}?{urlencode(fields)}"


def explain_link_error(tr: Translator, error: ValueError) -> str:
    if isinstance(error, BadValue):
        return phrases.bad_value(tr, error)
    if isinstance(error, BadReplay):
        return error.explain(tr)
    return tr("The link is longer than 16 kB.")
