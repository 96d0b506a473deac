"""The browser's page, through the one function that it offers; see assets/web."""

import json
import platform
from typing import Any

from ..storage import Storage


class Bridge:
    """Sends commands to the page's scripts, and collects their events."""

    def __init__(self) -> None:
        self._call_page = platform.window.hanoi  # type: ignore[attr-defined]  # pygbag's addition

    def ask(self, command: str, argument: object = None) -> Any:
        # Only ASCII survives the way there, and that is all that `dumps` writes.
        answer = json.loads(self._call_page(json.dumps([command, argument])))
        if "error" in answer:
            raise OSError(answer["error"])
        return answer["value"]

    def poll(self) -> list[dict[str, Any]]:
        """What has happened on the page since the last poll."""
        answer = self._call_page("")
        return json.loads(answer) if answer else []


class PageStorage(Storage):
    """Keeps texts in the browser's localStorage. One tab is in front, so it needs no lock."""

    def __init__(self, bridge: Bridge, folder: str = "") -> None:
        self._ask = bridge.ask
        self._folder = folder

    def names(self) -> list[str]:
        inside = (name for name in self._ask("names") if name.startswith(self._folder))
        return [name.removeprefix(self._folder) for name in inside]

    def read(self, name: str, limit: int) -> str | None:
        text: str | None = self._ask("read", self._folder + name)
        return text

    def write(self, name: str, text: str) -> None:
        self._ask("write", {"name": self._folder + name, "text": text})

    def remove(self, name: str) -> None:
        self._ask("remove", self._folder + name)
