"""The exhibit's log: two files of bounded size."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

LARGEST_FILE = 500_000  # bytes
_LONGEST_ENTRY = 8000  # characters


class Log:
    """The file is opened for each entry, so a disk that recovers is used again."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __call__(self, message: str) -> None:
        if len(message) > _LONGEST_ENTRY:  # a traceback ends with its cause
            half = _LONGEST_ENTRY // 2
            message = f"{message[:half]}\n[…]\n{message[-half:]}"
        entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} {message.rstrip()}\n"
        try:
            self._append(entry.encode(errors="backslashreplace"))
        except OSError:
            with suppress(OSError, ValueError):
                sys.stderr.write(entry)

    def _append(self, entry: bytes) -> None:
        path = self._path
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size + len(entry) > LARGEST_FILE:
            path.replace(path.with_name(f"{path.name}.1"))
        with path.open("ab") as file:
            file.write(entry)
