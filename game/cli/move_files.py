"""Move lists in files: checking one, and putting it on the board."""

import errno
import io
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..checker.files import check
from ..checker.move_list import Unreadable
from ..checker.replay import Outcome
from ..checker.report import verdict
from ..engine import Move
from ..text import Translator, msgid
from ..text.phrases import quote
from .shared import UsageError

if TYPE_CHECKING:
    from ..app import App


_REASONS = {
    errno.ENOENT: msgid("There is no file “{name}”."),
    errno.EISDIR: msgid("“{name}” is a folder, not a file."),
    errno.EACCES: msgid("You have no permission to read “{name}”."),
}


class _CalledOff(Exception):
    pass


class _StoppableFile(io.BufferedReader):
    called_off: Callable[[], bool]

    def read(self, size: int | None = -1, /) -> bytes:
        if self.called_off():
            raise _CalledOff
        return super().read(size)


def check_file(
    path: Path, fields: Mapping[str, str], called_off: Callable[[], bool] = lambda: False
) -> Outcome:
    try:
        with _StoppableFile(io.FileIO(path)) as file:
            file.called_off = called_off
            return check(file, fields)
    except OSError as error:
        is_folder = os.path.isdir(path)  # noqa: PTH112 (it never raises)
        raise cannot_read(path, errno.EISDIR if is_folder else error.errno) from error


def cannot_read(path: Path, code: int | None) -> Unreadable:
    """The system's own words are in English, so they are left out."""
    message = _REASONS.get(code or 0, msgid("“{name}” cannot be read (error {code})."))
    return Unreadable(message, name=quote(path.name or str(path)), code=code or 0)


def protect(lists: Sequence[Path | int], output: str | None, tr: Translator) -> None:
    """Refuse an `--output` that would replace a list, whether that is a path or an open file."""
    if output is None or output == "-":
        return
    for each in lists:
        with suppress(OSError):
            if Path(output).is_file() and os.path.samefile(each, output):  # noqa: PTH121 (it takes an open file)
                text = tr("“{name}” is a list to check. Give --output another name.", name=output)
                raise UsageError(text)


def watch(app: "App", outcome: Outcome, moves: Sequence[Move] | None = None) -> None:
    from ..scenes.base.destinations import ToReplay

    moves = outcome.legal_moves() if moves is None else moves
    ending = verdict(app.context.tr, outcome)
    app.go(ToReplay(outcome.puzzle, moves, None, ending, outcome.illegal_move))
