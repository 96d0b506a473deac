"""Actions that a browser allows only inside a touch or a key press.

Python hears of those a frame late, so a web page is told what such a button will do.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ...host.protocol import Host


@dataclass
class Copy:
    """Copies a text, or shares it on a phone."""

    host: Host
    words: Callable[[], str]

    def __call__(self) -> None:
        self.host.copy(self.words())


@dataclass
class PickFile:
    """Opens the host's file picker."""

    host: Host
    limit: int

    def __call__(self) -> None:
        self.host.open_file(None, self.limit)
