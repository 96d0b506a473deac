"""Links: a puzzle and a few settings in a query string."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from urllib.parse import parse_qsl, urlencode

from ..engine.pace import Speed
from ..engine.puzzle import PUZZLE_KEYS, BadValue, Puzzle, parse_choice, parse_puzzle
from . import phrases
from .language import LANGUAGES, Translator

LONGEST_LINK = 16_000  # bytes


class LinkTooLong(ValueError):
    pass


LinkError = (BadValue, LinkTooLong)


@dataclass(frozen=True)
class Link:
    """What a link says. None stands for what it leaves open."""

    puzzle: Puzzle | None = None
    speed: Speed | None = None
    numbers: bool | None = None
    language: str | None = None


def link_fields(address: str) -> dict[str, str]:
    """The keys of a whole address, or of a bare query with or without its `?`."""
    if len(address) > LONGEST_LINK or len(address.encode(errors="replace")) > LONGEST_LINK:
        raise LinkTooLong
    before, mark, query = address.strip().partition("#")[0].partition("?")
    # Pages and mail programs often leave `&amp;` in a copied address.
    return dict(parse_qsl((query if mark else before).replace("&amp;", "&"), True))


def parse_link(fields: Mapping[str, str], random: Random) -> Link:
    def choice(key: str, choices: list[str]) -> str | None:
        return parse_choice(key, fields[key], choices) if key in fields else None

    speed, numbers = choice("speed", list(Speed)), choice("numbers", ["0", "1"])
    return Link(
        puzzle=parse_puzzle(fields, random) if fields.keys() & PUZZLE_KEYS else None,
        speed=Speed(speed) if speed else None,
        numbers=numbers == "1" if numbers else None,
        language=choice("lang", list(LANGUAGES)),
    )


def write_link(link: Link, address: str = "") -> str:
    fields = link.puzzle.fields() if link.puzzle else {}
    if link.speed is not None:
        fields["speed"] = link.speed.value
    if link.numbers is not None:
        fields["numbers"] = str(int(link.numbers))
    if link.language is not None:
        fields["lang"] = link.language
    return f"{address.partition('#')[0].partition('?')[0]}?{urlencode(fields)}"


def explain_link_error(tr: Translator, error: ValueError) -> str:
    if isinstance(error, BadValue):
        return phrases.bad_value(tr, error)
    return tr("The link is longer than 16 kB.")
