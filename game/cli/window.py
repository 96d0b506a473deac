"""The desktop's window and main loop."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..formats.language import Translator
from .errors import UsageError

if TYPE_CHECKING:
    from ..app import App
    from ..host.desktop import DesktopHost

FRAMES_A_SECOND = 60


@contextmanager
def open_host(size: tuple[int, int] | None, tr: Translator) -> Iterator["DesktopHost"]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..host.desktop import DesktopHost, NoDisplay

    try:
        host = DesktopHost(size)
    except NoDisplay as error:
        message = tr("There is no display to open a window on. “hanoi solve” needs none.")
        raise UsageError(f"{message} {error}".strip()) from error
    try:
        yield host
    finally:
        host.close()


def run_until_closed(app: "App", open_file: Callable[["App", Path], None] | None = None) -> None:
    """Without `open_file`, a file that is dropped on the window is ignored."""
    import pygame

    clock = pygame.Clock()
    try:
        while app.running:
            events = app.host.events()
            app.frame(events)
            dropped = [
                event.file
                for event in events
                if isinstance(event, pygame.Event) and event.type == pygame.DROPFILE
            ]
            if open_file and dropped and app.running:
                open_file(app, Path(dropped[0]))
            clock.tick(FRAMES_A_SECOND)
    finally:
        app.close()
