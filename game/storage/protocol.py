"""Somewhere to keep named texts: a folder, the browser's storage, or memory."""

from contextlib import AbstractContextManager
from typing import Protocol


class Storage(Protocol):
    """Somewhere to keep named texts, whose every method may raise OSError."""

    def names(self) -> list[str]: ...

    def read(self, name: str, limit: int) -> str | None:
        """None if there is no such text; ValueError if it is no text, or over `limit` bytes."""

    def write(self, name: str, text: str) -> None:
        """Replace the text whole or not at all."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def locked(self) -> AbstractContextManager[object]:
        """Keep other copies of the game out between a read and its write."""
