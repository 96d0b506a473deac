"""A slider over whole numbers."""

from collections.abc import Callable

from .box import Box
from .controls import progress_bar
from .input import Key
from .node import Contact, DragHandler, Node, Role
from .page import Page

_KNOB = 22.0


class Slider(DragHandler):
    """A knob on a track, moved by dragging or by keys."""

    def __init__(self, node_id: str, seek: Callable[[int], None]) -> None:
        self._id = node_id
        self._seek = seek
        self._track = Box(0, 0, 1, 1)
        self._value = self._end = 0

    def build(self, page: Page, box: Box, text: str, value: int, end: int) -> None:
        self._track = track = box.inset(_KNOB / 2 + 2, 0).at_most(height=6)
        self._value = value
        self._end = end
        share = value / end if end else 0
        progress_bar(page, track, share)
        knob = Box(track.x + track.width * share, track.centre[1], 0, 0).inset(-_KNOB / 2)
        page.panel(knob, page.theme.text, radius=_KNOB / 2)
        page.add(Node(self._id, box, Role.SLIDER, text, None, self, self._key, value=(value, end)))

    def press(self, contact: Contact) -> None:
        contact.dragging = True
        self.move(contact)

    def move(self, contact: Contact) -> bool:
        # The place is found in whole numbers, since the end may be too large for an exact float.
        along = round((contact.point[0] - self._track.x) / self._track.width * 10_000)
        self._go((self._end * along + 5_000) // 10_000)
        return True

    def _key(self, key: Key) -> bool:
        leap = max(1, self._end // 10)
        steps = {"left": -1, "right": 1, "page-up": -leap, "page-down": leap}
        steps |= {"home": -self._end, "end": self._end}
        if key.name in steps:
            self._go(self._value + steps[key.name])
        return key.name in steps

    def _go(self, value: int) -> None:
        self._value = min(self._end, max(0, value))
        self._seek(self._value)
