"""The table for spreadsheets, which is made from the files of the days."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import islice

from ..storage.store import LARGEST_SAVE, Store
from .tally import Day, Tally

TABLE = "totals.csv"
_HEADER = "date,visits,disks,begun,solved,median_seconds"
_DAY_FILE = re.compile(r"day-(\d{4}-\d\d-\d\d)\.json")


def day_file(day: date | str) -> str:
    return f"day-{day}.json"


class TotalsTable:
    """Keeps the table in step with the days. Years of them are too many to read at each touch."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._checksum: int | None = None  # It is that of the table as it was last written.
        self._rows: dict[str, str] = {}
        self._unread: set[str] = set()

    @property
    def is_behind(self) -> bool:
        return bool(self._unread)

    def note(self, changed: Iterable[str]) -> None:
        """Every day is read again if somebody else has touched the table. It may raise."""
        if not self._unread and not self._is_as_written():
            self._rows.clear()
            names = map(_DAY_FILE.fullmatch, self._store.storage.names())
            self._unread.update(match[1] for match in names if match)
        self._unread.update(changed)

    def work(self, most_days: int | None = None) -> None:
        """Read so many more days, and write the table after the last. It may raise `OSError`."""
        for day in list(islice(self._unread, most_days)):
            tally = self._store.read(day_file(day), Tally.decode)
            self._rows[day] = _rows(day, tally.summary()) if tally else ""
            self._unread.remove(day)
        if not self._unread:
            text = "".join([f"{_HEADER}\r\n", *map(self._rows.__getitem__, sorted(self._rows))])
            self._checksum = None
            self._store.storage.write(TABLE, text)
            self._checksum = zlib.crc32(text.encode())

    def _is_as_written(self) -> bool:
        with suppress(ValueError):  # A spreadsheet may have saved over it.
            text = self._store.storage.read(TABLE, LARGEST_SAVE) or ""
            return zlib.crc32(text.encode()) == self._checksum
        return False


def _rows(day: str, summary: Day) -> str:
    """Visits have a row of their own, so that every count's column sums rightly."""
    rows = [f"{day},{summary.visits},,,,"]
    for disks, begun, solved, median in summary.towers:
        # Whole seconds, since a Polish spreadsheet reads 12.5 as a date.
        rows.append(
            f"{day},,{disks},{begun},{solved},{'' if median is None else int(median + 0.5)}"
        )
    return "".join(f"{row}\r\n" for row in rows)
