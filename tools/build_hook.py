"""Compiles the translations whenever a wheel is built, so that no .mo file is committed."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(source: Path, target: Path) -> None:
    for path in source.glob("*.po"):
        with path.open("rb") as po, (target / f"{path.stem}.mo").open("wb") as mo:
            write_mo(mo, read_po(po))


class CatalogueHook(BuildHookInterface):  # type: ignore[type-arg]
    """The step of a wheel's build that compiles the translations."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folder = Path(self.root, "assets", "locale")
        compile_catalogues(folder, folder)
