"""One stored value that several copies of the game may change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic, Self, TypeVar

from .fields import Fields
from .store import Store

K = TypeVar("K")
T = TypeVar("T")
NOTHING: Mapping[Any, Any] = {}


def combined(ours: Mapping[K, T], theirs: Mapping[K, T], best: Callable[[T, T], T]) -> dict[K, T]:
    """Every entry of both, with the best of the two where both have one."""
    return {
        **ours,
        **{key: best(ours[key], new) if key in ours else new for key, new in theirs.items()},
    }


class Document(ABC, Generic[T]):
    """An immutable value that several copies of the game may change at once.

    A change is a function, applied under the lock to what is stored at that moment. One that
    cannot be written waits, and is applied again at the next chance.
    """

    name: str
    default: T

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unwritten: list[Callable[[T], T]] = []
        self._stored = self.value = self.default
        self.reload()

    @abstractmethod
    def decode(self, fields: Fields) -> T: ...

    @abstractmethod
    def encode(self, value: T) -> Mapping[str, object]: ...

    def merged(self, ours: T, theirs: T) -> T:
        """Both values as one, in which nothing is worse than it was."""
        return ours

    def reload(self) -> None:
        stored = self._store.read(self.name, self.decode)
        if stored is not None:
            self._stored = stored
        self.value = self._stored
        for change in self._unwritten:
            self.value = change(self.value)

    def change(self, change: Callable[[T], T]) -> None:
        self.value = change(self.value)
        self._unwritten.append(change)
        self._store.keep_writing(self.name, self._write)

    def add(self, theirs: T) -> None:
        """Nothing is written if the value would stay as it is."""
        self.reload()
        if self.merged(self.value, theirs) != self.value:
            self.change(lambda ours: self.merged(ours, theirs))

    def merge(self, other: Self) -> None:
        self.add(other.value)

    def clear(self) -> None:
        self.change(lambda _: self.default)

    def _write(self) -> bool:
        self.reload()
        if written := self._store.write(self.name, self.encode(self.value)):
            self._stored = self.value
            self._unwritten.clear()
        return written


class Counts(Document[Mapping[str, int]]):
    """Named numbers, of which the higher is always the better."""

    default = NOTHING
    key: str

    def decode(self, fields: Fields) -> Mapping[str, int]:
        return fields.by_name(self.key, Fields.count)

    def encode(self, value: Mapping[str, int]) -> Mapping[str, object]:
        return {self.key: value}

    def merged(self, ours: Mapping[str, int], theirs: Mapping[str, int]) -> Mapping[str, int]:
        return combined(ours, theirs, max)
