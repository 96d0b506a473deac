"""One stored value that several copies of the game may change."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from .fields import Fields
from .store import Store, Trouble

T = TypeVar("T")


class Document(Generic[T]):
    """An immutable value that several copies of the game may change at once.

    A change is a function, applied under the lock to what is stored at that moment. One that
    cannot be written waits, and is applied again at the next chance.
    """

    def __init__(
        self,
        store: Store,
        name: str,
        default: T,
        decode: Callable[[Fields], T],
        encode: Callable[[T], Mapping[str, object]],
    ) -> None:
        self._store = store
        self._name = name
        self._decode = decode
        self._encode = encode
        self._unwritten: list[Callable[[T], T]] = []
        self._stored = self.value = default
        self.reload()

    def reload(self) -> None:
        stored = self._store.read(self._name, self._decode)
        if stored is not None:
            self._stored = stored
        self.value = self._stored
        for change in self._unwritten:
            self.value = change(self.value)

    def change(self, change: Callable[[T], T]) -> None:
        self._unwritten.append(change)
        self._write()

    def improve(self, change: Callable[[T], T]) -> None:
        """The same, but it writes nothing if the value would stay as it is."""
        self.reload()
        if change(self.value) != self.value:
            self.change(change)

    def _write(self) -> None:
        try:
            with self._store.storage.locked():
                self.reload()
                if self._store.write(self._name, self._encode(self.value)):
                    self._stored = self.value
                    self._unwritten.clear()
        except OSError:
            self._store.report(Trouble.UNAVAILABLE)
            self.reload()
        if self._unwritten:
            self._store.keep_trying(self._name, self._write)
        else:
            self._store.written(self._name)
