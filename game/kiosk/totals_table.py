"""The table for spreadsheets, which is made from the files of the days."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import islice

from ..storage import LARGEST_SAVE, Store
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
        self._checksum: int | None = None  # The table had this checksum when last seen.
        self._rows_by_day: dict[str, str] = {}
        self._unread: set[str] = set()
        self.is_written = True

    @property
    def has_unread_days(self) -> bool:
        return bool(self._unread)

    def note(self, changed: Iterable[str]) -> None:
        """Every day is read again if somebody else has touched the table. It may raise."""
        if not self._unread and (checksum := self._stored_checksum()) != self._checksum:
            self._rows_by_day.clear()
            names = map(_DAY_FILE.fullmatch, self._store.storage.names())
            self._unread.update(match[1] for match in names if match)
            self._checksum = checksum
        self._unread.update(changed)
        self.is_written = False

    def read_days(self, most: int | None = None) -> None:
        for day in list(islice(self._unread, most)):
            tally = self._store.read(day_file(day), Tally.decode)
            self._rows_by_day[day] = _rows(day, tally.summary()) if tally else ""
            self._unread.remove(day)

    def write(self) -> None:
        """Writing waits until every day has been read. It may raise `OSError`."""
        if not self._unread and not self.is_written:
            days = (self._rows_by_day[day] for day in sorted(self._rows_by_day))
            text = "".join([f"{_HEADER}\r\n", *days])
            self._store.storage.write(TABLE, text)
            self._checksum = zlib.crc32(text.encode())
            self.is_written = True

    def _stored_checksum(self) -> int:
        text = ""
        with suppress(ValueError):  # A spreadsheet may have saved over it.
            text = self._store.storage.read(TABLE, LARGEST_SAVE) or ""
        return zlib.crc32(text.encode())


def _rows(day: str, summary: Day) -> str:
    """Visits have a row of their own, so that every count's column sums rightly."""
    rows = [f"{day},{summary.visits},,,,"]
    for disks, begun, solved, median in summary.towers:
        # Whole seconds, since a Polish spreadsheet reads 12.5 as a date.
        seconds = "" if median is None else int(median + 0.5)
        rows.append(f"{day},,{disks},{begun},{solved},{seconds}")
    return "".join(f"{row}\r\n" for row in rows)
