"""The desktop's window and main loop."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..storage.folder import FolderStorage, data_folder
from ..text.language import Translator
from .errors import UsageError
from .window_size import WindowSize, last_size

if TYPE_CHECKING:
    from ..app import App
    from ..host.desktop import DesktopHost

FRAME_SECONDS = 1 / 60
_CALM_FRAMES = 120


class Pacer:
    """Holds the loop to sixty frames a second. At rest it looks for input thirty times a second."""

    def __init__(self) -> None:
        self._due = 0.0
        self._calm = 0
        self._drew = False

    def wait(self, *, had_events: bool, drawn: bool, hurries: bool = False) -> None:
        self._calm = 0 if had_events or (drawn and self._drew) else self._calm + 1
        self._drew = drawn
        now = time.perf_counter()
        self._due = max(now, self._due + FRAME_SECONDS * (2 if self._calm > _CALM_FRAMES else 1))
        if hurries:
            self._due = now
        time.sleep(self._due - now)
        if self._calm > _CALM_FRAMES and not _has_events():  # Looking costs less than a frame.
            self._due += 2 * FRAME_SECONDS
            time.sleep(2 * FRAME_SECONDS)


def _has_events() -> bool:
    import pygame

    return pygame.display.get_init() and bool(pygame.event.peek())


@contextmanager
def open_host(size: tuple[int, int] | None, tr: Translator) -> Iterator["DesktopHost"]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..host.desktop import DesktopHost, NoDisplay

    try:
        host = DesktopHost(size, last_size(FolderStorage(data_folder())))
    except NoDisplay as error:
        message = tr("There is no display to open a window on. “hanoi solve” needs none.")
        raise UsageError(f"{message} {error}".strip()) from error
    try:
        yield host
    finally:
        host.close()


def run_until_closed(app: "App") -> None:
    import pygame

    pacer = Pacer()
    size = WindowSize(app.context.profile.store.storage, app.host.now)
    dropped = None
    try:
        while app.running:
            events = app.host.events()
            drawn = app.frame(events)
            for event in events:
                if isinstance(event, pygame.Event) and event.type == pygame.DROPFILE:
                    # The checker is slow to import, so it waits until a file is dropped.
                    from .dropping import take_dropped

                    dropped = take_dropped(app, Path(event.file))
                    break
            if dropped and not dropped.poll():
                dropped = None
            size.follow(getattr(app.host, "windowed_size", None))
            pacer.wait(
                had_events=bool(events) or app.context.tables.busy or app.is_preparing,
                drawn=drawn,
                hurries=app.is_preparing,
            )
    finally:
        size.save()
        app.close()
