"""The desktop's window and main loop."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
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


def run_until_closed(app: "App") -> None:
    import pygame

    clock = pygame.Clock()
    try:
        while app.running:
            app.frame(app.host.events())
            clock.tick(FRAMES_A_SECOND)
    finally:
        app.close()
