"""Somewhere to keep named texts, and the plainest such place, which is memory."""

import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol


class Storage(Protocol):
    """Somewhere to keep named texts, whose every method may raise OSError."""

    @property
    def location(self) -> str:
        """Where a player can find the texts, if anywhere."""
        return ""

    def names(self) -> list[str]: ...

    def read(self, name: str, limit: int) -> str | None:
        """None if there is no such text; ValueError if it is no text. It may stop past `limit`."""

    def write(self, name: str, text: str) -> None:
        """Replace the text whole or not at all."""

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name, sys.maxsize) or "")
        self.remove(name)

    def remove(self, name: str) -> None: ...

    def locked(self) -> AbstractContextManager[object]:
        """Keep other copies of the game out between a read and its write."""
        return nullcontext()


class MemoryStorage(Storage):
    """Keeps texts in a dictionary."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self.texts)

    def read(self, name: str, limit: int) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def remove(self, name: str) -> None:
        self.texts.pop(name, None)
