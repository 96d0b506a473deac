"""Move lists in files: checking one, and putting it on the board."""

import errno
import io
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..checker.move_list import Unreadable
from ..checker.replay import Outcome, check
from ..checker.report import verdict
from ..engine import Move
from ..text import msgid
from ..text.phrases import quote

if TYPE_CHECKING:
    from ..app import App


_REASONS = {
    errno.ENOENT: msgid("There is no file “{name}”."),
    errno.EISDIR: msgid("“{name}” is a folder, not a file."),
    errno.EACCES: msgid("You have no permission to read “{name}”."),
}


class _CalledOff(Exception):
    pass


class _StoppableFile(io.FileIO):
    called_off: Callable[[], bool]

    def read(self, size: int | None = -1, /) -> bytes:
        if self.called_off():
            raise _CalledOff
        return super().read(size)


def check_file(
    path: Path, fields: Mapping[str, str], called_off: Callable[[], bool] = lambda: False
) -> Outcome:
    try:
        with _StoppableFile(path) as file:
            file.called_off = called_off
            return check(file, fields)
    except OSError as error:
        # The system's own words are in English, so they are left out.
        code = errno.EISDIR if path.is_dir() else error.errno or 0
        message = _REASONS.get(code, msgid("“{name}” cannot be read (error {code})."))
        raise Unreadable(message, name=quote(path.name or str(path)), code=code) from error


def watch(app: "App", outcome: Outcome, moves: Sequence[Move] | None = None) -> None:
    from ..scenes.base.destinations import ToReplay

    moves = outcome.legal_moves() if moves is None else moves
    ending = verdict(app.context.tr, outcome)
    app.go(ToReplay(outcome.puzzle, moves, None, ending, outcome.illegal_move))
