"""Translations, and numbers and times as each language writes them."""

import gettext
import json
from collections.abc import Iterable
from pathlib import Path

from ..resources import asset

# Installing writes this index from the catalogues, and so does `make messages`.
_INDEX: dict[str, dict[str, str]] = json.loads(asset("locale/languages.json").read_bytes())
LANGUAGES = {code: facts["name"] for code, facts in _INDEX.items()}
# Windows names a locale in English, as in `Polish_Poland`.
_CODES = {
    name: code for code, facts in _INDEX.items() for name in (code, facts["english_name"].lower())
}


def pick_language(preferred: Iterable[str]) -> str:
    """The first of tags such as `pl-PL` or `pl_PL.UTF-8` that the game speaks."""
    names = (tag.lower().replace("-", "_").split("_")[0].split(".")[0] for tag in preferred)
    return next((_CODES[name] for name in names if name in _CODES), "en")


def catalogue_path(language: str) -> Path:
    return asset(f"locale/{language}.mo")


def is_installed(language: str) -> bool:
    """A web page has only the catalogues that it has fetched."""
    return language == "en" or catalogue_path(language).is_file()


def msgid(message: str) -> str:
    """Mark a message for the catalogue that is translated where it is shown."""
    return message


class Translator:
    """Gives messages, numbers and times in one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._thousands = _INDEX[language]["thousands"]
        self._point = _INDEX[language]["point"]
        self._catalogue = gettext.NullTranslations()
        if language != "en":
            with catalogue_path(language).open("rb") as file:
                self._catalogue = gettext.GNUTranslations(file)

    def __call__(self, message: str, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def plural(self, one: str, many: str, n: int, **values: object) -> str:
        return self._catalogue.ngettext(one, many, n).format(n=self.number(n), **values)

    def number(self, n: int) -> str:
        return str(n) if n < 10_000 else f"{n:,}".replace(",", self._thousands)

    def decimal(self, value: float, places: int = 1) -> str:
        return f"{value:.{places}f}".replace(".", self._point)

    def clock(self, seconds: float) -> str:
        minutes, second = divmod(int(seconds), 60)
        hours, minute = divmod(minutes, 60)
        return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"

    def tenths(self, seconds: float) -> str:
        whole, tenth = divmod(round(seconds * 10), 10)
        return f"{self.clock(whole)}{self._point}{tenth}"
