"""The browser's page, through the one function that it offers; see assets/web."""

import json
import platform
from contextlib import AbstractContextManager, nullcontext
from typing import Any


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


class PageStorage:
    """Keeps texts in the browser's localStorage."""

    def __init__(self, bridge: Bridge, folder: str = "") -> None:
        self._ask = bridge.ask
        self._folder = folder

    def names(self) -> list[str]:
        inside = (name for name in self._ask("names") if name.startswith(self._folder))
        return [name.removeprefix(self._folder) for name in inside]

    def read(self, name: str, limit: int) -> str | None:
        text: str | None = self._ask("read", self._folder + name)
        if text is not None and len(text) > limit:
            raise ValueError(f"over {limit} bytes")
        return text

    def write(self, name: str, text: str) -> None:
        self._ask("write", {"name": self._folder + name, "text": text})

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self._ask("read", self._folder + name))
        self.remove(name)

    def remove(self, name: str) -> None:
        self._ask("remove", self._folder + name)

    def locked(self) -> AbstractContextManager[object]:
        """A read and its write fall in one frame, and a player has one tab in front at a time."""
        return nullcontext()
