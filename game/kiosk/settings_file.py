"""The settings' TOML file, however an editor saved it."""

import os
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from ..text.encodings import UNICODE, detect_encoding
from .hours import WEEKDAYS
from .settings import (
    KEYS,
    Settings,
    SettingsError,
    UnknownKey,
    check_each_setting,
    raise_mistakes,
)

LARGEST_FILE = 32_000  # bytes
_LONGEST_LINE = 1000  # The parser's memory grows with the square of a dotted key's length.
_OTHER_WORDS = {
    **{"address": "url", "link": "url", "password": "pin", "name": "title"},
    **{"display": "monitor", "light": "theme", "journey": "levels", "image": "logo", "ua": "uk"},
}


def read_settings(path: Path | str, check_logo: Callable[[str], object] | None = None) -> Settings:
    """`check_logo` is given the logo's path, and may raise one more `SettingsError`."""
    try:
        with Path(path).open("rb") as file:
            settings, mistakes = _check_each(file.read(LARGEST_FILE + 1))
    except OSError as error:
        renamed = Path(f"{path}.txt")  # Notepad adds this ending, and Explorer hides it.
        missing = isinstance(error, FileNotFoundError)
        hint = f"; there is a {renamed.name}" if missing and renamed.is_file() else ""
        raise SettingsError(f"{path}: {error.strerror}{hint}") from None
    except SettingsError as error:
        raise SettingsError(f"{path}: {error}") from None
    if settings.logo:
        logo = str(Path(path).absolute().parent / os.path.expanduser(settings.logo))  # noqa: PTH111 (it never raises)
        settings = replace(settings, logo=logo)
        try:
            if check_logo:
                check_logo(logo)
        except SettingsError as error:
            mistakes.append(error)
    raise_mistakes([SettingsError(f"{path}: {each}") for each in mistakes])
    return settings


def _check_each(data: bytes) -> tuple[Settings, list[SettingsError]]:
    if len(data) > LARGEST_FILE:
        raise SettingsError(f"a settings file has at most {LARGEST_FILE} bytes")
    lines = re.split(r"\r*\n|\r", _decode(data).rstrip("\x1a"))
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise SettingsError(f"line {number} has over {_LONGEST_LINE} characters")
    try:
        table = tomllib.loads("\n".join(lines) + "\n")
    except (ValueError, RecursionError) as error:
        raise SettingsError(_explain_syntax(str(error), lines)) from None
    settings, mistakes = check_each_setting(table)
    return settings, [
        SettingsError(f"{each}; {_suggest(each, table)}") if isinstance(each, UnknownKey) else each
        for each in mistakes
    ]


def _decode(data: bytes) -> str:
    if encoding := detect_encoding(data, (*UNICODE, "windows-1250", "windows-1251")):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding).lstrip("\ufeff")
    raise SettingsError("this is not a text file; save it as UTF-8")


def _explain_syntax(message: str, lines: list[str]) -> str:
    """Neither the line nor the parser's message is quoted, as either may hold the PIN."""
    found = re.search(r"at line (\d+), column \d+\)$", message)
    if not found or int(found[1]) > len(lines):
        return "this is not TOML; look for a quote or a bracket that is never closed"
    line = lines[int(found[1]) - 1]
    key, equals, value = (part.strip() for part in line.partition("="))
    if message.startswith("Cannot"):
        advice = "this key is already set above"
        if "hours" in key:
            advice += "; give one span for all days, or the days one by one"
        elif key.startswith(("title", "about")):
            advice += "; give one text for all languages, or the languages one by one"
    elif re.search("[“”„‘’]", value[:1] + value[-1:]):
        advice = 'use straight quotes ("), not curly ones'
    elif "\xa0" in line:
        advice = "retype its spaces, as one is a no-break space"
    elif key == "pin":
        advice = "pin must be 4 to 12 digits, in quotes"
    elif key.startswith(("title", "about")) and value.startswith('"') and "\\" not in value:
        advice = 'put text with quotes or line breaks in it between """ and """'
    elif equals and re.match(r"\d+,\d", value):
        advice = "write a decimal point, not a comma"
    elif value.lower() in ("true", "false", "yes", "no", "on", "off"):
        advice = "write true or false, in small letters"
    elif "\\" in value:
        advice = "put text with a backslash in single quotes"
    else:
        advice = 'write key = 5, key = "text" or key = ["a", "b"]; a comment starts with #'
    return f"line {found[1]}: {advice}"


def _suggest(error: UnknownKey, table: dict[str, object]) -> str:
    key = error.key.lower()
    if error.table and key in KEYS:
        return f"move {key} above the line [{error.table}]"
    if not error.table and key in WEEKDAYS:
        return f'did you mean "hours.{key}"?'
    nearest = [
        *get_close_matches(_OTHER_WORDS.get(key, key), error.known, n=1, cutoff=0.7),
        *(known for known in error.known if len(key) > 2 and (key in known or known in key)),
        *get_close_matches(key, error.known, n=1, cutoff=0.55),
    ]
    if nearest:
        return f'did you mean "{nearest[0]}"?'
    if not error.table and isinstance(table[error.key], dict):
        return "the settings need no [heading]"
    return f"the keys are {', '.join(error.known)}"
