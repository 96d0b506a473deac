"""A file dropped on the window is either progress to import or a list of moves to check."""

from pathlib import Path

from ..app import App
from ..player.progress_file import BEGINNING, FILE_PATTERN, LARGEST_FILE, looks_like_progress
from .move_files import DroppedFile


def take_dropped(app: App, path: Path) -> DroppedFile | None:
    """Returns the check, if one has begun."""
    is_asked_for = app.scene.name in ("import", "options") or path.match(FILE_PATTERN)
    if is_asked_for or _begins_as_progress(path):
        app.host.open_file(path, LARGEST_FILE)
        return None
    return DroppedFile(app, path)


def _begins_as_progress(path: Path) -> bool:
    try:
        if not path.is_file():  # A pipe would be waited for.
            return False
        with path.open("rb") as file:
            return looks_like_progress(file.read(BEGINNING))
    except OSError:
        return False
