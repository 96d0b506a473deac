"""What the game needs from the place where it runs."""

from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame


class Display(NamedTuple):
    surface: pygame.Surface
    pixel_ratio: float = 1.0  # pixels in a point
    mouse_ratio: float = 1.0  # pixels in one unit of a mouse position
    insets: tuple[float, float, float, float] = (0, 0, 0, 0)  # left, top, right, bottom; points


class SignalKind(Enum):
    """The comment says what `Signal.text` holds."""

    COPIED = auto()
    NOT_COPIED = auto()
    SAVED = auto()  # where
    NOT_SAVED = auto()  # why
    DOWNLOADED = auto()  # the file's name
    PRINT_OPENED = auto()
    NOT_PRINTED = auto()  # where the page is, or why it is nowhere
    WINDOWED = auto()  # full screen has ended
    OPENED = auto()  # a link
    PASTED = auto()  # any text
    WENT_BACK = auto()
    FOCUSED = auto()  # a node's id
    ACTIVATED = auto()  # likewise


class Signal(NamedTuple):
    """News from outside. Outcomes come this way too, since a browser gives them late."""

    kind: SignalKind
    text: str = ""


class Host(Protocol):
    blend: int  # the flags that make alpha blits fastest here
    address: str  # where links lead; may be empty
    languages: list[str]
    prefers_reduced_motion: bool
    can_fill_screen: bool

    def now(self) -> float:
        """Seconds on a monotonic clock."""

    def date_and_time(self) -> datetime:
        """On the wall, in the local zone. It may jump."""

    def events(self) -> list[pygame.Event | Signal]:
        """An event may have `at`, the time at which it happened."""

    def display(self) -> Display:
        """The very same object until the window changes."""

    def present(self) -> None: ...

    def load_svg(self, text: str) -> pygame.Surface: ...

    def font_file(self, bold: bool) -> Path: ...

    def set_title(self, title: str, language: str) -> None: ...

    def set_fullscreen(self, on: bool) -> None: ...

    def copy(self, text: str) -> None: ...

    def paste(self) -> str: ...

    def save_picture(self, picture: pygame.Surface, name: str) -> None: ...

    def print_page(self, html: str) -> None: ...
