"""Versioned JSON over a storage. It never raises for a bad disk, and never destroys a file."""

import json
from collections.abc import Callable, Mapping
from enum import Enum, auto
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from .fields import Fields
from .storage import Storage

T = TypeVar("T")
VERSION = 1
LARGEST_SAVE = 5_000_000  # bytes


class Trouble(Enum):
    SET_ASIDE = auto()
    DAMAGED = auto()  # and it could not be set aside
    NEWER = auto()
    UNAVAILABLE = auto()


class Notice(NamedTuple):
    trouble: Trouble
    name: str = ""


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.notices: list[Notice] = []  # for the interface to take and show
        self._reported: set[Notice] = set()
        self._untouchable: set[str] = set()

    def names(self) -> list[str]:
        try:
            return self.storage.names()
        except OSError:
            self.report(Trouble.UNAVAILABLE)
            return []

    def read(self, name: str, decode: Callable[[Fields], T]) -> T | None:
        """The value, checked whole; None if there is none that can be used."""
        self._untouchable.discard(name)
        try:
            text = self.storage.read(name, LARGEST_SAVE)
            if text is None:
                return None
            fields = Fields(json.loads(text))
            if fields.count("version", least=1) <= VERSION:
                return decode(fields)
            self._leave_alone(name, Notice(Trouble.NEWER, name))
        except (ValueError, RecursionError):
            self._set_aside(name)
        except OSError:
            self._leave_alone(name, Notice(Trouble.UNAVAILABLE))
        return None

    def write(self, name: str, data: Mapping[str, object]) -> bool:
        if name in self._untouchable:
            return False
        text = json.dumps({"version": VERSION, **data})
        try:
            if len(text) > LARGEST_SAVE:
                raise OSError("it could not be read back")
            self.storage.write(name, text)
        except OSError:
            self.report(Trouble.UNAVAILABLE)
            return False
        return True

    def remove(self, name: str) -> bool:
        if name in self._untouchable:
            return False
        try:
            self.storage.remove(name)
        except OSError:
            self.report(Trouble.UNAVAILABLE)
            return False
        return True

    def report(self, trouble: Trouble, name: str = "") -> None:
        notice = Notice(trouble, name)
        if notice not in self._reported:
            self._reported.add(notice)
            self.notices.append(notice)

    def _leave_alone(self, name: str, notice: Notice) -> None:
        self._untouchable.add(name)
        self.report(*notice)

    def _set_aside(self, name: str) -> None:
        try:
            taken = set(self.storage.names())
            new_name = next(n for k in count(1) if (n := f"{name}.damaged-{k}") not in taken)
            self.storage.rename(name, new_name)
        except OSError:
            self._leave_alone(name, Notice(Trouble.DAMAGED, name))
        else:
            self.report(Trouble.SET_ASIDE, new_name)


class Document(Generic[T]):
    """An immutable value that several copies of the game may change at once.

    A change is a function, applied under the lock to what is stored at that moment. One that
    cannot be written waits, and is applied again with the next.
    """

    def __init__(
        self,
        store: Store,
        name: str,
        default: T,
        decode: Callable[[Fields], T],
        encode: Callable[[T], Mapping[str, object]],
    ) -> None:
        self._store, self._name = store, name
        self._decode, self._encode = decode, encode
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
        try:
            with self._store.storage.locked():
                self.reload()
                if self._store.write(self._name, self._encode(self.value)):
                    self._stored = self.value
                    self._unwritten.clear()
        except OSError:
            self._store.report(Trouble.UNAVAILABLE)
            self.reload()
