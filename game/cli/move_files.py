"""Move lists in files: checking one, and putting it on the board."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ..checker.remarks import Unreadable
from ..checker.replay import Outcome, check
from ..checker.report import verdict
from ..text.language import later
from ..text.phrases import quote

if TYPE_CHECKING:
    from ..app import App


def check_file(path: Path, fields: Mapping[str, str]) -> Outcome:
    try:
        with path.open("rb") as file:
            return check(file, fields)
    except OSError as error:
        if isinstance(error, FileNotFoundError):
            message = later("There is no file “{name}”.")
        else:
            message = later("“{name}” cannot be read: {reason}.")
        raise Unreadable(
            message, name=quote(path.name or str(path)), reason=error.strerror
        ) from error


def watch(app: "App", outcome: Outcome) -> None:
    from ..scenes.base.destinations import ToReplay

    app.go(ToReplay(outcome.puzzle, outcome.legal_moves(), verdict(app.context.tr, outcome)))


def watch_dropped(app: "App", path: Path) -> None:
    try:
        watch(app, check_file(path, {}))
    except Unreadable as error:
        app.context.toasts.show(error.worded(app.context.tr))
        app.input_router.refresh()
