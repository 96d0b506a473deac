"""Messages that lie over the top of any page, one at a time, until read or tapped away."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .box import Box, Space
from .controls import Button, button_row
from .metrics import Gap, TextSize, Width
from .node import Node, Role
from .page import Page

_MOST_WAITING = 8
_LEAST_SECONDS = 2
_LETTERS_A_SECOND = 10


class _Toast(NamedTuple):
    words: Callable[[], str]
    topic: str | None
    stays: bool
    buttons: Callable[[], Sequence[Button]] = tuple


class Toasts:
    """A queue of short messages, of which the first is shown."""

    def __init__(self) -> None:
        self._waiting: list[_Toast] = []
        self._shown_for = 0.0

    @property
    def current(self) -> str | None:
        return self._waiting[0].words() if self._waiting else None

    @property
    def stays(self) -> bool:
        """Whether the message on show waits to be dismissed."""
        return bool(self._waiting) and self._waiting[0].stays

    def show(self, text: str, topic: str | None = None) -> None:
        """The message waits its turn, but not behind a message that stays."""
        waiting = self._waiting
        if len(waiting) < _MOST_WAITING and all(each.words() != text for each in waiting):
            waiting.append(_Toast(lambda: text, topic, stays=False))
            waiting.sort(key=lambda each: each.stays)

    def show_now(
        self,
        topic: str | None,
        words: Callable[[], str],
        *,
        stays: bool = False,
        buttons: Callable[[], Sequence[Button]] = tuple,
    ) -> None:
        """The message goes first, and replaces any other on the same topic."""
        self.withdraw(topic)
        self._waiting.insert(0, _Toast(words, topic, stays, buttons))
        self._shown_for = 0

    def withdraw(self, topic: str | None) -> None:
        """Messages with no topic answer a press, and go with their screen."""
        self._waiting = [each for each in self._waiting if each.topic != topic]

    def dismiss(self) -> None:
        self._shown_for = 0
        del self._waiting[:1]

    def update(self, seconds: float) -> bool:
        """Whether the message has changed."""
        if (text := self.current) is None or self.stays:
            self._shown_for = 0
            return False
        self._shown_for += seconds
        read = self._shown_for > _LEAST_SECONDS + len(text) / _LETTERS_A_SECOND
        if read:
            self.dismiss()
        return read

    def build(self, page: Page) -> None:
        if (text := self.current) is None:
            return
        buttons = self._waiting[0].buttons()
        wanted = page.type.width(text, TextSize.CAPTION, False) + 64
        # A message must not cover the Back button. A short one fits beside it, clear of the board.
        space, corner = Space(page.content), page.control + page.gap
        if not buttons and wanted <= 1.7 * (space.rest.width - corner):
            space.left(corner)
        else:
            space.top(corner)
        room = space.rest.at_most(min(Width.PROSE, max(wanted, 160 * len(buttons))))
        # A long path has no spaces to break at, and needs more lines than wrapping tells.
        lines = page.type.fit(text, TextSize.CAPTION, False, room.width - 60, room.height / 2)
        box = room._replace(height=max(page.touch, lines.height + 22))
        below = Box(box.x, box.bottom, box.width, page.touch * bool(buttons)).inset(Gap.MEDIUM, 0)
        whole = box._replace(height=box.height + (page.touch + Gap.MEDIUM) * bool(buttons))
        page.panel(whole, page.theme.text, page.theme.accent)
        row = Space(box.inset(Gap.PADDING, Gap.MEDIUM))
        page.icon("close", row.right(18, 10).centre, page.theme.panel, 16)
        page.write(text, row.rest, TextSize.CAPTION, page.theme.room_edge, align="left")
        page.add(Node("notice", box, Role.BUTTON, text, self.dismiss))
        if buttons:
            button_row(page, below, buttons)
