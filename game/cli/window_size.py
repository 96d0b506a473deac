"""The size that the player gave the window, kept for the next start."""

from collections.abc import Callable
from math import inf

from ..storage.fields import Fields
from ..storage.protocol import Storage
from ..storage.store import Store

Size = tuple[int, int]
_NAME = "window.json"
_SETTLING_SECONDS = 1.0  # A drag on the window's edge passes through many sizes.


def last_size(storage: Storage) -> Size | None:
    def decode(fields: Fields) -> Size:
        return fields.count("width", least=1), fields.count("height", least=1)

    return Store(storage).read(_NAME, decode)


class WindowSize:
    """Saves the window's size once it has changed and settled, but never the size it opened at."""

    def __init__(self, storage: Storage, clock: Callable[[], float]) -> None:
        self._store = Store(storage)
        self._clock = clock
        self._size: Size | None = None
        self._save_at = inf

    def follow(self, size: Size | None) -> None:
        """Call it in every frame, with None while the window fills the screen."""
        if size and size != self._size:
            self._save_at = self._clock() + _SETTLING_SECONDS if self._size else inf
            self._size = size
        if self._clock() >= self._save_at:
            self.save()

    def save(self) -> None:
        if self._size and self._save_at != inf:
            self._save_at = inf
            self._store.read(_NAME, lambda _: None)  # Reading first spares a newer version's file.
            self._store.write(_NAME, {"width": self._size[0], "height": self._size[1]})
