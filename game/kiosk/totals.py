"""Daily totals: a file for each day, and a table for spreadsheets that is made from them."""

import re
import zlib
from collections import Counter
from contextlib import suppress
from datetime import date

from ..storage.protocol import Storage
from ..storage.store import LARGEST_SAVE, Store
from .tally import Day, Tally

TABLE = "totals.csv"
_HEADER = "date,visits,disks,begun,solved,median_seconds"
_DAY_FILE = re.compile(r"day-(\d{4}-\d\d-\d\d)\.json")
# Longer games count as this many seconds, which bounds the size of a day's file.
_LONGEST_GAME = 3600
UNSAVED_DAYS = 31  # So many days wait in memory while the disk refuses.


class Totals:
    """Keeps each day's tally in storage, and in memory while the storage refuses."""

    def __init__(self, storage: Storage) -> None:
        self.saving = True  # It is False while the disk refuses.
        self._storage = storage
        self._store = Store(storage)
        self._unsaved: dict[date, Tally] = {}
        # Screens ask in every frame, so the last tally is kept.
        self._shown: tuple[date, Tally] | None = None
        self._table_checksum: int | None = None

    def visit(self, day: date) -> None:
        self._add(day, Tally(visits=1))

    def begun(self, day: date, disks: int) -> None:
        self._add(day, Tally(begun=Counter([disks])))

    def solved(self, day: date, disks: int, seconds: float, ranked: bool) -> bool:
        """True if this is a ranked new best of that day."""
        milliseconds = round(max(0, seconds) * 1000)
        best = self._tally(day).best.get(disks)
        time = min(_LONGEST_GAME, round(max(0, seconds)))
        record = {disks: milliseconds} if ranked else {}
        self._add(day, Tally(solved=Counter([(disks, time)]), best=record))
        return ranked and (best is None or milliseconds < best)

    def best(self, day: date, disks: int) -> float | None:
        milliseconds = self._tally(day).best.get(disks)
        return None if milliseconds is None else milliseconds / 1000

    def summary(self, day: date) -> Day:
        return self._tally(day).summary()

    def _tally(self, day: date) -> Tally:
        if self._shown is None or self._shown[0] != day:
            self._shown = day, self._stored(str(day)) + self._unsaved.get(day, Tally())
        return self._shown[1]

    def _stored(self, day: str) -> Tally:
        return self._store.read(_name(day), Tally.decode) or Tally()

    def _add(self, day: date, more: Tally) -> None:
        self._shown = None
        self._unsaved[day] = self._unsaved.get(day, Tally()) + more
        if len(self._unsaved) > UNSAVED_DAYS:
            del self._unsaved[next(iter(self._unsaved))]
        with suppress(OSError), self._storage.locked():
            if saved := [str(each) for each in list(self._unsaved) if self._save(each)]:
                self._write_table(saved)
        self.saving = day not in self._unsaved

    def _save(self, day: date) -> bool:
        whole = self._stored(str(day)) + self._unsaved[day]
        saved = self._store.write(_name(str(day)), whole.encode())
        if saved:
            del self._unsaved[day]
        return saved

    def _write_table(self, changed: list[str]) -> None:
        """Years of days are too many to read at each touch, so the other rows are reused."""
        checksum = self._table_checksum
        self._table_checksum = None
        try:
            text = self._storage.read(TABLE, LARGEST_SAVE) or ""
        except ValueError:  # A spreadsheet saved over it.
            text = ""
        if zlib.crc32(text.encode()) == checksum:
            rows = [row for row in text.splitlines()[1:] if row[:10] not in changed]
        else:
            rows = []
            changed = [m[1] for name in self._storage.names() if (m := _DAY_FILE.fullmatch(name))]
        for day in changed:
            if tally := self._store.read(_name(day), Tally.decode):
                rows += _rows(day, tally.summary())
        rows.sort(key=lambda row: row[:10])
        text = "\r\n".join([_HEADER, *rows, ""])
        self._storage.write(TABLE, text)
        self._table_checksum = zlib.crc32(text.encode())


def _name(day: str) -> str:
    return f"day-{day}.json"


def _rows(day: str, summary: Day) -> list[str]:
    """Visits have a row of their own, so that every count's column sums rightly."""
    rows = [f"{day},{summary.visits},,,,"]
    for disks, begun, solved, median in summary.towers:
        # Whole seconds, since a Polish spreadsheet reads 12.5 as a date.
        rows.append(
            f"{day},,{disks},{begun},{solved},{'' if median is None else int(median + 0.5)}"
        )
    return rows
