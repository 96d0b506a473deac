"""Storage in a folder on the desktop."""

import os
import re
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import platformdirs

T = TypeVar("T")
_LOCK_WAIT_SECONDS = 2
_RETRY_SECONDS = (0.005, 0.01, 0.02, 0.04, 0.08)
_TEMPORARY_FILE = re.compile(r"\..+\.(json|csv)\.[0-9]+\.tmp")
_ABANDONED_SECONDS = 60  # A younger temporary file may be one that another copy is writing.


def data_folder() -> Path:
    chosen = os.environ.get("HANOI_DATA_DIR")
    return Path(chosen) if chosen else platformdirs.user_data_path("tower-of-hanoi", False)


def _patiently(action: Callable[[], T]) -> T:
    """On Windows a file is refused while a virus scanner or a backup has it open."""
    for seconds in _RETRY_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


class FolderStorage:
    """Keeps each text in a file, which is replaced whole or not at all."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._swept = False

    @property
    def location(self) -> str:
        """Python from the Microsoft Store keeps a private copy of AppData, which this finds."""
        return os.path.realpath(self.folder)

    def names(self) -> list[str]:
        try:
            return os.listdir(self.folder)  # noqa: PTH208 (it is several times faster)
        except FileNotFoundError:
            return []

    def read(self, name: str, limit: int) -> str | None:
        try:
            with _patiently(lambda: (self.folder / name).open("rb")) as file:
                content = file.read(limit + 1)
        except FileNotFoundError:
            return None
        if len(content) > limit:
            raise ValueError(f"over {limit} bytes")
        return content.decode("utf-8-sig")

    def write(self, name: str, text: str) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not self._swept:
            self._swept = True
            self._remove_abandoned()
        temporary = self.folder / f".{name}.{os.getpid()}.tmp"
        try:
            with temporary.open("wb") as file:
                file.write(text.encode())
                file.flush()
                # Without this, a power cut can keep the new name and lose its content.
                os.fsync(file.fileno())
            _patiently(partial(temporary.replace, self.folder / name))
        except OSError:
            with suppress(OSError):
                temporary.unlink()
            raise

    def rename(self, name: str, new_name: str) -> None:
        _patiently(partial((self.folder / name).rename, self.folder / new_name))

    def remove(self, name: str) -> None:
        _patiently(partial((self.folder / name).unlink, missing_ok=True))

    def locked(self) -> AbstractContextManager[object]:
        self.folder.mkdir(parents=True, exist_ok=True)
        from filelock import FileLock  # filelock is slow to import, and not needed to start.

        return FileLock(self.folder / ".lock", timeout=_LOCK_WAIT_SECONDS)

    def _remove_abandoned(self) -> None:
        """A kill in the middle of a write leaves one behind."""
        with suppress(OSError):
            for name in filter(_TEMPORARY_FILE.fullmatch, self.names()):
                with suppress(OSError):
                    temporary = self.folder / name
                    if time.time() - temporary.stat().st_mtime > _ABANDONED_SECONDS:
                        temporary.unlink()
