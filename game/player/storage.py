"""Somewhere to keep named texts: a folder, the browser's storage, or memory."""

from contextlib import AbstractContextManager, nullcontext
from typing import Protocol


class Storage(Protocol):
    """Every method may raise OSError."""

    def names(self) -> list[str]: ...

    def read(self, name: str, limit: int) -> str | None:
        """None if there is no such text; ValueError if it is no text, or over `limit` bytes."""

    def write(self, name: str, text: str) -> None:
        """Replace the text whole or not at all."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def locked(self) -> AbstractContextManager[object]:
        """Keep other copies of the game out between a read and its write."""


class MemoryStorage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self.texts)

    def read(self, name: str, limit: int) -> str | None:
        text = self.texts.get(name)
        if text is not None and len(text) > limit:
            raise ValueError(f"over {limit} bytes")
        return text

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def rename(self, name: str, new_name: str) -> None:
        self.texts[new_name] = self.texts.pop(name)

    def remove(self, name: str) -> None:
        self.texts.pop(name, None)

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()
