"""Move lists in files: checking one, and putting it on the board."""

import errno
import io
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from ..checker.remarks import Unreadable
from ..checker.replay import Outcome, check
from ..checker.report import verdict
from ..engine.position import Move
from ..text.language import msgid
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


class DroppedFile:
    """Checks a file in a thread, behind a scene that the player can leave to call it off."""

    def __init__(self, app: "App", path: Path) -> None:
        from ..scenes.base.destinations import ToChecking

        app.go(ToChecking(path.name))
        self._app = app
        self._scene = app.scene
        self._result: tuple[Outcome, Sequence[Move]] | Exception | None = None
        # A daemon, so that closing the window does not wait for it.
        self.thread = Thread(target=self._check, args=[path], daemon=True)
        self.thread.start()

    def poll(self) -> bool:
        """Show the result if it has come. False once there is nothing more to wait for."""
        from ..scenes.base.destinations import To

        app = self._app
        if self._called_off():
            return False
        if self._result is None or app.scene is not self._scene:
            return True
        if isinstance(self._result, Unreadable):
            app.go(To.BACK)
            app.context.toasts.show(self._result.worded(app.context.tr))
        elif isinstance(self._result, Exception):
            raise self._result
        else:
            watch(app, *self._result)
        return False

    def _called_off(self) -> bool:
        return self._scene not in self._app.stack

    def _check(self, path: Path) -> None:
        try:
            outcome = check_file(path, {}, self._called_off)
            self._result = outcome, outcome.legal_moves()
        except Exception as error:  # noqa: BLE001 (the main thread deals with it)
            self._result = error
