"""Knows the newest saved games, so that neither a start nor a move has to read them all."""

import re

from ..storage import Fields, Store
from .game_format import kind_and_number

INDEX = "recent.json"
_KEPT = 10
_ORDER = re.compile(r'"order": ?([0-9]{1,12})')


class GameIndex:
    """The `order` of the last few games that were played. It can be made again from their files."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._orders: dict[str, int] | None = None
        self._has_news = False

    @property
    def orders(self) -> dict[str, int]:
        if self._orders is None:
            self._orders = self._read()
        if self._orders is None:
            self.scan()
        return self._orders or {}

    @property
    def top(self) -> int:
        return max(self.orders.values(), default=0)

    def newest(self) -> list[str]:
        return sorted(self.orders, key=self.orders.__getitem__, reverse=True)

    def reload(self) -> None:
        self._orders = None

    def scan(self) -> list[str]:
        """Every game's file, newest first. It reads them all, but replays none."""
        orders = {}
        for name in self._store.names():
            if kind_and_number(name)[0] and (text := self._store.read_text(name)) is not None:
                orders[name] = int(found[1]) if (found := _ORDER.search(text)) else 0
        self._orders = _highest(orders)
        self._has_news = len(orders) > _KEPT and self._orders != self._read()
        self.write()
        return sorted(orders, key=orders.__getitem__, reverse=True)

    def note(self, name: str, order: int) -> None:
        if self.orders.get(name) != order:
            self._orders = _highest({**self.orders, name: order})
            self._has_news = True

    def write(self) -> None:
        if self._has_news:
            self._has_news = False
            self._store.write(INDEX, {"newest": self._orders})

    def _read(self) -> dict[str, int] | None:
        return self._store.read(INDEX, lambda fields: fields.by_name("newest", Fields.count))


def _highest(orders: dict[str, int]) -> dict[str, int]:
    return {name: orders[name] for name in sorted(orders, key=orders.__getitem__)[-_KEPT:]}
