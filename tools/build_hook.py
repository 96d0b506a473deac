"""Compiles the translations whenever a wheel is built, so that no .mo file is committed."""

import json
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(source: Path, target: Path) -> None:
    """It also lists the languages, so that the game need not open a catalogue to offer it."""
    paths = sorted(source.glob("*.po"))
    for path in paths:
        with path.open("rb") as po, (target / f"{path.stem}.mo").open("wb") as mo:
            write_mo(mo, read_po(po))
    index = {code: _facts(Locale.parse(code)) for code in ("en", *(path.stem for path in paths))}
    text = json.dumps(index, indent=2, ensure_ascii=False)
    (target / "languages.json").write_bytes(f"{text}\n".encode())


def _facts(locale: Locale) -> dict[str, str]:
    # The font has the ordinary no-break space, but not the narrow one.
    thousands = get_group_symbol(locale).replace("\u202f", "\u00a0")
    return {
        "name": str(locale.language_name).capitalize(),
        "english_name": str(locale.get_language_name("en")),
        "thousands": thousands,
        "point": get_decimal_symbol(locale),
    }


class CatalogueHook(BuildHookInterface):  # type: ignore[type-arg]
    """The step of a wheel's build that compiles the translations."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folder = Path(self.root, "assets", "locale")
        compile_catalogues(folder, folder)
