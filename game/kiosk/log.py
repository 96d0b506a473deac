"""The exhibit's log: two files of bounded size."""

import logging
import sys
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

LARGEST_FILE = 500_000  # bytes
_LONGEST_ENTRY = 8000  # characters
# The handler counts an entry in characters, and a character can be written as several bytes.
_ROTATE_AT = LARGEST_FILE - 6 * _LONGEST_ENTRY


class _Handler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        with suppress(OSError, ValueError):
            print(self.format(record), file=sys.stderr)


class Log:
    """Appends dated entries to a file, or to standard error while the disk refuses."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __call__(self, message: str) -> None:
        if len(message) > _LONGEST_ENTRY:
            # A traceback ends with its cause, so the middle is what gets cut.
            half = _LONGEST_ENTRY // 2
            message = f"{message[:half]}\n[…]\n{message[-half:]}"
        # The file is opened for each entry, so that a disk which recovers is used again.
        handler = _Handler(
            self._path,
            maxBytes=_ROTATE_AT,
            backupCount=1,
            encoding="utf-8",
            delay=True,
            errors="backslashreplace",
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError), closing(handler):
            handler.handle(logging.makeLogRecord({"msg": message.rstrip()}))
