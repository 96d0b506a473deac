"""Messages that lie over the top of any page, one at a time, until read or tapped away."""

from collections import deque

from .box import Box, Space
from .metrics import Gap, TextSize, Width
from .node import Node, Role
from .page import Page


class Toasts:
    """A queue of short messages, of which the first is shown."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=8)
        self._shown_for = 0.0

    @property
    def current(self) -> str | None:
        return self._waiting[0] if self._waiting else None

    def show(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.append(text)

    def dismiss(self) -> None:
        self._shown_for = 0
        if self._waiting:
            self._waiting.popleft()

    def clear(self) -> None:
        self._waiting.clear()

    def update(self, seconds: float) -> bool:
        """Whether the message has changed."""
        if not self._waiting:
            return False
        self._shown_for += seconds
        read = self._shown_for > 2 + len(self._waiting[0]) / 10
        if read:
            self.dismiss()
        return read

    def build(self, page: Page) -> None:
        if (text := self.current) is None:
            return
        room = page.content.at_most(
            min(Width.PROSE, page.type.width(text, TextSize.CAPTION, False) + 64)
        )
        width = room.width - 60
        # A long path has no spaces to break at, and needs more lines than wrapping tells.
        lines = page.type.fit(text, TextSize.CAPTION, False, width, room.height / 2)
        top = room.y + page.control + page.gap  # It must not cover the Back button.
        box = Box(room.x, top, room.width, max(page.touch, lines.height + 22))
        page.panel(box, page.theme.text, page.theme.accent)
        row = Space(box.inset(Gap.PADDING, Gap.MEDIUM))
        page.icon("close", row.right(18, 10).centre, page.theme.panel, 16)
        cut = page.write(text, row.rest, TextSize.CAPTION, page.theme.room_edge, align="left")
        page.add(Node("notice", box, Role.BUTTON, text, self.dismiss, cut=cut))
