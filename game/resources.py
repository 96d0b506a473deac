"""Where the data folders are: inside the package once installed, beside it in a checkout."""

from functools import cache
from pathlib import Path

APP_NAME = "tower-of-hanoi"  # The desktop matches a window to its menu entry by this.
_PACKAGE = Path(__file__).parent


def asset(name: str) -> Path:
    return _data_folder("assets") / name


def seed(name: str) -> Path:
    return _data_folder("seeds") / name


@cache
def _data_folder(name: str) -> Path:
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name
