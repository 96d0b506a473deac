"""The table for spreadsheets, which is made from the files of the days."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import islice

from ..storage import LARGEST_SAVE, Store
from .tally import Day, Tally

TABLE = "totals.csv"
# Excel splits at commas under any regional settings if the first line says so. Scripts would not.
EXCEL_TABLE = "totals-excel.csv"
_HEADER = "date,visits,disks,begun,solved,median_seconds"
_DAY_FILE = re.compile(r"day-(\d{4}-\d\d-\d\d)\.json(\.damaged-\d+)?")


def day_file(day: date | str) -> str:
    return f"day-{day}.json"


class TotalsTable:
    """Keeps the table in step with the days. Years of them are too many to read at each touch."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._checksum: int | None = None  # The table had this checksum when last seen.
        self._rows_by_day: dict[str, list[str]] = {}
        self._unread: set[str] = set()
        self.is_written = True

    @property
    def has_unread_days(self) -> bool:
        return bool(self._unread)

    def restore(self) -> None:
        """Make the tables again if one is gone. It may raise."""
        names = self._store.storage.names()
        if not {TABLE, EXCEL_TABLE} <= set(names) and any(map(_DAY_FILE.fullmatch, names)):
            self.note([])

    def note(self, changed: Iterable[str]) -> None:
        """Every day is read again if somebody else has touched the table. It may raise."""
        checksum = zlib.crc32(self._stored(TABLE).encode())
        if not self._unread and checksum != self._checksum:
            self._rows_by_day.clear()
            names = map(_DAY_FILE.fullmatch, self._store.storage.names())
            self._unread.update(match[1] for match in names if match)
            self._checksum = checksum
        self._unread.update(changed)
        self.is_written = False

    def read_days(self, most: int | None = None) -> None:
        for day in list(islice(self._unread, most)):
            tally = self.tally(day)
            self._rows_by_day[day] = _rows(day, tally.summary()) if tally else []
            self._unread.remove(day)

    def tally(self, day: str) -> Tally | None:
        """A day whose file has been damaged has the counts that a table last gave it."""
        if tally := self._store.read(day_file(day), Tally.decode):
            return tally
        with suppress(OSError):
            if any(name.startswith(day_file(day)) for name in self._store.names()):
                for text in (self._stored(EXCEL_TABLE), self._stored(TABLE)):
                    if rows := re.findall(rf"(?m)^{day}((?:,[0-9]{{0,9}}){{5,7}})\r?$", text):
                        return sum(map(_tally_in, rows), Tally())
        return None

    def write(self) -> None:
        """Writing waits until every day has been read. It may raise `OSError`."""
        if not self._unread and not self.is_written:
            rows = [row for day in sorted(self._rows_by_day) for row in self._rows_by_day[day]]
            rows.insert(0, f"{_HEADER},races,levels")
            text = "".join(row.rsplit(",", 2)[0] + "\r\n" for row in rows)
            self._store.storage.write(TABLE, text)
            self._checksum = zlib.crc32(text.encode())
            self._store.storage.write(EXCEL_TABLE, "".join(f"{r}\r\n" for r in ("sep=,", *rows)))
            self.is_written = True

    def _stored(self, name: str) -> str:
        with suppress(ValueError):  # A spreadsheet may have saved over it.
            return self._store.storage.read(name, LARGEST_SAVE) or ""
        return ""


def _tally_in(row: str) -> Tally:
    """Of the times, only the median is left."""
    numbers = [int(cell or 0) for cell in f"{row},,".split(",")[1:8]]
    visits, disks, begun, solved, median, races, levels = numbers
    tally = Tally(visits, +Counter({disks: begun}), +Counter({(disks, median): solved}))
    tally.races, tally.levels = races, levels
    return tally


def _rows(day: str, summary: Day) -> list[str]:
    """Visits have a row of their own, so that every count's column sums rightly."""
    rows = [f"{day},{summary.visits},,,,,{summary.races},{summary.levels}"]
    for disks, begun, solved, median in summary.towers:
        # Whole seconds, since a Polish spreadsheet reads 12.5 as a date.
        seconds = "" if median is None else int(median + 0.5)
        rows.append(f"{day},,{disks},{begun},{solved},{seconds},,")
    return rows
