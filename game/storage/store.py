"""Versioned JSON over a storage. It never raises for a bad disk, and never destroys a file."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from itertools import count
from typing import NamedTuple, TypeVar

from .fields import Fields
from .protocol import Storage

T = TypeVar("T")
VERSION = 1
LARGEST_SAVE = 5_000_000  # bytes


class Trouble(Enum):
    """What can go wrong with a save."""

    SET_ASIDE = auto()
    DAMAGED = auto()  # The file is damaged, and could not be set aside.
    NEWER = auto()
    UNAVAILABLE = auto()


class Notice(NamedTuple):
    """Trouble that the player should hear of, and the file that has it."""

    trouble: Trouble
    name: str = ""


def as_text(data: Mapping[str, object]) -> str:
    return json.dumps({"version": VERSION, **data})


class Store:
    """Reads and writes versioned JSON, and collects notices in place of raising."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.notices: list[Notice] = []  # The interface takes these and shows them.
        self._reported: set[Notice] = set()
        self._protected: dict[str, Trouble] = {}
        self._waiting: dict[str, Callable[[], bool]] = {}
        self._retrying = False
        self._given_up: set[str] = set()
        self.times_spoilt = 0  # So often a file has turned out to be damaged or newer.

    @property
    def waiting(self) -> Collection[str]:
        """The names whose changes the storage has refused so far."""
        return self._waiting.keys()

    @property
    def is_saving(self) -> bool:
        """False while some change is kept only in memory."""
        return not (self._waiting or self._given_up)

    @property
    def unread(self) -> list[str]:
        """The files that are there, but that this version cannot read."""
        return sorted(self._protected)

    def is_barred(self, name: str) -> bool:
        """Whether the file must never be written, as it is newer or cannot be set aside."""
        return self._protected.get(name, Trouble.UNAVAILABLE) is not Trouble.UNAVAILABLE

    def keep_writing(self, name: str, write: Callable[[], bool]) -> None:
        """Call `write` under the lock, and again at each later chance until it returns True."""
        is_written = False
        with self.reporting(), self.storage.locked():
            is_written = write()
        if is_written:
            self._waiting.pop(name, None)
            self._given_up.discard(name)
            self.retry()  # The storage works, so this is the chance for the rest.
        else:
            self.write_later(name, write)

    def write_later(self, name: str, write: Callable[[], bool]) -> None:
        if not self.is_barred(name):
            self._waiting[name] = write
        else:
            self._given_up.add(name)

    def retry(self) -> None:
        """Retrying takes the lock, so the caller must not hold it."""
        if not self._retrying:
            self._retrying = True
            try:
                waited = None
                while waited != self._waiting:  # One write may have been waiting for another.
                    waited = dict(self._waiting)
                    for name, write in waited.items():
                        self.keep_writing(name, write)
            finally:
                self._retrying = False

    def names(self) -> list[str]:
        with self.reporting():
            return self.storage.names()
        return []

    def read(self, name: str, decode: Callable[[Fields], T]) -> T | None:
        """The value, checked whole; None if there is none that can be used."""
        text = self.read_text(name)
        return None if text is None else self.decode(name, text, decode)

    def read_text(self, name: str) -> str | None:
        self._protected.pop(name, None)
        try:
            text = self.storage.read(name, LARGEST_SAVE)
            if text is None or len(text) <= LARGEST_SAVE:
                return text
            self._set_aside(name)
        except ValueError:
            self._set_aside(name)
        except OSError:
            self._protect(name, Notice(Trouble.UNAVAILABLE))
        return None

    def decode(self, name: str, text: str, decode: Callable[[Fields], T]) -> T | None:
        try:
            fields = Fields(json.loads(text))
            if fields.count("version", least=1) <= VERSION:
                return decode(fields)
            self._protect(name, Notice(Trouble.NEWER, name))
        except (ValueError, RecursionError):
            self._set_aside(name)
        return None

    def write(self, name: str, data: Mapping[str, object]) -> bool:
        if name not in self._protected:
            with self.reporting():
                if len(text := as_text(data)) > LARGEST_SAVE:
                    raise OSError("it could not be read back")
                self.storage.write(name, text)
                return True
        return False

    def remove(self, name: str) -> bool:
        if name not in self._protected:
            with self.reporting():
                self.storage.remove(name)
                return True
        return False

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A refusal by the storage ends the block, and becomes a notice."""
        try:
            yield
        except OSError:
            self.report(Trouble.UNAVAILABLE)

    def report(self, trouble: Trouble, name: str = "") -> None:
        notice = Notice(trouble, name)
        if notice not in self._reported:
            self._reported.add(notice)
            self.notices.append(notice)

    def _protect(self, name: str, notice: Notice) -> None:
        self._protected[name] = notice.trouble
        self.times_spoilt += notice.trouble is Trouble.NEWER
        self.report(*notice)

    def _set_aside(self, name: str) -> None:
        self.times_spoilt += 1
        try:
            taken = set(self.storage.names())
            new_name = next(n for k in count(1) if (n := f"{name}.damaged-{k}") not in taken)
            self.storage.rename(name, new_name)
        except OSError:
            self._protect(name, Notice(Trouble.DAMAGED, name))
        else:
            self.report(Trouble.SET_ASIDE, new_name)
